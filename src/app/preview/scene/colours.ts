/** Red, green and blue. The build shortens tokens such as `#ffffff` to three digits. */
function channelsOf(hex: string): number[] {
  const digits = hex.length === 4 ? hex.replaceAll(/\w/g, "$&$&") : hex;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

export function hexOf(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** Interpolates between hexadecimal colours, from the first at 0 to the last at 1. */
export function colourRamp(colours: readonly string[]): (share: number) => number[] {
  const stops = colours.map(channelsOf);
  return (share) => {
    const position = Math.min(1, Math.max(0, share)) * (stops.length - 1);
    const [low, high] = [stops[Math.floor(position)]!, stops[Math.ceil(position)]!];
    return low.map((channel, index) => channel + (high[index]! - channel) * (position % 1));
  };
}

/** Dark or light, whichever reads better on a colour written in hexadecimal. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? "#14171e" : "#ffffff";
}
