import type { Dice } from "../../../../core/random/index.ts";
import type { Network, Terms } from "../parts/city.ts";
import type { AreaOption } from "../parts/plan-city.ts";
import { analyseIntrusion } from "./analyse-intrusion.ts";
import { chooseTargets } from "./choose-targets.ts";
import { placeNodes } from "./place-nodes.ts";
import { wireNetwork } from "./wire-network.ts";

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
  const { devices, links, slots } = wireNetwork(size, building, dice);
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
