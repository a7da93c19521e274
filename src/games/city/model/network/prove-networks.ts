import { everyRow, getOrMake } from "../../../../core/table/index.ts";
import type { Hardware } from "../rules/read-wiring.ts";
import { type AreaType, type Building, LIMITS } from "../rules/rules.ts";
import { provenNetwork } from "./wire-network.ts";

/** Sizes, by all that their proof rests on. Proving them all takes longer than a city does. */
export const proofCache = () => ({ lastProven: new Map<string, Set<number>>() });

/** No count tells whether every `minLinks` can be met, so a network of each size is grown to see. */
export function proveNetworks(
  buildings: readonly Building[],
  areaTypes: readonly AreaType[],
  { devices, gateway, links }: Hardware,
  cache: ReturnType<typeof proofCache>,
): void {
  const shared = JSON.stringify([
    gateway.index,
    devices.items.map((device) => device.links),
    links.map(({ from, to, weight, spareWeight }) => [from.index, to.index, weight, spareWeight]),
  ]);
  const proven = new Map<string, Set<number>>();
  for (const building of buildings) {
    const { items, weights } = building.wiring.devices;
    const own = [building.spareLinks, items.map(({ index }) => index), weights];
    const key = shared + JSON.stringify(own);
    const sizes = getOrMake(proven, key, () => cache.lastProven.get(key) ?? new Set());
    for (const size of sizesOf(building, areaTypes)) {
      if (!sizes.has(size)) provenNetwork(size, building);
      sizes.add(size);
    }
  }
  cache.lastProven = proven;
}

function sizesOf(building: Building, areaTypes: readonly AreaType[]): number[] {
  const types = areaTypes.filter(({ buildings }) => buildings.items.includes(building));
  return [...everyRow(LIMITS.nodes + 1)].filter((size) =>
    types.some(({ nodes }) => nodes.min <= size && size <= nodes.max),
  );
}
