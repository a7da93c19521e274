import { settle } from "../../../../core/model/index.ts";
import {
  GATEWAY,
  type Intrusion,
  type IntrusionStep,
  type NetworkLink,
  type Rating,
} from "../parts/city.ts";
import { cheapestBreach } from "./cheapest-breach.ts";

/** Follows an intruder who starts inside the gateway and pays for each other node once. */
export function analyseIntrusion(
  nodes: readonly Rating[],
  links: readonly Pick<NetworkLink, "from" | "to">[],
  targets: readonly number[],
  failureRating: number,
): Intrusion {
  const adjacency = nodes.map((): number[] => []);
  for (const { from, to } of links) {
    adjacency[from]!.push(to);
    adjacency[to]!.push(from);
  }
  const costs = nodes.map((node) => node.cost);
  const isUnvisited = cheapestBreach(adjacency, costs, targets);
  const enteredFrom = nodes.map(() => -1);
  isUnvisited[GATEWAY] = false;
  const queue = [GATEWAY];
  for (const from of queue) {
    for (const node of adjacency[from]!) {
      if (!isUnvisited[node]) continue;
      isUnvisited[node] = false;
      enteredFrom[node] = from;
      queue.push(node);
    }
  }

  const route: IntrusionStep[] = [];
  let cost = 0;
  let unseenChance = 1;
  const hack = (node: number, stage: number) => {
    const from = enteredFrom[node]!;
    if (from < 0) return;
    enteredFrom[node] = -1;
    hack(from, stage);
    route.push({ from, node, stage });
    cost += costs[node]!;
    unseenChance *= 1 - nodes[node]!.alarmChance;
  };
  targets.forEach((target, index) => hack(target, index + 1));
  const caughtChance = settle(1 - unseenChance);
  const expectedPenalty = settle(caughtChance * failureRating);
  return { route, cost: settle(cost), caughtChance, expectedPenalty };
}
