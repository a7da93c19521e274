import { compareNumbers, isError, quote } from "../../formula/coerce.ts";
import { type Declared, sound } from "../../project/config.ts";
import type { Project } from "../../project/project.ts";
import type { TargetDeclaration } from "../../project/schema/target.ts";
import { fail, type Problem } from "../../table/problem.ts";
import { everyRow, valueAt } from "../../table/vector.ts";
import type { Dropped } from "./grouping.ts";
import { type Interval, intervalsOf, sampleOf } from "./intervals.ts";
import { blankGroups, numberAt } from "./measure.ts";
import { derivedFrom } from "./request.ts";
import { type TargetRequest, targetValues } from "./target-values.ts";

/** From the worst. `close` is too close to call at this sample size; `error` has no value. */
export const VERDICTS = ["error", "outside", "close", "inside"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface GroupVerdict {
  /** Finds the same group in another version of the project. */
  readonly id: string;
  readonly label: string;
  readonly verdict: Verdict;
  /** NaN when there is a problem. */
  readonly value: number;
  readonly problem: Problem | undefined;
  /** Only a study's groups have one. */
  readonly interval: Interval | undefined;
  readonly min: number;
  readonly max: number;
  readonly rows: Int32Array;
}

export interface Judgement {
  /** That of its worst group. */
  readonly verdict: Verdict;
  readonly table: string;
  readonly unit: string | undefined;
  /** A study's sample size. */
  readonly seeds: number | undefined;
  readonly groups: readonly GroupVerdict[];
  /** How many more groups have only blanks, and so are not judged. */
  readonly blankCount: number;
  readonly dropped: Dropped | undefined;
}

export const judge = derivedFrom((project, request: TargetRequest): Judgement => {
  const { path, target } = request;
  const found = targetValues(project, request);
  const { groups, values, levels, measure, dropped } = found;
  const { table } = groups;
  const sample = sampleOf(project, table);
  // A blank in a table says that the value does not apply; in a study, that the runs went wrong.
  const blanks = sample ? new Set() : blankGroups(measure, found, project.catalog);
  const judged = everyRow(groups.count).filter(
    (group) => !blanks.has(group) && groups.rowsOf(group).length > 0,
  );
  if (judged.length === 0) {
    const { place, message } = dropped?.cause ?? {
      place: { config: path },
      message: `there are no rows of ${table} with a value to judge.`,
    };
    fail(place, message);
  }
  const intervals = sample ? intervalsOf(measure, found, sample, project.catalog) : [];

  function problemIn(group: number): Problem {
    const value = valueAt(values, group);
    const place = { config: [...path, "value"] };
    if (isError(value)) return { place: value.cell ?? place, message: value.cause };
    return { place, message: `it gave ${quote(value ?? "")} where a number is needed.` };
  }

  const verdicts = Array.from(judged, (group): GroupVerdict => {
    const value = numberAt(values, group);
    const [min, max] = [found.min[group]!, found.max[group]!];
    const own = levels.map((dimension) => dimension[group]!);
    const problem = Number.isNaN(value) ? problemIn(group) : undefined;
    const interval = problem ? undefined : intervals[group];
    const names = own.map(({ label, value: key }, index) =>
      typeof key !== "string" && label === String(key) ? `${target.by?.[index]} ${label}` : label,
    );
    return {
      id: JSON.stringify(own.map(({ key }) => key)),
      label: names.join(" · ") || "All rows",
      verdict: problem ? "error" : verdictOf(interval ?? { low: value, high: value }, min, max),
      rows: groups.rowsOf(group),
      value,
      problem,
      interval,
      min,
      max,
    };
  });
  return {
    verdict: VERDICTS.find((worst) => verdicts.some(({ verdict }) => verdict === worst))!,
    table,
    unit: target.unit ?? measure.unit,
    seeds: sample?.seeds,
    groups: verdicts,
    blankCount: blanks.size,
    dropped,
  };
});

export function judgeEntry(project: Project, declared: Declared<TargetDeclaration>): Judgement {
  return judge(project, { path: declared.path, target: sound(declared) });
}

/** The verdict on the target at this position in `workbench.json`. */
export function judgeTarget(project: Project, index: number): Judgement {
  return judgeEntry(project, project.config.targets[index]!);
}

/** A broken target goes by its position. */
export function targetName({ name, value }: Declared<TargetDeclaration>): string {
  return value?.name ?? `Target ${Number(name) + 1}`;
}

function verdictOf({ low, high }: Interval, min: number, max: number): Verdict {
  if (isBelow(high, min) || isBelow(max, low)) return "outside";
  return isBelow(low, min) || isBelow(max, high) ? "close" : "inside";
}

/** Forgives floating-point noise, as a formula's `<` does. */
function isBelow(first: number, second: number): boolean {
  return first < second && (!Number.isFinite(second - first) || compareNumbers(first, second) < 0);
}
