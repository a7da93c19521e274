import { type Constraint, weightOf } from "./constraints.ts";
import { clamped, type Knob, valueOf } from "../variables/variable.ts";
import type { Response } from "./response.ts";
import { distanceOf, STIFFNESS, type Trial } from "./trials.ts";

/** The price of change falls by this factor, this many times. */
const [DISCOUNT, PRICES] = [0.5, 30];
/** Knobs that undo each other need many sweeps, which a small problem can afford. */
const [FEWEST_SWEEPS, MOST_SWEEPS, SLOPES_SWEPT] = [12, 300, 20_000];
/** Moves smaller than this share of a value are not worth another pass. */
const PRECISION = 1e-5;
/** Where the targets are out of reach, a change is worth making until this near the least loss. */
const NEAR_ENOUGH = 1.02;

interface Problem {
  readonly knobs: readonly Knob[];
  readonly constraints: readonly Constraint[];
  readonly response: Response;
  readonly from: Trial;
  /** How far the response is trusted: a value may grow or shrink by a factor of 1 + this. */
  readonly trust: number;
}

/**
 * The smallest change that the measured response expects to meet the constraints. It costs no
 * evaluation. Change starts out dear and gets cheaper until they are met, as along a lasso path.
 */
export function nextMove(problem: Problem): number[] {
  const forecast = new Forecast(problem);
  const knobs = [...problem.knobs.keys()];
  const path: { positions: number[]; loss: number; price: number }[] = [];
  for (let price = forecast.deterringPrice(); path.length < PRICES; price *= DISCOUNT) {
    forecast.settle(knobs, price);
    path.push({ positions: [...forecast.positions], loss: forecast.loss(), price });
    if (forecast.isNearAim()) break;
  }
  const last = path.at(-1)!;
  const { positions, price } =
    last.loss === 0 ? last : path.find(({ loss }) => loss <= last.loss * NEAR_ENOUGH)!;
  forecast.moveAll(positions);
  const size = (knob: number) => Math.abs(positions[knob]!) * forecast.grain(knob);
  for (const knob of knobs.toSorted((first, second) => size(first) - size(second)))
    forecast.spare(knob, price);
  const open = knobs.filter((knob) => forecast.positions[knob] !== 0);

  // The coarsest knobs are rounded first, while finer ones can still make up for it.
  open.sort((first, second) => forecast.grain(second) - forecast.grain(first));
  const idle = knobs.filter((knob) => !open.includes(knob));
  while (open.length > 0) forecast.round(open.shift()!, open, price);
  // Rounding may leave a gap that only a knob which has not moved is fine enough to close.
  for (const knob of forecast.loss() > last.loss * NEAR_ENOUGH ? idle : []) {
    forecast.settle([knob], price);
    forecast.round(knob, [], price);
  }
  return forecast.positions.map((position) => position + 0);
}

/** The excesses that the response expects, at positions that need not be whole. */
class Forecast {
  readonly positions: number[];
  private readonly problem: Problem;
  private readonly excesses: Float64Array;
  private readonly ranges: readonly (readonly [number, number])[];
  /** For each knob, the constraints that it moves. */
  private readonly touched: readonly number[][];
  private readonly sweeps: number;

  constructor(problem: Problem) {
    const { knobs, response, from, trust } = problem;
    this.problem = problem;
    this.ranges = knobs.map((knob, at) => rangeOf(knob, from.positions[at]!, trust));
    this.positions = this.ranges.map(([low, high]) => Math.max(low, Math.min(high, 0)));
    this.excesses = response.predict(from, this.positions);
    this.touched = response.slopes.map((slopes) => [...slopes.keys()].filter((at) => slopes[at]));
    const affordable = SLOPES_SWEPT / this.touched.flat().length;
    this.sweeps = Math.max(FEWEST_SWEEPS, Math.min(MOST_SWEEPS, affordable));
  }

  loss(): number {
    return this.problem.constraints.reduce(
      (sum, each, at) => sum + weightOf(each) * Math.max(0, this.excesses[at]!) ** 2,
      0,
    );
  }

  isNearAim(): boolean {
    return this.problem.constraints.every(({ aim }, at) => this.excesses[at]! <= -0.7 * aim);
  }

  /** A price at which no knob is worth moving. */
  deterringPrice(): number {
    const forces = this.positions.map(
      (at, knob) => Math.abs(this.pull(knob, at).force) / this.grain(knob),
    );
    return Math.max(1e-9, ...forces);
  }

  moveAll(positions: readonly number[]): void {
    positions.forEach((position, knob) => this.move(knob, position));
  }

