import {
  type Project,
  resolve,
  resolveOrUndefined,
  sourcesOf,
  validOrThrow,
} from "../../project/index.ts";
import { type CellAddress, fail } from "../../table/index.ts";
import { isFailing } from "../targets/index.ts";
import {
  type ColumnStep,
  fittedVariableOf,
  inSteps,
  isMultiple,
  movableAmong,
} from "../variables/index.ts";
import { constraintsOf } from "./constraints.ts";
import { judgeRows } from "./judged-rows.ts";
import { reportOn, type Tuned } from "./report.ts";
import { Search } from "./search.ts";
import { type Goal, Trials } from "./trials.ts";

const MAX_FREE_CELLS = 200;

export interface TuneRequest {
  /** Positions in `workbench.json` of the targets to bring into their bands. */
  readonly targets: readonly number[];
  /** Numbers in columns for which `whyFixed` has no answer. */
  readonly cells: readonly CellAddress[];
  /** No cell moves by more than this share of its value. */
  readonly within?: number;
  /** For columns that are to move by another step than their own. 0 asks for the finest. */
  readonly steps?: readonly ColumnStep[];
  /** The search ends at its best so far after this many. */
  readonly evaluations?: number;
}

export interface TuneProgress {
  readonly stage: "searching" | "trimming" | "checking";
  readonly evaluations: number;
  /** How much of the way to the bands the best so far has come, from 0 to 1. */
  readonly share: number;
}

/** Called before each evaluation. False stops the search at its best so far, which is still checked. */
type TuneListener = (progress: TuneProgress) => boolean | Promise<boolean>;

/**
 * Looks for a small change that brings targets into their bands and keeps the passing ones there.
 * A step that was only read from a column's values gives way to a finer one if that alone gets there.
 */
export async function tune(
  project: Project,
  request: TuneRequest,
  onProgress: TuneListener = () => true,
): Promise<Tuned> {
  const first = await tuneOnSeeds(project, request, onProgress);
  const { steps: asked = [] } = request;
  const inferred = first.coarseSteps.filter(
    ({ table, column }) => !asked.some((each) => each.table === table && each.column === column),
  );
  let latest = first;
  for (const finer of finerSteps(inferred)) {
    if (latest.isStopped) break;
    const next = { ...request, steps: [...asked, ...finer] };
    latest = await searchAgain(latest, next, onProgress, (rest, listener) =>
      tuneOnSeeds(project, rest, listener),
    );
    if (latest.isReached) return { ...latest, brokenSteps: brokenBy(latest, inferred) };
  }
  const coarseSteps = first.coarseSteps.filter((each) => !inferred.includes(each));
  return { ...first, evaluations: latest.evaluations, coarseSteps };
}

/** Where only fresh seeds find fault with an answer, searches once more, allowing for what they showed. */
async function tuneOnSeeds(project: Project, request: TuneRequest, onProgress: TuneListener) {
  const first = await tuneOnce(project, request, onProgress);
  const misses = first.targets.flatMap((target) => target.misses);
  if (first.isStopped || misses.length === 0 || !misses.every(({ bias }) => bias)) return first;
  const second = await searchAgain(first, request, onProgress, (rest, listener) =>
    tuneOnce(project, rest, listener, first),
  );
  return second.isReached ? second : { ...first, evaluations: second.evaluations };
}

/** Makes a further search, whose evaluations count on from an earlier one's. */
async function searchAgain(
  { evaluations: spent }: Tuned,
  request: TuneRequest,
  onProgress: TuneListener,
  search: (rest: TuneRequest, listener: TuneListener) => Promise<Tuned>,
): Promise<Tuned> {
  const tuned = await search(
    { ...request, evaluations: request.evaluations && request.evaluations - spent },
    (progress) => onProgress({ ...progress, evaluations: spent + progress.evaluations }),
  );
  return { ...tuned, evaluations: spent + tuned.evaluations };
}

/** What to try in place of these steps: multiples of 5, and then the finest there is. */
function finerSteps(coarse: readonly ColumnStep[]): ColumnStep[][] {
  if (coarse.length === 0) return [];
  const at = (step: number) => coarse.map((each) => ({ ...each, step: Math.min(step, each.step) }));
  return coarse.some(({ step }) => step > 5) ? [at(5), at(0)] : [at(0)];
}

function brokenBy({ cells }: Tuned, steps: readonly ColumnStep[]): ColumnStep[] {
  return steps.filter(({ table, column, step }) =>
    cells.some(
      ({ cell, after }) =>
        cell.table === table && cell.column === column && !isMultiple(after, step),
    ),
  );
}

