import { GATEWAY } from "../parts/city.ts";
import type { Tree } from "./grow-tree.ts";

/** Where each node stands. Children keep their parents' order, so no links of the tree cross. */
export type Slots = Readonly<ReturnType<typeof assignSlots>>;

export function assignSlots({ devices, links }: Tree) {
  const children = devices.map((): number[] => []);
  for (const { from, to } of links) children[from]!.push(to);
  const layerOf = devices.map(() => 0);
  const slotOf = devices.map(() => 0);
  /** The nodes of each layer from left to right, with the gateway alone in the first. */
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
