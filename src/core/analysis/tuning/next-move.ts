import { clamped, valueOf, type Variable } from "../variables/index.ts";
import { type Constraint, lossOf, weightOf } from "./constraints.ts";
import type { Jacobian } from "./jacobian.ts";
import { distanceOf, L2_WEIGHT, type Trial } from "./trials.ts";

/** Along the path, the L1 weight falls by this factor at most this many times. */
const [WEIGHT_DECAY, PATH_LENGTH] = [0.5, 30];
/** Variables that undo each other need many passes, which a small problem can afford. */
const [FEWEST_PASSES, MOST_PASSES, SLOPE_BUDGET] = [12, 300, 20_000];
/** Moves smaller than this share of a value are not worth another pass. */
const PRECISION = 1e-5;
/** Where the targets are out of reach, a change is worth making until this near the least loss. */
const NEAR_ENOUGH = 1.02;

interface MoveRequest {
  readonly variables: readonly Variable[];
  readonly constraints: readonly Constraint[];
  readonly jacobian: Jacobian;
  readonly from: Trial;
  /** How far the Jacobian is trusted: a value may grow or shrink by a factor of 1 + this. */
  readonly trustRadius: number;
}

/**
 * The smallest change that the measured Jacobian expects to meet the constraints. It costs no
 * evaluation. It follows a lasso path: the L1 weight on change starts high and falls until they are met.
 */
export function nextMove(request: MoveRequest): number[] {
  const model = new LinearModel(request);
  const variables = [...request.variables.keys()];
  const path: { positions: number[]; loss: number; l1Weight: number }[] = [];
  for (let weight = model.largestL1Weight(); path.length < PATH_LENGTH; weight *= WEIGHT_DECAY) {
    model.minimise(variables, weight);
    path.push({ positions: [...model.positions], loss: model.loss(), l1Weight: weight });
    if (model.isNearAim()) break;
  }
  const last = path.at(-1)!;
  const { positions, l1Weight } =
    last.loss === 0 ? last : path.find(({ loss }) => loss <= last.loss * NEAR_ENOUGH)!;
  model.moveAll(positions);
  const size = (variable: number) => Math.abs(positions[variable]!) * model.relativeStep(variable);
  for (const variable of variables.toSorted((first, second) => size(first) - size(second)))
    model.prune(variable, l1Weight);
  const open = variables.filter((variable) => model.positions[variable] !== 0);

  // The coarsest variables are rounded first, while finer ones can still make up for it.
  open.sort((first, second) => model.relativeStep(second) - model.relativeStep(first));
  const idle = variables.filter((variable) => !open.includes(variable));
  while (open.length > 0) model.round(open.shift()!, open, l1Weight);
  // Rounding may leave a gap that only a variable which has not moved is fine enough to close.
  for (const variable of model.loss() > last.loss * NEAR_ENOUGH ? idle : []) {
    model.minimise([variable], l1Weight);
    model.round(variable, [], l1Weight);
  }
  return model.positions.map((position) => position + 0);
}

/** The violations that the Jacobian expects, at positions that need not be whole. */
class LinearModel {
  readonly positions: number[];
  private readonly request: MoveRequest;
  private readonly violations: Float64Array;
  private readonly ranges: readonly (readonly [number, number])[];
  /** For each variable, the constraints that it moves. */
  private readonly touched: readonly number[][];
  private readonly passes: number;

  constructor(request: MoveRequest) {
    const { variables, jacobian, from, trustRadius } = request;
    this.request = request;
    this.ranges = variables.map((each, at) => rangeOf(each, from.positions[at]!, trustRadius));
    this.positions = this.ranges.map(([low, high]) => Math.max(low, Math.min(high, 0)));
    this.violations = jacobian.predict(from, this.positions);
    this.touched = jacobian.slopes.map((slopes) => [...slopes.keys()].filter((at) => slopes[at]));
    const affordable = SLOPE_BUDGET / this.touched.flat().length;
    this.passes = Math.max(FEWEST_PASSES, Math.min(MOST_PASSES, affordable));
  }

  loss(): number {
    return lossOf(this.request.constraints, this.violations);
  }

  isNearAim(): boolean {
    return this.request.constraints.every(({ aim }, at) => this.violations[at]! <= -0.7 * aim);
  }

  /** The start of the lasso path: an L1 weight at which no variable is worth moving. */
  largestL1Weight(): number {
    const gradients = this.positions.map(
      (at, variable) =>
        Math.abs(this.derivatives(variable, at).gradient) / this.relativeStep(variable),
    );
    return Math.max(1e-9, ...gradients);
  }

  moveAll(positions: readonly number[]): void {
    positions.forEach((position, variable) => this.move(variable, position));
  }

