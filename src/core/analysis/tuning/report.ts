import { configEdits } from "../../project/edits/edits.ts";
import { type Project, resolve, resolveOrUndefined } from "../../project/state/project.ts";
import { type StoredEdit, storeEdits } from "../../project/sync/stored-edit.ts";
import { studyBatchOf } from "../../project/studies/study-table.ts";
import { findNamed } from "../../table/names.ts";
import type { CellAddress } from "../../table/problem.ts";
import { splitCall } from "../grouping/measure.ts";
import {
  type GroupVerdict,
  isClose,
  isFailing,
  type Judgement,
  judgeTarget,
  targetName,
  type Verdict,
} from "../targets/verdicts.ts";
import { worstFirst } from "../targets/wording.ts";
import { editsFor, knobOf, valueOf } from "../variables/variable.ts";
import type { Search } from "./search.ts";
import type { Trials, Watch } from "./trials.ts";

/** How near its edge, in scales, a passing target must be to count as standing in the way. */
const PRESSED = 0.1;
/** An answer that is too close to call on fresh seeds is judged on this many times more of them. */
const MORE_SEEDS = [4, 16];

export interface TunedCell {
  readonly cell: CellAddress;
  readonly label: string;
  readonly before: number;
  readonly after: number;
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
  readonly misses: readonly { group: GroupVerdict; onFreshSeeds: boolean }[];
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
}

interface Ending {
  readonly trials: Trials;
  readonly watches: readonly Watch[];
  readonly search: Search;
  readonly positions: readonly number[];
  readonly isStopped: boolean;
}

/** Judges the answer afresh, as `balance check` would, and again on other seeds. */
export async function reportOn(ending: Ending): Promise<Tuned> {
  const { trials, watches, search, positions, isStopped } = ending;
  const { project, knobs } = trials;
  const edits = editsFor(project, knobs, positions);
  const settings = knobs.map((knob, at): TunedCell => {
    const { cell, label, start } = knob;
    return { cell, label, before: start, after: valueOf(knob, positions[at]!) };
  });
  const cells = settings.filter((_, at) => positions[at] !== 0);
  const isTouched = ({ sources }: Watch) => cells.some(({ cell }) => sources.has(cell));
  const tuned = project.apply(edits);
  const own = new Map<Watch, Judgement | undefined>();
  const fresh = new Map<Watch, Judgement | undefined>();
  for (const watch of watches) {
    const read = (now: Project) => judgeTarget(now, watch.index);
    own.set(watch, isTouched(watch) ? await resolveOrUndefined(tuned, read) : watch.start);
    const isInDoubt = isTouched(watch) || (watch.isChosen && watch.start.verdict === "close");
    if (isInDoubt && watch.sources.studies.length > 0)
      fresh.set(watch, await judgeOnFreshSeeds(tuned, watch));
  }

  const targets = watches.map((watch): TunedTarget => {
    const { index, start } = watch;
    const after = own.get(watch);
    const missesIn = (judgement: Judgement | undefined, onFreshSeeds: boolean) =>
      missedGroups(watch, judgement, onFreshSeeds).map((group) => ({ group, onFreshSeeds }));
    const misses = missesIn(after, false);
    const missed = new Set(misses.map(({ group }) => group.id));
    const isMoved = (at: number) =>
      missed.has(search.constraints[at]!.id) && search.response.slopes.some((slopes) => slopes[at]);
    return {
      name: targetName(project.config.targets[index]!),
      index,
      unit: start.unit,
      before: start.verdict,
      after: after?.verdict ?? "error",
      fresh: fresh.has(watch) ? (fresh.get(watch)?.verdict ?? "error") : undefined,
      misses: misses.length > 0 ? misses : missesIn(fresh.get(watch), true),
      isUnmoved:
        !isStopped &&
        misses.length > 0 &&
        misses.every(({ group }) => start.groups.some((other) => isSameValue(group, other))) &&
        !spanOf(search, watch).some(isMoved),
    };
  });
  const isReached = targets.every(
    ({ misses, before, after, fresh: other }) =>
      misses.length === 0 && (before === "error" || (after !== "error" && other !== "error")),
  );
  const obstacles = isReached ? { heldBy: [], opposedBy: [] } : obstaclesTo(ending, settings);
  return {
    isReached,
    isStopped,
    evaluations: trials.count,
    cells,
    edits: storeEdits(project, edits),
    targets,
    ...obstacles,
  };
}