async function tuneOnce(
  project: Project,
  request: TuneRequest,
  onProgress: TuneListener,
  earlier?: Tuned,
) {
  const { variables, tracked } = await resolve(project, () => setUp(project, request));
  const goals: Goal[] = [];
  for (const target of tracked) {
    const read = (current: Project) => judgeRows(current, target.index);
    const judgement = target.isChosen
      ? await resolve(project, read)
      : await resolveOrUndefined(project, read);
    if (!judgement) continue;
    // A passing target that none of the cells can move is not the tuner's to prove.
    const isMovable = variables.some(({ cell }) => target.sources.has(cell));
    const isChosen = target.isChosen && (isMovable || isFailing(judgement.verdict));
    const misses = earlier?.targets.find(({ index }) => index === target.index)?.misses;
    const biasOf = (id: string) => misses?.find(({ group }) => group.id === id)?.bias ?? 0;
    const constraints = constraintsOf(judgement, isChosen, biasOf);
    goals.push({ ...target, isChosen, start: judgement, constraints });
  }

  const trials = new Trials(project, variables);
  const budget = request.evaluations ?? 100 + 20 * variables.length;
  const origin = variables.map(() => 0);
  const firstLoss = (await trials.at(origin, goals))?.loss ?? 0;
  let isStopped = false;
  async function shouldContinue({ best }: Search): Promise<boolean> {
    const share = best && firstLoss > 0 ? Math.max(0, 1 - Math.sqrt(best.loss / firstLoss)) : 0;
    const stage = share === 1 ? "trimming" : "searching";
    isStopped ||=
      trials.count >= budget || !(await onProgress({ stage, evaluations: trials.count, share }));
    return !isStopped;
  }

  // A study that passes is left out of the search until an answer is found to break it.
  const isSearchedAtOnce = ({ sources, constraints }: Goal) =>
    sources.studies.length === 0 || constraints.some(({ isKept }) => !isKept);
  let search = new Search(trials, goals.filter(isSearchedAtOnce), shouldContinue);
  let positions: readonly number[] = origin;
  for (let isSettled = firstLoss === 0; !isSettled;) {
    await search.run();
    positions = search.best?.positions ?? origin;
    if (!trials.refusesNewProblems && (await trials.bringsProblem(positions))) {
      trials.refusesNewProblems = true;
      search = new Search(trials, search.goals, shouldContinue);
      continue;
    }
    const broken: Goal[] = [];
    for (const goal of goals) if (!(await trials.at(positions, [goal]))?.isSafe) broken.push(goal);
    isSettled = broken.every((goal) => search.goals.includes(goal)) || isStopped;
    if (!isSettled) search = new Search(trials, [...search.goals, ...broken], shouldContinue);
    else if (broken.length > 0) positions = await retreat(trials, goals, positions);
  }

  await onProgress({ stage: "checking", evaluations: trials.count, share: 1 });
  // Seeds that have corrected the search are no longer fresh.
  return reportOn(search, goals, positions, isStopped, earlier ? "fresh again" : "fresh");
}

/** With no time left to search, goes back toward the start until nothing is broken. */
async function retreat(trials: Trials, goals: readonly Goal[], unsafe: readonly number[]) {
  const search = new Search(trials, goals, async () => true);
  const origin = unsafe.map(() => 0);
  await search.bisect(origin, unsafe);
  return search.best?.positions ?? origin;
}

/** The cells that a chosen target reads, and the targets that are chosen or that read one of them. */
function setUp(project: Project, { targets, cells, within, steps = [] }: TuneRequest) {
  const all = project.config.targets.flatMap((entry, index) => {
    const isChosen = targets.includes(index);
    const target = isChosen ? validOrThrow(entry) : entry.value;
    return target ? [{ index, isChosen, sources: sourcesOf(project, [{ target }]) }] : [];
  });
  const keyOf = ({ table, column, row }: CellAddress) => JSON.stringify([table, column, row]);
  const useful = [...new Map(cells.map((cell) => [keyOf(cell), cell])).values()].filter((cell) =>
    all.some(({ isChosen, sources }) => isChosen && sources.has(cell)),
  );
  if (useful.length > MAX_FREE_CELLS) {
    const message = `${useful.length} free cells is past the limit of ${MAX_FREE_CELLS}. Choose fewer rows or columns.`;
    fail({ table: useful[0]!.table }, message);
  }
  const askedStep = (cell: CellAddress) =>
    steps.find(({ table, column }) => table === cell.table && column === cell.column)?.step;
  const fitted = useful
    .map((cell) => inSteps(project, fittedVariableOf(project, cell, within), askedStep(cell)))
    .filter(({ least, most }) => least <= most);
  const variables = movableAmong(project, fitted);
  const tracked = all.filter(
    ({ isChosen, sources }) => isChosen || variables.some(({ cell }) => sources.has(cell)),
  );
  return { variables, tracked };
}
