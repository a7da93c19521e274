import {
  distinctProblems,
  editedTables,
  type Project,
  resolveOrUndefined,
  validOrThrow,
} from "../../project/index.ts";
import { findNamed, type Problem } from "../../table/index.ts";
import {
  type GroupVerdict,
  isFailing,
  targetName,
  type Verdict,
  VERDICTS,
} from "../targets/index.ts";
import {
  type ColumnShift,
  columnShifts,
  isUntouched,
  runProblemsAfter,
  type Sides,
} from "./column-shifts.ts";
import {
  type Evaluation,
  evaluationOf,
  hasMoved,
  type Shift,
  shiftsBetween,
  sizeOfShift,
} from "./shifts.ts";

/** A verdict before and after a change. A new target or group has no earlier one. */
export type Turn = readonly [before: Verdict | undefined, after: Verdict];

/** A group whose verdict changed, whose value moved by more than noise, or that is new and not inside. */
interface MovedGroup extends Shift, Pick<GroupVerdict, "label" | "min" | "max"> {
  /** A new group also has NaN for its earlier value. */
  readonly verdicts: Turn;
}

export interface TargetImpact {
  readonly name: string;
  /** Its position in the later `workbench.json`. */
  readonly index: number;
  readonly unit: string | undefined;
  readonly verdicts: Turn;
  readonly groupCount: number;
  /** Changed verdicts first, and then the largest moves. */
  readonly groups: readonly MovedGroup[];
}

/** What changed between two versions of a project, the most pressing first. */
export interface Impact {
  readonly targets: readonly TargetImpact[];
  readonly shifts: readonly ColumnShift[];
  /** The runs that fail or stall after the change, in the studies that it reaches. */
  readonly runProblems: readonly Problem[];
  /** Less than 1 while there is more to come. */
  readonly share: number;
}

/** Compares every target and computed column. Studies come last, and the rest is reported first. */
export async function impactOf(
  sides: Sides,
  onProgress?: (impact: Impact) => unknown,
): Promise<Impact> {
  const { directory, config } = sides.after;
  const targets: TargetImpact[] = [];
  const shifts: ColumnShift[] = [];
  const runProblems: Problem[] = [];
  const computed = withComputedColumns(sides.after);
  const targetTables = config.targets.map(
    ({ value }) => findNamed(directory, value?.of ?? "") ?? directory[0],
  );
  const impact = (share: number): Impact => ({
    targets: targets.toSorted((first, second) => urgencyOf(second) - urgencyOf(first)),
    shifts: shifts.toSorted((first, second) => second.size - first.size),
    runProblems: distinctProblems(runProblems),
    share,
  });
  for (const [position, table] of directory.entries()) {
    if (table.kind === "study") await onProgress?.(impact(position / directory.length));
    for (const index of config.targets.keys())
      if (targetTables[index] === table) targets.push(...(await targetImpact(sides, index)));
    if (table.kind !== "table" || computed.has(table.name))
      shifts.push(...(await columnShifts(sides, table.name)));
    if (table.kind === "study") runProblems.push(...(await runProblemsAfter(sides, table.name)));
  }
  return impact(1);
}

/** Known without reading the tables, which may be large files that nothing needs. */
function withComputedColumns(project: Project): Set<string> {
  const following = [...editedTables(project)].filter(([, { source }]) => source.inputsOf);
  const computed = project.config.tables.filter(({ value }) =>
    Object.values(value?.columns ?? {}).some(({ formula }) => formula !== undefined),
  );
  return new Set([...computed.map(({ name }) => name), ...following.map(([name]) => name)]);
}

async function targetImpact(sides: Sides, index: number): Promise<TargetImpact[]> {
  const entry = sides.after.config.targets[index]!;
  const { value: target } = entry;
  if (target && (await isUntouched(sides, () => [{ target }]))) return [];
  const name = targetName(entry);
  const withSameName = ({ config }: Project) =>
    config.targets.filter((other) => targetName(other) === name);
  const earlierEntry = withSameName(sides.before)[withSameName(sides.after).indexOf(entry)];
  const read = (side: Project, declared: typeof entry) =>
    resolveOrUndefined(side, (project) =>
      evaluationOf(project, { path: declared.path, target: validOrThrow(declared) }),
    );
  const before = earlierEntry && (await read(sides.before, earlierEntry));
  const after = await read(sides.after, entry);
  const verdicts: Turn = [earlierEntry && (before?.verdict ?? "error"), after?.verdict ?? "error"];
  const groups = (before && after ? shiftsBetween(before, after) : [])
    .filter((shift) => shift.earlier.verdict !== shift.later.verdict || hasMoved(shift))
    .map(({ earlier, later: { label, min, max, verdict }, ...shift }): MovedGroup => {
      return { ...shift, label, min, max, verdicts: [earlier.verdict, verdict] };
    })
    .filter((group) => hasMoved(group) || group.verdicts.some((each) => each && isFailing(each)))
    .concat(before && after ? newGroups(before, after) : [])
    .sort((first, second) => weightOf(second) - weightOf(first));
  const hasTurned = verdicts[0] === undefined || isFailing(verdicts[0]) !== isFailing(verdicts[1]);
  if (groups.length === 0 && !hasTurned) return [];
  const groupCount = after?.groups.length ?? 0;
  return [{ name, index, unit: after?.unit, verdicts, groupCount, groups }];
}

function newGroups(before: Evaluation, after: Evaluation): MovedGroup[] {
  const known = new Set(before.groups.map(({ id }) => id));
  return after.groups
    .filter(({ id, verdict }) => !known.has(id) && verdict !== "inside")
    .map(({ label, min, max, value, verdict }) => {
      const shift = { before: NaN, after: value, interval: undefined, seeds: after.seeds };
      return { ...shift, label, min, max, verdicts: [undefined, verdict] };
    });
}

/** Ranks a change of verdict: now failing, worse, better, none. Ranks are 2 apart, as a shift's size adds up to 1. */
function rankOfTurn([before, after]: Turn): number {
  const fall = VERDICTS.indexOf(before ?? "inside") - VERDICTS.indexOf(after);
  return fall > 0 && isFailing(after) ? 6 : fall > 0 ? 4 : fall < 0 ? 2 : 0;
}

function weightOf(group: MovedGroup): number {
  return rankOfTurn(group.verdicts) + sizeOfShift(group);
}

function urgencyOf({ verdicts, groups: [first] }: TargetImpact): number {
  return 10 * rankOfTurn(verdicts) + (first ? weightOf(first) : 0);
}
