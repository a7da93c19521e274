/** The strongest tint, in percent, on which ordinary ink can still be read in both themes. */
const DEEPEST = 52;

/** A cell's colour, from -1 (bad for the squad) through 0 to 1 (good for it). */
export function tintOf(share: number): { background: string } {
  const hue = share < 0 ? "var(--series-2)" : "var(--series-1)";
  const depth = Math.round(Math.min(1, Math.abs(share)) * DEEPEST);
  return { background: `color-mix(in srgb, ${hue} ${depth}%, var(--surface-sunken))` };
}
