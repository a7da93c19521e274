import { denoised } from "./constraints.ts";
import type { Goal, Trial } from "./trials.ts";

/** How each violation changes with each variable near the latest trials: `slopes[variable][constraint]`, per step. */
export class Jacobian {
  readonly slopes: readonly Float64Array[];
  private readonly goals: readonly Goal[];

  constructor(variableCount: number, goals: readonly Goal[]) {
    const count = goals.reduce((sum, { constraints }) => sum + constraints.length, 0);
    this.slopes = Array.from({ length: variableCount }, () => new Float64Array(count));
    this.goals = goals;
  }

  /** From two trials that differ in this variable alone. */
  measure(variable: number, from: Trial, to: Trial): void {
    const steps = to.positions[variable]! - from.positions[variable]!;
    const changes = to.violations.map((violation, at) => violation - from.violations[at]!);
    const steady = this.goals.flatMap(({ constraints }) =>
      denoised(constraints, changes.splice(0, constraints.length)),
    );
    this.slopes[variable]!.set(steady.map((change) => change / steps));
  }

  predict(from: Trial, positions: readonly number[]): Float64Array {
    const violations = Float64Array.from(from.violations);
    this.slopes.forEach((slopes, variable) => {
      const steps = positions[variable]! - from.positions[variable]!;
      if (steps !== 0) slopes.forEach((slope, at) => (violations[at]! += slope * steps));
    });
    return violations;
  }

  /**
   * Corrects the slopes so that they would have predicted this trial, as Broyden's method does. The
   * error is shared out by each variable's part in the prediction, so a slope of zero stays zero.
   */
  update(from: Trial, to: Trial): void {
    const moves = to.positions.map((position, variable) => position - from.positions[variable]!);
    this.predict(from, to.positions).forEach((expected, at) => {
      // A rounded value may not have moved at all. Its slope is then halved, not set to zero.
      const isFlat = to.violations[at] === from.violations[at];
      const error = (to.violations[at]! - expected) * (isFlat ? 0.5 : 1);
      const parts = this.slopes.map((slopes, variable) => Math.abs(slopes[at]! * moves[variable]!));
      const whole = parts.reduce((sum, part) => sum + part, 0);
      parts.forEach((part, variable) => {
        if (part > 0) this.slopes[variable]![at]! += (error * part) / whole / moves[variable]!;
      });
    });
  }
}