  /** Coordinate descent: each variable in turn goes to where it does best, given the others. */
  minimise(variables: readonly number[], l1Weight: number): void {
    for (let pass = 0, hasMoved = true; hasMoved && pass < this.passes; pass++) {
      hasMoved = false;
      for (const variable of variables) {
        const best = this.bestPosition(variable, l1Weight);
        hasMoved ||=
          Math.abs(best - this.positions[variable]!) * this.relativeStep(variable) > PRECISION;
        this.move(variable, best);
      }
    }
  }

  /** Leaves a variable where it began, if the others that have moved can do its part for less. */
  prune(variable: number, l1Weight: number): void {
    const [low, high] = this.ranges[variable]!;
    const [earlier, loss] = [[...this.positions], this.loss()];
    if (earlier[variable] === 0 || low > 0 || high < 0) return;
    this.move(variable, 0);
    const moved = [...earlier.keys()].filter((other) => this.positions[other] !== 0);
    this.minimise(moved, l1Weight / 4);
    const { variables } = this.request;
    const isSmaller = distanceOf(variables, this.positions) < distanceOf(variables, earlier);
    if (!isSmaller || this.loss() > loss * NEAR_ENOUGH) this.moveAll(earlier);
  }

  /** Puts a variable on the nearer step, or on the further one if the open variables do better with that. */
  round(variable: number, open: readonly number[], l1Weight: number): void {
    const unrounded = [...this.positions];
    const nearer = Math.round(unrounded[variable]!);
    if (nearer === unrounded[variable]) return;
    const outcomeOf = (position: number) => {
      this.moveAll(unrounded.with(variable, position));
      this.minimise(open, l1Weight);
      if (this.loss() > 0) this.minimise(open, l1Weight / 100);
      return { positions: [...this.positions], loss: this.loss() };
    };
    const first = outcomeOf(nearer);
    if (first.loss === 0) return;
    const second = outcomeOf(nearer + Math.sign(unrounded[variable]! - nearer));
    if (first.loss <= second.loss) this.moveAll(first.positions);
  }

  /** A step, as a share of the variable's value. */
  relativeStep(variable: number): number {
    const { step, scale } = this.request.variables[variable]!;
    return step / scale;
  }

  private move(variable: number, position: number): void {
    const slopes = this.request.jacobian.slopes[variable]!;
    const steps = position - this.positions[variable]!;
    for (const at of this.touched[variable]!) this.violations[at]! += slopes[at]! * steps;
    this.positions[variable] = position;
  }

  /** Newton's method, kept within a bracket. The cost has a kink at no change, so each side is taken alone. */
  private bestPosition(variable: number, l1Weight: number): number {
    const relativeStep = this.relativeStep(variable);
    let [low, high] = this.ranges[variable]!;
    if (low <= 0 && high >= 0) {
      const { gradient } = this.derivatives(variable, 0);
      if (Math.abs(gradient) <= l1Weight * relativeStep) return 0;
      [low, high] = gradient < 0 ? [0, high] : [low, 0];
    }
    const side = high > 0 ? 1 : -1;
    let position = Math.max(low, Math.min(high, this.positions[variable]!));
    for (let pass = 0; pass < 30; pass++) {
      const { gradient, curvature } = this.derivatives(variable, position);
      const slope =
        gradient + l1Weight * relativeStep * (side + L2_WEIGHT * position * relativeStep);
      [low, high] = slope > 0 ? [low, position] : [position, high];
      const slopeChange = curvature + l1Weight * L2_WEIGHT * relativeStep * relativeStep;
      const guess = Math.max(low, Math.min(high, position - slope / slopeChange));
      if (Math.abs(guess - position) * relativeStep < PRECISION / 100) return guess;
      position = pass % 4 === 3 ? (low + high) / 2 : guess;
    }
    return position;
  }

  /** The first and second derivatives, by one variable, of the weighted squares of the distances from the aims. */
  private derivatives(variable: number, position: number) {
    const slopes = this.request.jacobian.slopes[variable]!;
    const steps = position - this.positions[variable]!;
    let [gradient, curvature] = [0, 0];
    for (const at of this.touched[variable]!) {
      const constraint = this.request.constraints[at]!;
      const short = this.violations[at]! + slopes[at]! * steps + constraint.aim;
      if (short <= 0) continue;
      gradient += 2 * weightOf(constraint) * slopes[at]! * short;
      curvature += 2 * weightOf(constraint) * slopes[at]! ** 2;
    }
    return { gradient, curvature };
  }
}

/** A value that may not change sign nears zero by halves, since much is divided by such values. */
function rangeOf(variable: Variable, position: number, trustRadius: number): [number, number] {
  const value = valueOf(variable, position);
  const isPositive = value > 0 && valueOf(variable, variable.least) >= 0;
  const up = trustRadius * Math.max(Math.abs(value), variable.scale);
  const down = isPositive ? value - value / (1 + trustRadius) : up;
  const steps = (distance: number) => Math.max(1, Math.round(distance / variable.step));
  return [clamped(variable, position - steps(down)), clamped(variable, position + steps(up))];
}
