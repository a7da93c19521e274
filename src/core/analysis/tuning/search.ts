import type { Constraint } from "./constraints.ts";
import { clamped, nudged } from "../variables/variable.ts";
import { nextMove } from "./next-move.ts";
import { Response } from "./response.ts";
import { distanceOf, type Trial, type Trials, type Watch } from "./trials.ts";

/**
 * How far each knob is nudged to measure the response. A round that gains nothing goes on to the
 * next, to see past a staircase or a win rate that is stuck at nothing.
 */
const PROBES = [0.2, -0.4, 0.04, 1, -0.85, 5];
const FIRST_TRUST = 2;
/** Moves in a row that may gain nothing before the response is measured again. */
const MISSES = 3;
/** A loss must fall to this share of what it was to count as a gain. */
const GAIN = 0.97;
/** A step of more than this share of a value is coarse, and is given this many moves to prove itself. */
const [COARSE, MENDS] = [0.03, 3];
/** Evaluations spent on making an answer smaller, where they are cheap and where they run studies. */
const TRIMS = { cheap: 12, costly: 3 };

/** One attempt to meet a fixed list of targets. */
export class Search {
  readonly response: Response;
  readonly constraints: readonly Constraint[];
  readonly watches: readonly Watch[];
  /** The nearest so far of those that keep passing targets passing. Between equals, the smaller. */
  best: Trial | undefined;
  private readonly trials: Trials;
  /** Whether an evaluation runs studies. */
  private readonly isCostly: boolean;
  private readonly tried = new Map<string, Trial | undefined>();
  private readonly goesOn: (search: Search) => Promise<boolean>;

  /** `goesOn` is asked before each evaluation. */
  constructor(trials: Trials, watches: readonly Watch[], goesOn: Search["goesOn"]) {
    this.trials = trials;
    this.watches = watches;
    this.goesOn = goesOn;
    this.isCostly = watches.some(({ sources }) => sources.studies.length > 0);
    this.constraints = watches.flatMap(({ constraints }) => constraints);
    this.response = new Response(trials.knobs.length, watches);
  }

  async run(): Promise<void> {
    const origin = this.trials.knobs.map((knob) => clamped(knob, 0));
    await this.pursue(origin);
    let current = this.nearest();
    // Knobs that work together can lead it into a corner, which a start from elsewhere may miss.
    if (current && current.loss > 0 && !this.isCostly && origin.length > 1) {
      await this.pursue(between(origin, current.positions, 0.5));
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
    if (this.tried.has(key) || !(await this.goesOn(this))) return this.tried.get(key);
    const trial = await this.trials.at(positions, this.watches);
    this.tried.set(key, trial);
    if (trial?.isSafe && (!this.best || isBetter(trial, this.best))) this.best = trial;
    return trial;
  }

  /** Measures and descends from a setting until nothing more is gained. */
  private async pursue(start: readonly number[]): Promise<void> {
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
    return [...this.tried.values()]
      .slice(skipped)
      .reduce<Trial | undefined>(
        (nearest, trial) => (trial && (!nearest || isBetter(trial, nearest)) ? trial : nearest),
        undefined,
      );
  }

  private async probe(from: Trial, share: number): Promise<void> {
    for (const [index, knob] of this.trials.knobs.entries()) {
      const position = from.positions[index]!;
      for (const tried of [share, -share / 2]) {
        const there = nudged(knob, position, tried);
        const trial = there !== position && (await this.try(from.positions.with(index, there)));
        if (!trial) continue;
        this.response.measure(index, from, trial);
        break;
      }
    }
  }

  /** Follows the response, correcting it after every move, for as long as that gains. */
  private async descend(start: Trial): Promise<void> {
    let [from, trust] = [start, FIRST_TRUST];
    for (let misses = 0; misses < MISSES && from.loss > 0;) {
      let trial = await this.try(this.moveFrom(from, trust));
      if (trial === from) return;
      if (trial) this.response.learn(from, trial);
      if (trial && trial.loss >= from.loss) trial = await this.mend(from, trial);
      misses = trial && trial.loss < GAIN * from.loss ? 0 : misses + 1;
      if (!trial || trial.loss > from.loss) trust /= 3;
      else if (trial.loss < from.loss) [from, trust] = [trial, Math.min(2 * trust, 20)];
    }
  }

  /**
   * A coarse step may be right though the move that took it was worse. This holds such steps, and
   * lets the finer knobs make up for them.
   */
  private async mend(from: Trial, worse: Trial): Promise<Trial> {
    const { constraints, response, trials } = this;
    const isHeld = trials.knobs.map(
      ({ step, scale }, at) => step / scale > COARSE && worse.positions[at] !== from.positions[at],
    );
    if (!isHeld.includes(true) || !isHeld.includes(false)) return worse;
    const knobs = trials.knobs.map((knob, at) =>
      isHeld[at] ? { ...knob, least: worse.positions[at]!, most: worse.positions[at]! } : knob,
    );
    let best = worse;
    for (let count = 0; count < MENDS && best.loss > 0; count++) {
      const trial = await this.try(
        nextMove({ knobs, constraints, response, from: best, trust: FIRST_TRUST }),
      );
      if (!trial || trial.loss >= best.loss) break;
      response.learn(best, trial);
      best = trial;
    }
    return best;
  }

  /** Takes back as much of the change as the targets allow. */
  private async trim(origin: readonly number[]): Promise<void> {
    const { isCostly } = this;
    const { knobs } = this.trials;
    const limit = this.tried.size + (isCostly ? TRIMS.costly : TRIMS.cheap);
    const offer = async (positions: readonly number[]) => {
      const from = this.best!;
      if (this.tried.size >= limit || distanceOf(knobs, positions) > GAIN * from.distance) return;
      const trial = await this.try(positions);
      if (trial) this.response.learn(from, trial);
    };
    for (let round = 0; round < 2; round++) await offer(this.moveFrom(this.best!, FIRST_TRUST));
    for (const [index, home] of origin.entries()) {
      const positions = this.best!.positions.with(index, home);
      const expected = this.response.predict(this.best!, positions);
      if (expected.every((excess) => excess <= 0)) await offer(positions);
    }
    // A staircase hides its slack from any slope.
    for (let share = 0.5; !isCostly && share > 0.02; share /= 2)
      await offer(between(this.best!.positions, origin, share));
  }

  private moveFrom(from: Trial, trust: number): number[] {
    const { constraints, response } = this;
    return nextMove({ knobs: this.trials.knobs, constraints, response, from, trust });
  }
}

/** Losses within a thousandth of each other are alike, and then the smaller change wins. */
function isBetter(trial: Trial, rival: Trial): boolean {
  const isAlike = Math.abs(trial.loss - rival.loss) <= 1e-3 * Math.min(trial.loss, rival.loss);
  return isAlike ? trial.distance < rival.distance : trial.loss < rival.loss;
}

function between(from: readonly number[], to: readonly number[], share: number): number[] {
  return from.map((position, knob) => position + Math.round((to[knob]! - position) * share));
}
