import { GATEWAY } from "../parts/city.ts";
import type { Tree } from "./grow-tree.ts";

/** Where each node stands. Children keep their parents' order, so no links of the tree cross. */
export interface Slots {
  /** The nodes of each layer from left to right, with the gateway alone in the first. */
  readonly layers: readonly (readonly number[])[];
  readonly children: readonly (readonly number[])[];
  readonly layerOf: readonly number[];
  readonly slotOf: readonly number[];
}

export function assignSlots({ devices, links }: Tree): Slots {
  const children = devices.map((): number[] => []);
  for (const { from, to } of links) children[from]!.push(to);
  const layerOf = devices.map(() => 0);
  const slotOf = devices.map(() => 0);
  const layers: number[][] = [];
  for (let layer = [GATEWAY]; layer.length > 0;) {
    const next: number[] = [];
    for (const parent of layer) {
      for (const child of children[parent]!) {
        layerOf[child] = layers.length + 1;
        slotOf[child] = next.push(child) - 1;
      }
    }
    layers.push(layer);
    layer = next;
  }
  return { layers, children, layerOf, slotOf };
}
