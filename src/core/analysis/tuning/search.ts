import { clamped, nudged } from "../variables/index.ts";
import type { Constraint } from "./constraints.ts";
import { Jacobian } from "./jacobian.ts";
import { nextMove } from "./next-move.ts";
import { distanceOf, type Goal, type Trial, type Trials } from "./trials.ts";

/**
 * How far each variable is nudged to measure the Jacobian. A round that gains nothing goes on to the
 * next, to see past rounding or a win rate that is stuck at zero.
 */
const PROBES = [0.2, -0.4, 0.04, 1, -0.85, 5];
const FIRST_TRUST_RADIUS = 2;
/** Moves in a row that may gain nothing before the Jacobian is measured again. */
const MISSES = 3;
/** A loss must fall to this share of what it was to count as a gain. */
const GAIN = 0.97;
/** A step of more than this share of a value is coarse, and is given this many moves to prove itself. */
const [COARSE, REPAIRS] = [0.03, 3];
/** Evaluations spent on making an answer smaller, where they are cheap and where they run studies. */
const TRIMS = { cheap: 12, costly: 3 };

/** One attempt to meet a fixed list of targets. */
export class Search {
  readonly jacobian: Jacobian;
  readonly constraints: readonly Constraint[];
  readonly goals: readonly Goal[];
  /** The nearest so far of those that keep passing targets passing. Between equals, the smaller. */
  best: Trial | undefined;
  readonly trials: Trials;
  /** Whether an evaluation runs studies. */
  private readonly isCostly: boolean;
  private readonly tried = new Map<string, Trial | undefined>();
  private readonly shouldContinue: (search: Search) => Promise<boolean>;

  /** `shouldContinue` is asked before each evaluation. */
  constructor(trials: Trials, goals: readonly Goal[], shouldContinue: Search["shouldContinue"]) {
    this.trials = trials;
    this.goals = goals;
    this.shouldContinue = shouldContinue;
    this.isCostly = goals.some(({ sources }) => sources.studies.length > 0);
    this.constraints = goals.flatMap(({ constraints }) => constraints);
    this.jacobian = new Jacobian(trials.variables.length, goals);
  }

  async run(): Promise<void> {
    const origin = this.trials.variables.map((variable) => clamped(variable, 0));
    await this.optimiseFrom(origin);
    let current = this.nearest();
    // Variables that work together can lead to a local minimum, so the search restarts from halfway back.
    if (current && current.loss > 0 && !this.isCostly && origin.length > 1) {
      await this.optimiseFrom(between(origin, current.positions, 0.5));
      current = this.nearest();
    }
    if (current && !current.isSafe)
      await this.bisect(this.best?.positions ?? origin, current.positions);
    if (this.best?.loss === 0) await this.trim(origin);
  }

  /** Halves the way between two settings a few times, keeping to the side that breaks nothing. */
  async bisect(safe: readonly number[], unsafe: readonly number[]): Promise<void> {
    for (let halving = 0; halving < 4; halving++) {
      const middle = between(safe, unsafe, 0.5);
      if ((await this.try(middle))?.isSafe) safe = middle;
      else unsafe = middle;
    }
  }

  /** Undefined also once the search has been told to stop, so that every loop runs out at once. */
  async try(positions: readonly number[]): Promise<Trial | undefined> {
    const key = positions.join();
    if (this.tried.has(key) || !(await this.shouldContinue(this))) return this.tried.get(key);
    const trial = await this.trials.at(positions, this.goals);
    this.tried.set(key, trial);
    if (trial?.isSafe && (!this.best || isBetterAnswer(trial, this.best))) this.best = trial;
    return trial;
  }

  /** Measures and descends from a setting until nothing more is gained. */
  private async optimiseFrom(start: readonly number[]): Promise<void> {
    const earlier = this.tried.size;
    let current = await this.try(start);
    for (let idle = 0; current && current.loss > 0 && idle < PROBES.length;) {
      const { loss } = current;
      await this.probe(current, PROBES[idle]!);
      await this.descend(current);
      current = this.nearest(earlier);
      idle = current && current.loss < GAIN * loss ? 0 : idle + 1;
    }
  }

  /** Of the settings tried, leaving out the first `skipped`. */
  private nearest(skipped = 0): Trial | undefined {
    let nearest: Trial | undefined;
    for (const trial of [...this.tried.values()].slice(skipped))
      if (trial && (!nearest || isBetter(trial, nearest))) nearest = trial;
    return nearest;
  }

  private async probe(from: Trial, share: number): Promise<void> {
    for (const [index, variable] of this.trials.variables.entries()) {
      const position = from.positions[index]!;
      for (const tried of [share, -share / 2]) {
        const there = nudged(variable, position, tried);
        const trial = there !== position && (await this.try(from.positions.with(index, there)));
        if (!trial) continue;
        this.jacobian.measure(index, from, trial);
        break;
      }
    }
  }

