import {
  configEdits,
  type Project,
  resolve,
  resolveOrUndefined,
  type StoredEdit,
  storeEdits,
  studyBatchOf,
} from "../../project/index.ts";
import { type CellAddress, findNamed } from "../../table/index.ts";
import { splitCall } from "../grouping/index.ts";
import { sampledStudies } from "../statistics/index.ts";
import {
  type GroupVerdict,
  isClose,
  isFailing,
  type Judgement,
  judgeTarget,
  targetName,
  type Verdict,
  worstFirst,
} from "../targets/index.ts";
import {
  type ColumnStep,
  editsFor,
  fittedVariableOf,
  valueOf,
  type Variable,
  variableOf,
} from "../variables/index.ts";
import type { Search } from "./search.ts";
import type { Goal } from "./trials.ts";

/** How near its edge, in scales, a passing target must be to count as an active constraint. */
const ACTIVE_MARGIN = 0.1;
/** An answer that is too close to call on fresh seeds is judged on this many times more of them. */
const MORE_SEEDS = [4, 16];

export interface TunedCell {
  readonly cell: CellAddress;
  readonly label: string;
  readonly before: number;
  readonly after: number;
}

interface Miss {
  readonly group: GroupVerdict;
  readonly onFreshSeeds: boolean;
  /** How far its value lies above that on the search's own seeds. */
  readonly bias: number;
}

export interface TunedTarget {
  readonly name: string;
  readonly index: number;
  readonly unit: string | undefined;
  readonly before: Verdict;
  readonly after: Verdict;
  /** On seeds that the search never saw. Only a target made from a study has one. */
  readonly fresh: Verdict | undefined;
  /** The chosen groups that were not shown to be inside, and the kept ones that now fail. */
  readonly misses: readonly Miss[];
  /** None of the free cells was seen to move those groups. */
  readonly isUnmoved: boolean;
}

/** A cell that would have gone further. */
interface HeldCell extends TunedCell {
  /** A bound of its column, or the request's own limit. */
  readonly end: "min" | "max" | "within";
}

export interface Tuned {
  /** Whether no target has misses. */
  readonly isReached: boolean;
  readonly isStopped: boolean;
  readonly evaluations: number;
  readonly cells: readonly TunedCell[];
  /** The proposal, with the cells of driven columns that follow. */
  readonly edits: readonly StoredEdit[];
  /** Those that were chosen, and the others that read a free cell. */
  readonly targets: readonly TunedTarget[];
  readonly heldBy: readonly HeldCell[];
  /** The names of passing targets that a further change would push out. */
  readonly opposedBy: readonly string[];
  /** After a miss, the columns that moved by larger steps than they have to. */
  readonly coarseSteps: readonly ColumnStep[];
  /** The steps that columns keep to, and that the answer had to leave. */
  readonly brokenSteps: readonly ColumnStep[];
}

/** Judges the answer afresh, as `balance check` would, and again on the other seeds that `salt` gives. */
export async function reportOn(
  search: Search,
  goals: readonly Goal[],
  positions: readonly number[],
  isStopped: boolean,
  salt: string,
): Promise<Tuned> {
  const { trials } = search;
  const { project, variables } = trials;
  const edits = await resolve(project, () => editsFor(project, variables, positions));
  const settings = variables.map((variable, at): TunedCell => {
    const { cell, label, start } = variable;
    return { cell, label, before: start, after: valueOf(variable, positions[at]!) };
  });
  const cells = settings.filter((_, at) => positions[at] !== 0);
  const isTouched = ({ sources }: Goal) => cells.some(({ cell }) => sources.has(cell));
  const tuned = project.apply(edits);
  const own = new Map<Goal, Judgement | undefined>();
  const fresh = new Map<Goal, Judgement | undefined>();
  for (const goal of goals) {
    const read = (now: Project) => judgeTarget(now, goal.index);
    own.set(goal, isTouched(goal) ? await resolveOrUndefined(tuned, read) : goal.start);
    const isInDoubt = isTouched(goal) || (goal.isChosen && goal.start.verdict === "close");
    if (isInDoubt && goal.start.seeds !== undefined)
      fresh.set(goal, await judgeOnFreshSeeds(tuned, goal, salt));
  }

  const targets = goals.map((goal): TunedTarget => {
    const { index, start } = goal;
    const after = own.get(goal);
    const missesIn = (judgement: Judgement | undefined, onFreshSeeds: boolean) =>
      missedGroups(goal, judgement, onFreshSeeds).map((group): Miss => {
        const ownValue = after?.groups.find(({ id }) => id === group.id)?.value ?? NaN;
        return { group, onFreshSeeds, bias: group.value - ownValue || 0 };
      });
    const misses = missesIn(after, false);
    const missed = new Set(misses.map(({ group }) => group.id));
    const isMoved = (at: number) =>
      missed.has(search.constraints[at]!.id) && search.jacobian.slopes.some((slopes) => slopes[at]);
    return {
      name: targetName(project.config.targets[index]!),
      index,
      unit: start.unit,
      before: start.verdict,
      after: after?.verdict ?? "error",
      fresh: fresh.has(goal) ? (fresh.get(goal)?.verdict ?? "error") : undefined,
      misses: misses.length > 0 ? misses : missesIn(fresh.get(goal), true),
      isUnmoved:
        !isStopped &&
        misses.length > 0 &&
        misses.every(({ group }) => start.groups.some((other) => isSameValue(group, other))) &&
        !constraintsOfGoal(search, goal).some(isMoved),
    };
  });
  const isReached = targets.every(
    ({ misses, before, after, fresh: other }) =>
      misses.length === 0 && (before === "error" || (after !== "error" && other !== "error")),
  );
  return {
    isReached,
    isStopped,
    evaluations: trials.count,
    cells,
    edits: storeEdits(project, edits),
    targets,
    brokenSteps: [],
    coarseSteps: isReached ? [] : await resolve(project, () => coarseStepsOf(project, variables)),
    ...(isReached ? { heldBy: [], opposedBy: [] } : obstaclesTo(search, positions, settings)),
  };
}