function isSameValue(first: GroupVerdict, second: GroupVerdict): boolean {
  return first.id === second.id && Object.is(first.value, second.value);
}

/** On the search's own seeds a group need only pass. Fresh ones must show a chosen group inside. */
function missedGroups(watch: Watch, judgement: Judgement | undefined, onFreshSeeds: boolean) {
  const minded = new Set(watch.constraints.map(({ id }) => id));
  return worstFirst(judgement?.groups ?? []).filter(({ id, verdict }) =>
    watch.isChosen
      ? isFailing(verdict) || (onFreshSeeds && verdict !== "inside")
      : isFailing(verdict) && minded.has(id),
  );
}

async function judgeOnFreshSeeds(project: Project, watch: Watch) {
  async function judgeOn(times: number) {
    const edits = await resolve(project, (now) => freshSeeds(now, watch, times));
    return resolveOrUndefined(project.apply(edits), (now) => judgeTarget(now, watch.index));
  }
  let judgement = await judgeOn(1);
  // A total is another number on more seeds.
  const { value } = project.config.targets[watch.index]!.value!;
  const isTotal = /^(SUM|COUNT|ROWS)/.test(splitCall(value)?.aggregate ?? "");
  for (const times of isTotal ? [] : MORE_SEEDS) {
    const missed = missedGroups(watch, judgement, true);
    if (missed.length === 0 || !missed.every(({ verdict }) => isClose(verdict))) break;
    judgement = (await judgeOn(times)) ?? judgement;
  }
  return judgement;
}

function freshSeeds(project: Project, { sources }: Watch, times: number) {
  const settings = sources.studies.flatMap((name) => {
    const { path, value } = findNamed(project.config.studies, name)!;
    return [
      [[...path, "seed"], `${value?.seed ?? ""} fresh`] as const,
      [[...path, "seeds"], times * studyBatchOf(project, name).seeds] as const,
    ];
  });
  return configEdits(project, settings);
}

/** The positions of one target's constraints among those of the search. */
function spanOf({ watches }: Search, watch: Watch): number[] {
  const owners = watches.flatMap((each) => each.constraints.map(() => each));
  return [...owners.keys()].filter((at) => owners[at] === watch);
}

function obstaclesTo({ trials, search, positions }: Ending, settings: readonly TunedCell[]) {
  const { constraints, response, best } = search;
  const excesses = best?.excesses ?? [];
  // The way that each knob would have to go to bring the missed groups nearer: 1, -1 or 0.
  const wishes = response.slopes.map((slopes) =>
    Math.sign(excesses.reduce((sum, excess, at) => sum - Math.max(0, excess) * slopes[at]!, 0)),
  );
  const isHeld = (knob: number) =>
    positions[knob] === (wishes[knob]! > 0 ? trials.knobs[knob]!.most : trials.knobs[knob]!.least);
  const heldBy = settings.flatMap((setting, knob): HeldCell[] => {
    if (!wishes[knob] || !isHeld(knob)) return [];
    const own = knobOf(trials.project, setting.cell);
    const [end, bound] =
      wishes[knob] > 0 ? (["max", own.most] as const) : (["min", own.least] as const);
    const hasRoom = Math.abs(valueOf(own, bound) - setting.after) >= trials.knobs[knob]!.step;
    return [{ ...setting, end: hasRoom ? "within" : end }];
  });
  const opposes = (at: number) =>
    constraints[at]!.isKept &&
    response.slopes.some((slopes, knob) => {
      const push = slopes[at]! * wishes[knob]!;
      return push > 0 && !isHeld(knob) && excesses[at]! + Math.max(push, PRESSED) > 0;
    });
  const opposedBy = search.watches
    .filter((watch) => spanOf(search, watch).some(opposes))
    .map(({ index }) => targetName(trials.project.config.targets[index]!));
  return { heldBy, opposedBy };
}
