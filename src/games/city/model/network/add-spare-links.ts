import type { Dice } from "../../../../core/random/index.ts";
import type { NetworkLink } from "../parts/city.ts";
import type { Building } from "../rules/rules.ts";
import type { Slots } from "./assign-slots.ts";
import type { Tree } from "./grow-tree.ts";

/**
 * Adds the links that give an intruder a choice of route. One joins two nodes side by side or in
 * successive layers, and crosses no other. A network with no room for its share gets fewer.
 */
export function addSpareLinks(tree: Tree, slots: Slots, building: Building, dice: Dice): void {
  const { devices, links, linkCounts } = tree;
  const { layers, layerOf, slotOf } = slots;
  let wanted = dice.between(building.spareLinks.min, building.spareLinks.max);
  if (wanted === 0) return;

  const hasPort = (node: number) => linkCounts[node]! < devices[node]!.links.max;
  const candidates: NetworkLink[] = [];
  const consider = (from: number, to: number) => {
    const rule = building.wiring.spares[devices[from]!.index]![devices[to]!.index];
    if (rule && hasPort(to) && links[to - 1]!.from !== from) {
      candidates.push({ from, to, isSpare: true, rule });
    }
  };
  for (let from = 0; from < devices.length; from++) {
    if (!hasPort(from)) continue;
    const beside = layers[layerOf[from]!]![slotOf[from]! + 1];
    if (beside !== undefined) consider(from, beside);
    for (const below of layers[layerOf[from]! + 1] ?? []) consider(from, below);
  }

  const descends = ({ from, to }: NetworkLink) => layerOf[from] !== layerOf[to];
  const cross = (first: NetworkLink, second: NetworkLink) =>
    layerOf[first.from] === layerOf[second.from] &&
    descends(first) &&
    descends(second) &&
    (slotOf[first.from]! - slotOf[second.from]!) * (slotOf[first.to]! - slotOf[second.to]!) < 0;

  const weights = candidates.map(({ rule }) => rule.spareWeight);
  for (let left = candidates.length; left > 0 && wanted > 0; left--) {
    const drawn = dice.weighted(weights);
    weights[drawn] = 0;
    const link = candidates[drawn]!;
    if (!hasPort(link.from) || !hasPort(link.to)) continue;
    if (links.some((other) => cross(link, other))) continue;
    links.push(link);
    linkCounts[link.from]!++;
    linkCounts[link.to]!++;
    wanted--;
  }
}
