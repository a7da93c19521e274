import { configEdits } from "../../project/edits.ts";
import type { Project } from "../../project/project.ts";
import { type StoredEdit, storeEdits } from "../../project/stored-edit.ts";
import { findNamed } from "../../table/names.ts";
import type { CellAddress } from "../../table/problem.ts";
import { ifSound, type Resolver } from "../impact/resolver.ts";
import { isFailing } from "../impact/shifts.ts";
import {
  type GroupVerdict,
  type Judgement,
  judgeTarget,
  targetName,
  type Verdict,
} from "../targets/verdicts.ts";
import { worstFirst } from "../targets/wording.ts";
import { editsFor, knobOf, valueOf } from "./knobs.ts";
import type { Search } from "./search.ts";
import type { Trials, Watch } from "./trials.ts";

/** How near its edge, in scales, a passing target must be to count as standing in the way. */
const PRESSED = 0.1;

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
  /** On seeds that the search never saw. Only a target on a study that the change reaches has one. */
  readonly fresh: Verdict | undefined;
  /** The groups that it was asked to bring in or to keep, and that are outside. */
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
export async function reportOn(ending: Ending, resolver: Resolver): Promise<Tuned> {
  const { trials, watches, search, positions, isStopped } = ending;
  const { project, knobs } = trials;
  const edits = editsFor(project, knobs, positions);
  const settings = knobs.map((knob, at): TunedCell => {
    const { cell, label, start } = knob;
    return { cell, label, before: start, after: valueOf(knob, positions[at]!) };
  });
  const cells = settings.filter((_, at) => positions[at] !== 0);
  const isTouched = ({ sources }: Watch) => cells.some(({ cell }) => sources.has(cell));
  async function judgeAll(version: Project, wanted: readonly Watch[]) {
    const judgements = new Map<Watch, Judgement | undefined>();
    for (const watch of wanted)
      judgements.set(
        watch,
        await ifSound(resolver, version, (now) => judgeTarget(now, watch.index)),
      );
    return judgements;
  }
  const tuned = project.apply(edits);
  const own = await judgeAll(tuned, watches.filter(isTouched));
  const sampled = watches.filter((watch) => isTouched(watch) && watch.sources.studies.length > 0);
  const fresh = await judgeAll(onFreshSeeds(tuned, sampled), sampled);

  const targets = watches.map((watch): TunedTarget => {
    const { index, start, constraints, isChosen } = watch;
    const after = own.has(watch) ? own.get(watch) : start;
    const minded = new Set(constraints.map(({ id }) => id));
    const missesIn = (judgement: Judgement | undefined, onFreshSeeds: boolean) =>
      worstFirst(judgement?.groups ?? [])
        .filter(({ id, verdict }) => isFailing(verdict) && (isChosen || minded.has(id)))
        .map((group) => ({ group, onFreshSeeds }));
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

function onFreshSeeds(project: Project, watches: readonly Watch[]): Project {
  const names = new Set(watches.flatMap(({ sources }) => sources.studies));
  const settings = [...names].map((name) => {
    const { path, value } = findNamed(project.config.studies, name)!;
    return [[...path, "seed"], `${value?.seed ?? ""} fresh`] as const;
  });
  return project.apply(configEdits(project, settings));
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
