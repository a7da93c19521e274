import { steadied } from "./constraints.ts";
import type { Trial, Watch } from "./trials.ts";

/** How the constraints answer to the knobs near the latest trials: `slopes[knob][constraint]`, per step. */
export class Response {
  readonly slopes: readonly Float64Array[];

  private readonly watches: readonly Watch[];

  constructor(knobCount: number, watches: readonly Watch[]) {
    const count = watches.reduce((sum, { constraints }) => sum + constraints.length, 0);
    this.slopes = Array.from({ length: knobCount }, () => new Float64Array(count));
    this.watches = watches;
  }

  /** From two trials that differ in this knob alone. */
  measure(knob: number, from: Trial, to: Trial): void {
    const steps = to.positions[knob]! - from.positions[knob]!;
    const changes = to.excesses.map((excess, at) => excess - from.excesses[at]!);
    const steady = this.watches.flatMap(({ constraints }) =>
      steadied(constraints, changes.splice(0, constraints.length)),
    );
    this.slopes[knob]!.set(steady.map((change) => change / steps));
  }

  predict(from: Trial, positions: readonly number[]): Float64Array {
    const excesses = Float64Array.from(from.excesses);
    this.slopes.forEach((slopes, knob) => {
      const steps = positions[knob]! - from.positions[knob]!;
      if (steps !== 0) slopes.forEach((slope, at) => (excesses[at]! += slope * steps));
    });
    return excesses;
  }

  /**
   * Corrects the slopes so that they would have foretold this trial, as Broyden's method does. Each
   * knob takes the blame in proportion to its part in the forecast, so an idle one stays idle.
   */
  learn(from: Trial, to: Trial): void {
    const moves = to.positions.map((position, knob) => position - from.positions[knob]!);
    this.predict(from, to.positions).forEach((expected, at) => {
      // On the flat of a staircase the slope is gentler than was thought, but it is not nil.
      const isFlat = to.excesses[at] === from.excesses[at];
      const error = (to.excesses[at]! - expected) * (isFlat ? 0.5 : 1);
      const parts = this.slopes.map((slopes, knob) => Math.abs(slopes[at]! * moves[knob]!));
      const whole = parts.reduce((sum, part) => sum + part, 0);
      parts.forEach((part, knob) => {
        if (part > 0) this.slopes[knob]![at]! += (error * part) / whole / moves[knob]!;
      });
    });
  }
}
