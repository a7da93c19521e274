/* Tables by a hallway node's open sides, which have a bit for each direction. */

/** Without a buffer of its own, V8 moves a small array and so must look for it at each use. */
function bySides(valueOf: (sides: number) => number | boolean): Uint8Array {
  const table = new Uint8Array(new ArrayBuffer(16));
  for (const sides of table.keys()) table[sides] = Number(valueOf(sides));
  return table;
}

/** How many sides are open. */
export const WAYS = bySides((sides) => sides.toString(2).replaceAll("0", "").length);

/** How many straight runs end at the node. */
export const RUN_ENDS = bySides((sides) => WAYS[(sides ^ (sides >> 2)) & 0b11]!);

export const IS_CORNER = bySides((sides) => RUN_ENDS[sides] === 2);

/** By placement: 1 for the nodes that it offers. A bend is a corner or a junction. */
export const OFFERED_BY = {
  halls: bySides(() => true),
  bends: bySides((sides) => IS_CORNER[sides] === 1 || WAYS[sides]! > 2),
  deadEnds: bySides((sides) => WAYS[sides] === 1),
};
