import { everyRow } from "../../table/vector.ts";
import type { Hardware } from "./read-wiring.ts";
import { type AreaType, type Building, LIMITS } from "./rules.ts";
import { provenNetwork } from "./wire-network.ts";

/** The proof takes as long as a city does, and most edits touch nothing that it rests on. */
let lastProven = "";

/** No count tells whether every `minLinks` can be met, so a network of each size is grown to see. */
export function proveNetworks(
  buildings: readonly Building[],
  areaTypes: readonly AreaType[],
  { devices, gateway, links }: Hardware,
): void {
  const sizes = buildings.map((building) => sizesOf(building, areaTypes));
  const premises = JSON.stringify([
    sizes,
    gateway.index,
    devices.items.map((device) => device.links),
    links.map(({ from, to, weight, spareWeight }) => [from.index, to.index, weight, spareWeight]),
    buildings.map(({ spareLinks, wiring: { devices: lottery } }) => [
      spareLinks,
      lottery.items.map(({ index }) => index),
      lottery.weights,
    ]),
  ]);
  if (premises === lastProven) return;
  for (const [index, building] of buildings.entries())
    for (const size of sizes[index]!) provenNetwork(size, building);
  lastProven = premises;
}

function sizesOf(building: Building, areaTypes: readonly AreaType[]): number[] {
  const types = areaTypes.filter(({ buildings }) => buildings.items.includes(building));
  return [...everyRow(LIMITS.nodes + 1)].filter((size) =>
    types.some(({ nodes }) => nodes.min <= size && size <= nodes.max),
  );
}
