import type { Dice } from "../../random/dice.ts";
import { addSpareLinks } from "./add-spare-links.ts";
import { analyseIntrusion } from "./analyse-intrusion.ts";
import { assignSlots } from "./assign-slots.ts";
import { chooseTargets } from "./choose-targets.ts";
import type { Network, Terms } from "./city.ts";
import { growTree } from "./grow-tree.ts";
import { placeNodes } from "./place-nodes.ts";
import type { AreaOption } from "./plan-city.ts";
import type { Building } from "./rules.ts";

/** About one network in a hundred ends with a node short of its links, and is grown again. */
const ATTEMPTS = 8;

interface NetworkPlan {
  readonly size: number;
  readonly stages: number;
  readonly ratings: AreaOption["ratings"];
}

export function buildNetwork(
  { building, failureRating }: Terms,
  { size, stages, ratings }: NetworkPlan,
  dice: Dice,
): Network {
  const { devices, links, slots } = wire(size, building, dice);
  const targets = chooseTargets(stages, devices, slots, dice.stream("targets"));
  const defenceDice = dice.stream("defence");
  const nodes = placeNodes(slots, links).map(([x, y], node) => {
    const device = devices[node]!;
    const { defence, cost, alarmChance } = defenceDice.pick(ratings[device.index]!);
    return { device, defence, cost, alarmChance, x, y };
  });
  const intrusion = analyseIntrusion(nodes, links, targets, failureRating);
  return { nodes, links, targets, intrusion };
}

/** The last attempt stands, as some sizes leave no way to give every device its `minLinks`. */
function wire(size: number, building: Building, dice: Dice) {
  for (let attempt = 0; ; attempt++) {
    const tree = growTree(size, building.wiring, dice.stream("tree", attempt));
    const slots = assignSlots(tree);
    addSpareLinks(tree, slots, building, dice.stream("spares", attempt));
    const { devices, links, linkCounts } = tree;
    const isFull = devices.every((device, node) => linkCounts[node]! >= device.links.min);
    if (isFull || attempt + 1 === ATTEMPTS) return { devices, links, slots };
  }
}
