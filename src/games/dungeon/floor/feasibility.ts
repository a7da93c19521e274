import { Dice } from "../../../core/random/index.ts";
import { giveUp, type Rejection, tryFloor } from "./build-floor.ts";
import { type FloorPlan, planOfSize } from "./rules/plan.ts";
import type { FloorRules } from "./rules/rules.ts";

/** Rules that pass one layout in twenty get through this many 199 times in 200. */
const TRIAL_ATTEMPTS = 105;
const EXTREMES = [0, 1];

/**
 * Digs until each size has given one floor at each extreme of difficulty, so that a hopeless rule
 * fails once and not seed by seed.
 */
export function requireFeasible(rules: FloorRules): void {
  for (const size of rules.sizes) {
    for (const difficulty of EXTREMES) {
      tryPlan(planOfSize(rules, size, difficulty));
    }
  }
}

function tryPlan(plan: FloorPlan): void {
  const dice = Dice.fromSeed("trial");
  const rejections: Rejection[] = [];
  for (let count = 0; count < TRIAL_ATTEMPTS; count++) {
    const { path } = tryFloor(plan, dice.stream("attempt", count));
    if (typeof path !== "string") return;
    rejections.push(path);
  }
  giveUp(plan, rejections);
}
