/** The colour at a share of the way along some stops, each a list of channels. */
export function rampAt(stops: readonly (readonly number[])[], share: number): number[] {
  const position = Math.min(1, Math.max(0, share)) * (stops.length - 1);
  const [low, high] = [stops[Math.floor(position)]!, stops[Math.ceil(position)]!];
  return low.map((channel, index) => channel + (high[index]! - channel) * (position % 1));
}
