import { type Constraint, weightOf } from "./constraints.ts";
import { clamped, type Knob, valueOf } from "./knobs.ts";
import type { Response } from "./response.ts";
import { costOf, type Trial } from "./trials.ts";

/** The price of change falls by this factor, this many times. */
const [DISCOUNT, PRICES] = [0.5, 30];
const [SWEEPS, HALVINGS] = [12, 24];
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
  positions.forEach((position, knob) => forecast.move(knob, position));

  // The coarsest knobs are rounded first, while finer ones can still make up for it.
  const grain = (knob: number) => problem.knobs[knob]!.step / problem.knobs[knob]!.scale;
  const open = knobs.sort((first, second) => grain(second) - grain(first));
  while (open.length > 0) if (forecast.round(open.shift()!, price)) forecast.settle(open, price);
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

  constructor(problem: Problem) {
    const { knobs, response, from, trust } = problem;
    this.problem = problem;
    this.ranges = knobs.map((knob, at) => rangeOf(knob, from.positions[at]!, trust));
    this.positions = this.ranges.map(([low, high]) => Math.max(low, Math.min(high, 0)));
    this.excesses = response.predict(from, this.positions);
    this.touched = response.slopes.map((slopes) => [...slopes.keys()].filter((at) => slopes[at]));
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
    return this.problem.knobs.reduce((most, { step, scale }, knob) => {
      return Math.max(most, (Math.abs(this.pull(knob, this.positions[knob]!)) * scale) / step);
    }, 1e-9);
  }

  move(knob: number, position: number): void {
    const slopes = this.problem.response.slopes[knob]!;
    const steps = position - this.positions[knob]!;
    for (const at of this.touched[knob]!) this.excesses[at]! += slopes[at]! * steps;
    this.positions[knob] = position;
  }

  /** Coordinate descent: each knob in turn goes to where it does best, given the others. */
  settle(knobs: readonly number[], price: number): void {
    for (let sweep = 0, hasMoved = true; hasMoved && sweep < SWEEPS; sweep++) {
      hasMoved = false;
      for (const knob of knobs) {
        const best = this.bestPosition(knob, price);
        hasMoved ||= Math.abs(best - this.positions[knob]!) > 0.01;
        this.move(knob, best);
      }
    }
  }

  /** Puts a knob on the better of the two steps beside it. Says whether it had to move. */
  round(knob: number, price: number): boolean {
    const { step, scale } = this.problem.knobs[knob]!;
    const position = this.positions[knob]!;
    const scoreAt = (whole: number) => {
      this.move(knob, whole);
      return this.loss() + 1e-3 * price * costOf((whole * step) / scale);
    };
    const [down, up] = [Math.floor(position), Math.ceil(position)];
    if (down === up) return false;
    this.move(knob, scoreAt(down) <= scoreAt(up) ? down : up);
    return true;
  }

  private bestPosition(knob: number, price: number): number {
    const { step, scale } = this.problem.knobs[knob]!;
    const grain = step / scale;
    const gradient = (position: number, side: number) =>
      this.pull(knob, position) + price * grain * (side + position * grain);
    let [low, high] = this.ranges[knob]!;
    if (low <= 0 && high >= 0) {
      if (gradient(0, 1) < 0) low = 0;
      else if (gradient(0, -1) > 0) high = 0;
      else return 0;
    }
    const side = high > 0 ? 1 : -1;
    if (gradient(low, side) >= 0) return low;
    if (gradient(high, side) <= 0) return high;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (low + high) / 2;
      if (gradient(middle, side) > 0) high = middle;
      else low = middle;
    }
    return (low + high) / 2;
  }

  /** How fast the weighted squares of the distances from the aims rise with a knob, at a position. */
  private pull(knob: number, position: number): number {
    const slopes = this.problem.response.slopes[knob]!;
    const steps = position - this.positions[knob]!;
    let pull = 0;
    for (const at of this.touched[knob]!) {
      const constraint = this.problem.constraints[at]!;
      const short = this.excesses[at]! + slopes[at]! * steps + constraint.aim;
      if (short > 0) pull += 2 * weightOf(constraint) * short * slopes[at]!;
    }
    return pull;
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
