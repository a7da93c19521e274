import { Dice } from "../../../../core/random/index.ts";
import { fail } from "../../../../core/table/index.ts";
import type { Building, Device } from "../rules/rules.ts";
import { addSpareLinks } from "./add-spare-links.ts";
import { assignSlots } from "./assign-slots.ts";
import { growTree } from "./grow-tree.ts";

/** On the sample's rules, about one network in a hundred needs a second. */
const ATTEMPTS = 64;

/** A network of `size` nodes, in which every device has from its `minLinks` to its `maxLinks`. */
export function wireNetwork(size: number, building: Building, dice: Dice) {
  return firstValid(size, building, dice, []) ?? provenNetwork(size, building);
}

/** The same network for every seed. Reading the rules finds it, so an unlucky seed can take it. */
export function provenNetwork(size: number, building: Building) {
  const lacking: Device[] = [];
  const wired = firstValid(size, building, Dice.fromSeed("proof"), lacking);
  if (wired) return wired;
  const { id, links } = commonest(lacking);
  return fail(
    links.minCell,
    `in ${ATTEMPTS} attempts, no network of ${size} nodes in ${building.id} gave every ${id} ` +
      `${links.min} links. Lower this, give it more link rules, or change the number of nodes.`,
  );
}

/** Adds to `lacking` each device that an attempt left short of links. */
function firstValid(size: number, building: Building, dice: Dice, lacking: Device[]) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const tree = growTree(size, building.wiring, dice.stream("tree", attempt));
    const slots = assignSlots(tree);
    addSpareLinks(tree, slots, building, dice.stream("spares", attempt));
    const { devices, links, linkCounts } = tree;
    const short = devices.filter((device, node) => linkCounts[node]! < device.links.min);
    if (short.length === 0) return { devices, links, slots };
    lacking.push(...new Set(short));
  }
  return undefined;
}

function commonest(devices: readonly Device[]): Device {
  const timesOf = (device: Device) => devices.filter((other) => other === device).length;
  return [...new Set(devices)].sort((first, second) => timesOf(second) - timesOf(first))[0]!;
}