function coarseStepsOf(project: Project, variables: readonly Variable[]) {
  const coarse = variables
    .filter(({ cell, step }) => step > fittedVariableOf(project, cell).step)
    .map(({ cell: { table, column }, step }) => ({ table, column, step }));
  return [...new Map(coarse.map((each) => [`${each.table}\0${each.column}`, each])).values()];
}

function isSameValue(first: GroupVerdict, second: GroupVerdict): boolean {
  return first.id === second.id && Object.is(first.value, second.value);
}

/** On the search's own seeds a group need only pass. Fresh ones must show a chosen group inside. */
function missedGroups(goal: Goal, judgement: Judgement | undefined, onFreshSeeds: boolean) {
  const tracked = new Set(goal.constraints.map(({ id }) => id));
  return worstFirst(judgement?.groups ?? []).filter(({ id, verdict }) =>
    goal.isChosen
      ? isFailing(verdict) || (onFreshSeeds && verdict !== "inside")
      : isFailing(verdict) && tracked.has(id),
  );
}

async function judgeOnFreshSeeds(project: Project, goal: Goal, salt: string) {
  async function judgeOn(times: number) {
    const edits = await resolve(project, (now) => freshSeeds(now, goal, times, salt));
    return resolveOrUndefined(project.apply(edits), (now) => judgeTarget(now, goal.index));
  }
  let judgement = await judgeOn(1);
  // A total is another number on more seeds.
  const { value } = project.config.targets[goal.index]!.value!;
  const isTotal = /^(SUM|COUNT|ROWS)/.test(splitCall(value)?.aggregate ?? "");
  for (const times of isTotal ? [] : MORE_SEEDS) {
    const missed = missedGroups(goal, judgement, true);
    if (missed.length === 0 || !missed.every(({ verdict }) => isClose(verdict))) break;
    judgement = (await judgeOn(times)) ?? judgement;
  }
  return judgement;
}

function freshSeeds(project: Project, { sources }: Goal, times: number, salt: string) {
  const settings = sampledStudies(project, sources).flatMap((name) => {
    const { path, value } = findNamed(project.config.studies, name)!;
    return [
      [[...path, "seed"], `${value?.seed ?? ""} ${salt}`] as const,
      [[...path, "seeds"], times * studyBatchOf(project, name).seeds] as const,
    ];
  });
  return configEdits(project, settings);
}

/** The positions of one target's constraints among those of the search. */
function constraintsOfGoal({ goals }: Search, goal: Goal): number[] {
  const owners = goals.flatMap((each) => each.constraints.map(() => each));
  return [...owners.keys()].filter((at) => owners[at] === goal);
}

function obstaclesTo(search: Search, positions: readonly number[], settings: readonly TunedCell[]) {
  const { trials, constraints, jacobian, best } = search;
  const violations = best?.violations ?? [];
  // The way that each variable would have to go to bring the missed groups nearer: 1, -1 or 0.
  const directions = jacobian.slopes.map((slopes) =>
    Math.sign(
      violations.reduce((sum, violation, at) => sum - Math.max(0, violation) * slopes[at]!, 0),
    ),
  );
  const endOf = (variable: number) => (directions[variable]! > 0 ? "most" : "least");
  const isHeld = (at: number) => positions[at] === trials.variables[at]![endOf(at)];
  const heldBy = settings.flatMap((setting, variable): HeldCell[] => {
    if (!directions[variable] || !isHeld(variable)) return [];
    const own = variableOf(trials.project, setting.cell);
    const room = Math.abs(valueOf(own, own[endOf(variable)]) - setting.after);
    const end = directions[variable] > 0 ? "max" : "min";
    return [{ ...setting, end: room >= trials.variables[variable]!.step ? "within" : end }];
  });
  const opposes = (at: number) =>
    constraints[at]!.isKept &&
    jacobian.slopes.some((slopes, variable) => {
      const push = slopes[at]! * directions[variable]!;
      return push > 0 && !isHeld(variable) && violations[at]! + Math.max(push, ACTIVE_MARGIN) > 0;
    });
  const opposedBy = search.goals
    .filter((goal) => constraintsOfGoal(search, goal).some(opposes))
    .map(({ index }) => targetName(trials.project.config.targets[index]!));
  return { heldBy, opposedBy };
}
