import type { Contract } from "./parts/city.ts";

/** A contract's cheapest route, split by the target that each part of it reaches. */
export function routeStages({ nodes, targets, intrusion }: Contract) {
  return targets.map((target, index) => {
    const steps = intrusion.route.filter(({ stage }) => stage === index + 1);
    return { target, steps, cost: steps.reduce((sum, { node }) => sum + nodes[node]!.cost, 0) };
  });
}
