import {
  configEdits,
  modelNamed,
  type Project,
  resolve,
  resolveOrUndefined,
  studyBatchOf,
} from "../../project/index.ts";
import { type CellAddress, Failure, findNamed } from "../../table/index.ts";
import { sampledStudies } from "../statistics/index.ts";
import {
  fittedVariableOf,
  freeColumns,
  nudged,
  numberCells,
  projectAt,
  valueOf,
  type Variable,
  variableOf,
} from "../variables/index.ts";
import { evaluateQuantity, type Quantity, sourcesOfQuantity } from "./quantity.ts";
import { type Evaluation, hasMoved, type Shift, shiftsBetween } from "./shifts.ts";

/** Shares of a value. A small nudge to a study would be lost in its noise. */
export const NUDGES = { exact: 0.1, sampled: 0.35 };
const MAX_EVALUATIONS = 1500;
/** A study is cut down to about this many runs, since it is run again for every cell. */
const RUNS_A_NUDGE = { simulation: 5000, other: 300 };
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
  quantity: Quantity,
  onProgress?: (ranking: Ranking) => unknown,
): Promise<Ranking> {
  const { project, columns } = await resolve(start, (current) => setUp(current, quantity));
  const before = await resolve(project, (current) => evaluateQuantity(current, quantity));
  const [unjudged] = before.groups;
  if (unjudged?.problem && before.groups.every(({ problem }) => problem))
    throw new Failure([unjudged.problem]);
  const cellCount = columns.reduce((count, variables) => count + variables.length, 0);
  const nudge = before.seeds === undefined ? NUDGES.exact : NUDGES.sampled;
  const levers: Lever[] = [];
  const open: { variables: Variable[]; strength: number }[] = [];
  let [settled, evaluations] = [0, 0];
  const strengthOf = (shift: Shift) => Math.abs(shift.after - shift.before);
  const ranking = (): Ranking => ({
    levers: levers.toSorted((first, second) => strengthOf(second) - strengthOf(first)),
    unit: before.unit,
    cellCount,
    settled,
  });

  /**
   * Undefined where the nudge is refused or brings errors. Several cells move by unequal shares, from
   * the golden ratio's sequence, so that their effects don't cancel.
   */
  async function effectOf(variables: Variable[], share: number) {
    evaluations++;
    const positions = variables.map((variable, at) =>
      nudged(variable, 0, share * (1 + ((at * 0.618) % 1))),
    );
    const moved = await projectAt(project, variables, positions);
    const after =
      moved && (await resolveOrUndefined(moved, (now) => evaluateQuantity(now, quantity)));
    if (!after || errorsIn(after) > errorsIn(before)) return undefined;
    const shifts = shiftsBetween(before, after).filter(hasMoved);
    const [strongest] = shifts.sort((first, second) => strengthOf(second) - strengthOf(first));
    return { strongest, position: positions[0]! };
  }

  async function examine(rough: Variable[]): Promise<void> {
    // Asking the models takes time, so only a cell that is nudged alone is fitted to them.
    const variables =
      rough.length === 1
        ? [await resolve(project, () => fittedVariableOf(project, rough[0]!.cell))]
        : rough;
    const up = await effectOf(variables, nudge);
    // A rounded number may answer only one way. Trying both on a study would double its false alarms.
    const isDone = up?.strongest ?? (up && before.seeds !== undefined);
    const effect = isDone ? up : ((await effectOf(variables, -nudge)) ?? up);
    const shift = effect?.strongest;
    if (variables.length > 1 && (shift || !effect))
      open.push({ variables, strength: shift ? strengthOf(shift) : 0 });
    else settled += variables.length;
    const [variable] = variables;
    if (variable && variables.length === 1 && shift) {
      const { earlier: _earlier, later, ...figures } = shift;
      levers.push({
        ...figures,
        cell: variable.cell,
        label: variable.label,
        nudge: [variable.start, valueOf(variable, effect.position)],
        group: before.groups.length > 1 ? later.label : undefined,
      });
    }
    await onProgress?.(ranking());
  }

  for (const variables of columns) await examine(variables);
  while (open.length > 0 && evaluations < MAX_EVALUATIONS) {
    const { variables } = open.sort((first, second) => first.strength - second.strength).pop()!;
    const size = Math.ceil(variables.length / 6);
    for (let from = 0; from < variables.length; from += size)
      await examine(variables.slice(from, from + size));
  }
  return ranking();
}

function setUp(whole: Project, quantity: Quantity) {
  const sources = sourcesOfQuantity(whole, quantity);
  const fewerSeeds = sampledStudies(whole, sources).map((name) => {
    const { model, seeds, cases, details } = studyBatchOf(whole, name);
    const isQuick = modelNamed(whole, model).definition && details === undefined;
    const runs = RUNS_A_NUDGE[isQuick ? "simulation" : "other"];
    const enough = Math.max(FEWEST_SEEDS, Math.ceil(runs / cases.length));
    const { path } = findNamed(whole.config.studies, name)!;
    return [[...path, "seeds"], Math.min(seeds, enough)] as const;
  });
  const project = whole.apply(configEdits(whole, fewerSeeds));
  const columns = freeColumns(project, sources)
    .map((column) => numberCells(project, column).map((cell) => variableOf(project, cell)))
    .filter((variables) => variables.length > 0);
  return { project, columns };
}

function errorsIn({ groups }: Evaluation): number {
  return groups.filter(({ problem }) => problem).length;
}
