import { configEdits } from "../../project/edits/edits.ts";
import { peek } from "../../project/state/outcome.ts";
import { type Project, resolve, resolveOrUndefined } from "../../project/state/project.ts";
import { studyBatchOf } from "../../project/studies/study-table.ts";
import { findNamed } from "../../table/names.ts";
import type { CellAddress } from "../../table/problem.ts";
import {
  editsFor,
  fittedKnobOf,
  freeColumns,
  type Knob,
  knobOf,
  nudged,
  numberCells,
  valueOf,
} from "../variables/variable.ts";
import { hasMoved, type Shift, shiftsBetween } from "./shifts.ts";
import { readSubject, sourcesOfQuantity, type Quantity } from "./quantity.ts";

/** Shares of a value. A small nudge to a study would be lost in its noise. */
export const NUDGES = { exact: 0.1, sampled: 0.35 };
const MAX_EVALUATIONS = 1500;
/** A study is cut down to about this many runs, since it is run again for every cell. */
const RUNS_A_NUDGE = 300;
const FEWEST_SEEDS = 20;

/** What nudging one cell does to the number. */
export interface Lever extends Shift {
  readonly cell: CellAddress;
  readonly label: string;
  /** The cell's own value, before and after the nudge. */
  readonly nudge: readonly [number, number];
  /** The group that it moves furthest, if the number has several. */
  readonly group: string | undefined;
}

export interface Ranking {
  /** The strongest first. */
  readonly levers: readonly Lever[];
  readonly unit: string | undefined;
  readonly cellCount: number;
  /** The cells that have been ranked or ruled out. */
  readonly settled: number;
}

/**
 * Ranks the cells behind a number by what a nudge does to it. Whole columns are nudged first, and
 * those that matter are split, the strongest first, so that a long table costs few evaluations.
 */
export async function rankCells(
  start: Project,
  subject: Quantity,
  onProgress?: (ranking: Ranking) => unknown,
): Promise<Ranking> {
  const setup = await resolve(start, (current) => setUp(current, subject));
  const { project, columns } = setup;
  const before = await resolve(project, (current) => readSubject(current, subject));
  const cellCount = columns.reduce((count, knobs) => count + knobs.length, 0);
  const nudge = before.seeds === undefined ? NUDGES.exact : NUDGES.sampled;
  const levers: Lever[] = [];
  const open: { knobs: Knob[]; strength: number }[] = [];
  let [settled, evaluations] = [0, 0];
  const strengthOf = (shift: Shift) => Math.abs(shift.after - shift.before);
  const ranking = (): Ranking => ({
    levers: levers.toSorted((first, second) => strengthOf(second) - strengthOf(first)),
    unit: before.unit,
    cellCount,
    settled,
  });

  /** Undefined where the rules refuse the nudge. Several cells move unevenly, so that they don't cancel. */
  async function effectOf(knobs: Knob[], share: number) {
    evaluations++;
    const positions = knobs.map((knob, at) => nudged(knob, 0, share * (1 + ((at * 0.618) % 1))));
    const moved = peek(() => project.apply(editsFor(project, knobs, positions)));
    const after = moved && (await resolveOrUndefined(moved, (now) => readSubject(now, subject)));
    if (!after) return undefined;
    const shifts = shiftsBetween(before, after).filter(hasMoved);
    const [strongest] = shifts.sort((first, second) => strengthOf(second) - strengthOf(first));
    return { strongest, position: positions[0]! };
  }

  async function examine(rough: Knob[]): Promise<void> {
    // Asking the models takes time, so only a cell that is nudged alone is fitted to them.
    const knobs = rough.length === 1 ? [fittedKnobOf(project, rough[0]!.cell)] : rough;
    const up = await effectOf(knobs, nudge);
    // A rounded number may answer only one way. Trying both on a study would double its false alarms.
    const isDone = up?.strongest ?? (up && before.seeds !== undefined);
    const effect = isDone ? up : ((await effectOf(knobs, -nudge)) ?? up);
    const shift = effect?.strongest;
    if (knobs.length > 1 && (shift || !effect))
      open.push({ knobs, strength: shift ? strengthOf(shift) : 0 });
    else settled += knobs.length;
    const [knob] = knobs;
    if (knob && knobs.length === 1 && shift) {
      const { earlier: _earlier, later, ...figures } = shift;
      levers.push({
        ...figures,
        cell: knob.cell,
        label: knob.label,
        nudge: [knob.start, valueOf(knob, effect.position)],
        group: before.groups.length > 1 ? later.label : undefined,
      });
    }
    await onProgress?.(ranking());
  }

  for (const knobs of columns) await examine(knobs);
  while (open.length > 0 && evaluations < MAX_EVALUATIONS) {
    const { knobs } = open.sort((first, second) => first.strength - second.strength).pop()!;
    const size = Math.ceil(knobs.length / 6);
    for (let from = 0; from < knobs.length; from += size)
      await examine(knobs.slice(from, from + size));
  }
  return ranking();
}

function setUp(whole: Project, subject: Quantity) {
  const sources = sourcesOfQuantity(whole, subject);
  const fewerSeeds = sources.studies.map((name) => {
    const { seeds, cases } = studyBatchOf(whole, name);
    const enough = Math.max(FEWEST_SEEDS, Math.ceil(RUNS_A_NUDGE / cases.length));
    return [
      [...findNamed(whole.config.studies, name)!.path, "seeds"],
      Math.min(seeds, enough),
    ] as const;
  });
  const project = whole.apply(configEdits(whole, fewerSeeds));
  const columns = freeColumns(project, sources)
    .map((column) => numberCells(project, column).map((cell) => knobOf(project, cell)))
    .filter((knobs) => knobs.length > 0);
  return { project, columns };
}
