import { Dice } from "../../random/dice.ts";
import { attempt, giveUp, type Rejection } from "./build-floor.ts";
import { planOfSize } from "./plan.ts";
import type { FloorRules, FloorSize } from "./rules.ts";

/** Rules that pass one layout in twenty get through this many 199 times in 200. */
const TRIAL_ATTEMPTS = 105;
const TRIAL_DIFFICULTIES = [0.5, 0, 1];

/** Digs until each size has given one floor, so that a hopeless rule fails once and not on every seed. */
export function requireFeasible(rules: FloorRules): void {
  for (const size of rules.sizes) trySize(rules, size);
}

function trySize(rules: FloorRules, size: FloorSize): void {
  const plans = TRIAL_DIFFICULTIES.map((difficulty) => {
    return { ...planOfSize(rules, size, difficulty), inputs: {}, maxDepth: size.depth };
  });
  const dice = Dice.fromSeed("trial");
  const rejections: Rejection[] = [];
  for (let count = 0; count < TRIAL_ATTEMPTS; count++) {
    const { path } = attempt(plans[count % plans.length]!, dice.stream("attempt", count));
    if (typeof path !== "string") return;
    rejections.push(path);
  }
  giveUp(plans[0]!, rejections);
}