  /** Follows the Jacobian, correcting it after every move, for as long as that gains. */
  private async descend(start: Trial): Promise<void> {
    let [from, trustRadius] = [start, FIRST_TRUST_RADIUS];
    for (let misses = 0; misses < MISSES && from.loss > 0;) {
      let trial = await this.try(this.moveFrom(from, trustRadius));
      if (trial === from) return;
      // A move that changes nothing may have been lost in the game's own rounding.
      if (trial?.loss === from.loss) trial = await this.try(this.doubled(from, trial));
      if (trial) this.jacobian.update(from, trial);
      if (trial && trial.loss >= from.loss) trial = await this.repair(from, trial);
      misses = trial && trial.loss < GAIN * from.loss ? 0 : misses + 1;
      if (!trial || trial.loss > from.loss) trustRadius /= 3;
      else if (trial.loss < from.loss) [from, trustRadius] = [trial, Math.min(2 * trustRadius, 20)];
    }
  }

  /**
   * A coarse step may be right though the move that took it was worse. This holds such steps, and
   * lets the finer variables make up for them.
   */
  private async repair(from: Trial, worse: Trial): Promise<Trial> {
    const { jacobian, trials } = this;
    const isHeld = trials.variables.map(
      ({ step, scale }, at) => step / scale > COARSE && worse.positions[at] !== from.positions[at],
    );
    if (!isHeld.includes(true) || !isHeld.includes(false)) return worse;
    const variables = trials.variables.map((variable, at) =>
      isHeld[at]
        ? { ...variable, least: worse.positions[at]!, most: worse.positions[at]! }
        : variable,
    );
    let best = worse;
    for (let count = 0; count < REPAIRS && best.loss > 0; count++) {
      const trial = await this.try(this.moveFrom(best, FIRST_TRUST_RADIUS, variables));
      if (!trial || trial.loss >= best.loss) break;
      jacobian.update(best, trial);
      best = trial;
    }
    return best;
  }

  /** Takes back as much of the change as the targets allow. */
  private async trim(origin: readonly number[]): Promise<void> {
    const { isCostly } = this;
    const { variables } = this.trials;
    const limit = this.tried.size + (isCostly ? TRIMS.costly : TRIMS.cheap);
    const offer = async (positions: readonly number[]) => {
      const from = this.best!;
      if (this.tried.size >= limit || distanceOf(variables, positions) > GAIN * from.distance)
        return undefined;
      const trial = await this.try(positions);
      if (trial) this.jacobian.update(from, trial);
      return trial;
    };
    await offer(this.moveFrom(this.best!, FIRST_TRUST_RADIUS));
    const second = await offer(this.moveFrom(this.best!, FIRST_TRUST_RADIUS));
    // A move that took back slightly too much is near the answer.
    if (second && second.loss > 0)
      await offer(between(second.positions, this.best!.positions, 0.25));
    for (const [index, start] of origin.entries()) {
      const positions = this.best!.positions.with(index, start);
      const expected = this.jacobian.predict(this.best!, positions);
      if (expected.every((violation) => violation <= 0)) await offer(positions);
    }
    // Slopes do not show the slack that rounding leaves, so shorter changes are simply tried.
    for (let share = 0.5; !isCostly && share > 0.02; share /= 2)
      await offer(between(this.best!.positions, origin, share));
  }

  private doubled(from: Trial, to: Trial): number[] {
    const positions = between(from.positions, to.positions, 2);
    return this.trials.variables.map((variable, at) => clamped(variable, positions[at]!));
  }

  private moveFrom(from: Trial, trustRadius: number, variables = this.trials.variables) {
    const { constraints, jacobian } = this;
    return nextMove({ variables, constraints, jacobian, from, trustRadius });
  }
}

/** Where few seeds put the margins out of reach, the answer likeliest to hold on fresh seeds wins. */
function isBetterAnswer(trial: Trial, rival: Trial): boolean {
  const isByLoss = trial.risk === rival.risk || trial.loss === 0 || rival.loss === 0;
  return isByLoss ? isBetter(trial, rival) : trial.risk < rival.risk;
}

/** Losses within a thousandth of each other are alike, and then the smaller change wins. */
function isBetter(trial: Trial, rival: Trial): boolean {
  const isAlike = Math.abs(trial.loss - rival.loss) <= 1e-3 * Math.min(trial.loss, rival.loss);
  return isAlike ? trial.distance < rival.distance : trial.loss < rival.loss;
}

function between(from: readonly number[], to: readonly number[], share: number): number[] {
  return from.map((position, at) => position + Math.round((to[at]! - position) * share));
}