  /** Coordinate descent: each knob in turn goes to where it does best, given the others. */
  settle(knobs: readonly number[], price: number): void {
    for (let sweep = 0, hasMoved = true; hasMoved && sweep < this.sweeps; sweep++) {
      hasMoved = false;
      for (const knob of knobs) {
        const best = this.bestPosition(knob, price);
        hasMoved ||= Math.abs(best - this.positions[knob]!) * this.grain(knob) > PRECISION;
        this.move(knob, best);
      }
    }
  }

  /** Leaves a knob where it began, if the others that have moved can do its part for less. */
  spare(knob: number, price: number): void {
    const [low, high] = this.ranges[knob]!;
    const [earlier, loss] = [[...this.positions], this.loss()];
    if (earlier[knob] === 0 || low > 0 || high < 0) return;
    this.move(knob, 0);
    this.settle(
      [...earlier.keys()].filter((other) => this.positions[other] !== 0),
      price / 4,
    );
    const { knobs } = this.problem;
    const isSmaller = distanceOf(knobs, this.positions) < distanceOf(knobs, earlier);
    if (!isSmaller || this.loss() > loss * NEAR_ENOUGH) this.moveAll(earlier);
  }

  /** Puts a knob on the nearer step, or on the further one if the open knobs do better with that. */
  round(knob: number, open: readonly number[], price: number): void {
    const unrounded = [...this.positions];
    const nearer = Math.round(unrounded[knob]!);
    if (nearer === unrounded[knob]) return;
    const outcomeOf = (position: number) => {
      this.moveAll(unrounded.with(knob, position));
      this.settle(open, price);
      if (this.loss() > 0) this.settle(open, price / 100);
      return { positions: [...this.positions], loss: this.loss() };
    };
    const first = outcomeOf(nearer);
    if (first.loss === 0) return;
    const second = outcomeOf(nearer + Math.sign(unrounded[knob]! - nearer));
    if (first.loss <= second.loss) this.moveAll(first.positions);
  }

  /** A step, as a share of the knob's value. */
  grain(knob: number): number {
    const { step, scale } = this.problem.knobs[knob]!;
    return step / scale;
  }

  private move(knob: number, position: number): void {
    const slopes = this.problem.response.slopes[knob]!;
    const steps = position - this.positions[knob]!;
    for (const at of this.touched[knob]!) this.excesses[at]! += slopes[at]! * steps;
    this.positions[knob] = position;
  }

  /** Newton's method, kept within a bracket. The cost has a kink at no change, so each side is taken alone. */
  private bestPosition(knob: number, price: number): number {
    const grain = this.grain(knob);
    let [low, high] = this.ranges[knob]!;
    if (low <= 0 && high >= 0) {
      const { force } = this.pull(knob, 0);
      if (Math.abs(force) <= price * grain) return 0;
      [low, high] = force < 0 ? [0, high] : [low, 0];
    }
    const side = high > 0 ? 1 : -1;
    let position = Math.max(low, Math.min(high, this.positions[knob]!));
    for (let pass = 0; pass < 30; pass++) {
      const { force, stiffness } = this.pull(knob, position);
      const gradient = force + price * grain * (side + STIFFNESS * position * grain);
      [low, high] = gradient > 0 ? [low, position] : [position, high];
      const guess = Math.max(
        low,
        Math.min(high, position - gradient / (stiffness + price * STIFFNESS * grain * grain)),
      );
      if (Math.abs(guess - position) * grain < PRECISION / 100) return guess;
      position = pass % 4 === 3 ? (low + high) / 2 : guess;
    }
    return position;
  }

  /** The first and second derivatives, by one knob, of the weighted squares of the distances from the aims. */
  private pull(knob: number, position: number) {
    const slopes = this.problem.response.slopes[knob]!;
    const steps = position - this.positions[knob]!;
    let [force, stiffness] = [0, 0];
    for (const at of this.touched[knob]!) {
      const constraint = this.problem.constraints[at]!;
      const short = this.excesses[at]! + slopes[at]! * steps + constraint.aim;
      if (short <= 0) continue;
      force += 2 * weightOf(constraint) * slopes[at]! * short;
      stiffness += 2 * weightOf(constraint) * slopes[at]! ** 2;
    }
    return { force, stiffness };
  }
}

/** A value that may not change sign nears zero by halves, since much is divided by such values. */
function rangeOf(knob: Knob, position: number, trust: number): readonly [number, number] {
  const value = valueOf(knob, position);
  const isPositive = value > 0 && valueOf(knob, knob.least) >= 0;
  const up = trust * Math.max(Math.abs(value), knob.scale);
  const down = isPositive ? value - value / (1 + trust) : up;
  const steps = (distance: number) => Math.max(1, Math.round(distance / knob.step));
  return [clamped(knob, position - steps(down)), clamped(knob, position + steps(up))];
}
