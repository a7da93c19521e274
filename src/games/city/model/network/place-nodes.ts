import type { MapPoint, NetworkLink } from "../parts/city.ts";
import type { Slots } from "./assign-slots.ts";

/** The least distance between two nodes, in the network's own units. */
export const NODE_SPACING = 60;
const LAYER_SPACING = 84;
/** The least rise of a link over its run, which keeps it clear of the nodes that it passes. */
const MIN_SLOPE = 0.4;

/**
 * Turns slots into whole coordinates. Each layer is packed by itself, which makes a far narrower
 * diagram than giving every leaf a column.
 */
export function placeNodes(
  { layers, children, layerOf }: Slots,
  links: readonly NetworkLink[],
): MapPoint[] {
  const xs = layerOf.map(() => 0);
  for (let depth = 1; depth < layers.length; depth++) {
    for (const parent of layers[depth - 1]!) {
      for (const child of children[parent]!) xs[child] = xs[parent]!;
    }
    pack(layers[depth]!, xs);
  }
  for (const layer of layers.toReversed()) {
    for (const parent of layer) {
      const below = children[parent]!;
      if (below.length > 0) xs[parent] = (xs[below[0]!]! + xs[below.at(-1)!]!) / 2;
    }
    pack(layer, xs);
  }

  const gaps = layers.map(() => LAYER_SPACING);
  for (const { from, to } of links) {
    const depth = layerOf[from]!;
    if (layerOf[to] === depth) continue;
    gaps[depth] = Math.max(gaps[depth]!, Math.ceil(Math.abs(xs[to]! - xs[from]!) * MIN_SLOPE));
  }
  const ys = [0];
  for (const gap of gaps) ys.push(ys.at(-1)! + gap);
  const left = Math.min(...xs);
  return xs.map((x, node) => [x - left, ys[layerOf[node]!]!]);
}

/** Moves a layer's nodes as little as will part them, by pooling runs that would collide. */
function pack(layer: readonly number[], xs: number[]): void {
  const runs: { start: number; count: number; sum: number }[] = [];
  layer.forEach((node, slot) => {
    const run = { start: slot, count: 1, sum: xs[node]! - slot * NODE_SPACING };
    for (let last = runs.at(-1); last && last.sum * run.count > run.sum * last.count;) {
      run.start = last.start;
      run.count += last.count;
      run.sum += last.sum;
      runs.pop();
      last = runs.at(-1);
    }
    runs.push(run);
  });
  for (const { start, count, sum } of runs) {
    for (let slot = start; slot < start + count; slot++) {
      xs[layer[slot]!] = Math.round(sum / count) + slot * NODE_SPACING;
    }
  }
}
