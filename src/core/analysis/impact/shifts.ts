import { sampleStandardDeviation } from "simple-statistics";
import { writeName } from "../../formula/index.ts";
import type { Project } from "../../project/index.ts";
import { memoizedCatalog } from "../grouping/index.ts";
import {
  changeInterval,
  differs,
  type Interval,
  resampledValues,
  sampleOf,
  UNKNOWN,
} from "../statistics/index.ts";
import { judge, type Judgement, type TargetRequest, targetValues } from "../targets/index.ts";

/**
 * Widens a 95% interval to 99.5% (z = 2.81 / 1.96). Of a hundred unchanged numbers, five would
 * otherwise seem to have moved.
 */
const STRICTNESS = 1.43;

/** A judgement, with what it takes to tell a later change in it from noise. */
export interface Evaluation extends Judgement {
  /** For a study: each group's value on redrawn seeds, which are the same draws every time. */
  readonly redrawn?: readonly Float64Array[];
}

/** How one number differs between two versions of a project. */
export interface Shift {
  readonly before: number;
  readonly after: number;
  /** The 95% interval of the difference. A number that owes nothing to chance has none. */
  readonly interval: Interval | undefined;
  readonly seeds: number | undefined;
}

export function evaluationOf(project: Project, request: TargetRequest): Evaluation {
  const judgement = judge(project, request);
  const sample = sampleOf(project, request.target);
  if (!sample) return judgement;
  const { measure, groups } = targetValues(project, request);
  const draws = resampledValues(measure, groups, sample, memoizedCatalog(project.catalog));
  const redrawn = judgement.groups.map(({ position }) => draws[position] ?? new Float64Array());
  return { ...judgement, redrawn };
}

/** A request for a column's average, which has no band to meet. */
export function averageOf(table: string, column: string, skipsErrors = false): TargetRequest {
  const where = skipsErrors ? `NOT(ISERROR(${writeName(column)}))` : undefined;
  return {
    path: [],
    target: { name: column, of: table, value: column, where, min: -Number.MAX_VALUE },
  };
}

/** The groups that both sides have. Both are redrawn alike, so luck that they share cancels out. */
export function shiftsBetween(before: Evaluation, after: Evaluation) {
  const positions = new Map(before.groups.map(({ id }, position) => [id, position]));
  const seeds = before.seeds && after.seeds && Math.min(before.seeds, after.seeds);
  return after.groups.flatMap((later, position) => {
    const earlierPosition = positions.get(later.id) ?? -1;
    const earlier = before.groups[earlierPosition];
    if (!earlier) return [];
    const [first, second] = [before.redrawn?.[earlierPosition], after.redrawn?.[position]];
    const change = later.value - earlier.value;
    const interval =
      first && second && seeds ? pairedInterval(change, first, second, seeds) : undefined;
    return [{ before: earlier.value, after: later.value, interval, seeds, earlier, later }];
  });
}

function pairedInterval(change: number, before: Float64Array, after: Float64Array, seeds: number) {
  const changes = Array.from(after, (value, draw) => value - before[draw]!).filter(Number.isFinite);
  if (changes.length < 2) return UNKNOWN;
  const error = sampleStandardDeviation(changes) * Math.sqrt(seeds / (seeds - 1));
  return changeInterval(change, error, seeds);
}

/** Whether a number moved by more than noise, be it that of the seeds or of floating point. */
export function hasMoved({ before, after, interval }: Omit<Shift, "seeds">): boolean {
  if (!differs(before, after)) return false;
  return !interval || Math.abs(after - before) > (STRICTNESS * (interval.high - interval.low)) / 2;
}

/** From 0 for no change to 1 for a change from or to zero, or of sign. */
export function sizeOfShift({ before, after }: Pick<Shift, "before" | "after">): number {
  return Math.min(1, Math.abs(after - before) / Math.max(Math.abs(before), Math.abs(after))) || 0;
}
