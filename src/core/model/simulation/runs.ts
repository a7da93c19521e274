import { countBefore, isError } from "../../formula/index.ts";
import { Seeds } from "../../random/index.ts";
import { Failure, fingerprintOf, once, type Plain, valueAt, valueText } from "../../table/index.ts";
import { denoise } from "../../text/index.ts";
import { BadInput } from "../inputs.ts";
import { FINGERPRINT_DIGITS, type Run, type RunColumns } from "../model.ts";
import type { SimulationCase } from "./evaluate-line.ts";
import { exactOutcomes } from "./exact.ts";
import { sampleRuns } from "./sample.ts";
import { stepRows } from "./step-rows.ts";

/** The kinds of detail row: one for each step of each run, and one for each exact outcome. */
export const STEP_ROWS = "steps";
export const EXACT_ROWS = "outcomes";

/** Bounds the rows that are held for the steps of some runs in full. */
const STEPS_AT_ONCE = 250_000;
const MOST_AT_ONCE = 1024;

export function columnsOf(simulation: SimulationCase, seeds: Seeds, details?: string): RunColumns {
  if (details === undefined) return sampleRuns(simulation, seeds);
  if (details === STEP_ROWS) return stepRows(simulation, seeds);
  if (details === EXACT_ROWS) return exactOutcomes(simulation);
  throw new BadInput(`there are no rows named ${details}. There are ${STEP_ROWS}, ${EXACT_ROWS}.`);
}

type Row = Record<string, Plain>;

/** Gives the rows of the seed at an index, as records. */
function rowsBySeed({ columns, seedOfRow }: RunColumns): (index: number) => Row[] {
  const named = [...columns];
  const recordAt = (row: number): Row =>
    Object.fromEntries(
      named.map(([name, values]) => {
        const value = valueAt(values, row);
        return [name, isError(value) ? null : value];
      }),
    );
  if (!seedOfRow) return (index) => [recordAt(index)];
  return (index) => {
    const first = countBefore(seedOfRow.length, (row) => seedOfRow[row]! < index);
    const end = countBefore(seedOfRow.length, (row) => seedOfRow[row]! <= index);
    return Array.from({ length: end - first }, (_, at) => recordAt(first + at));
  };
}

function stepText({ step, stalled: _stalled, ...values }: Row): string {
  const shown = Object.entries(values).map(
    ([name, value]) => `${name} ${valueText(typeof value === "number" ? denoise(value) : value)}`,
  );
  return `Step ${step}: ${shown.join(", ")}`;
}

/** Some runs in full. Their steps are made again, for all of them, if those of one are wanted. */
export function runsOf(simulation: SimulationCase, seeds: Seeds): (Run | Failure)[] {
  const results = columnsOf(simulation, seeds);
  const resultsOf = rowsBySeed(results);
  const allSteps = once(() => rowsBySeed(stepRows(simulation, seeds)));
  const hasSteps = simulation.plan.lines.step.length > 0;
  return Array.from(seeds, (seed, index) => {
    const problem = results.failures?.get(index);
    if (problem) return new Failure([problem]);
    const metrics = resultsOf(index)[0]!;
    const rounded = Object.values(metrics).map((value) =>
      typeof value === "number" ? value.toPrecision(FINGERPRINT_DIGITS) : value,
    );
    const steps = () => (hasSteps ? allSteps()(index) : []);
    return {
      seed,
      fingerprint: fingerprintOf(rounded),
      metrics,
      details: (kind) =>
        kind === STEP_ROWS ? steps() : rowsBySeed(columnsOf(simulation, new Seeds(seed), kind))(0),
      toJson: () => ({ steps: steps() }),
      toText: () => steps().map(stepText).join("\n"),
    };
  });
}

/** Each seed's run in full, made some at a time. */
export function* eachRun(simulation: SimulationCase, seeds: Seeds): Generator<Run | Failure> {
  const size = Math.min(MOST_AT_ONCE, Math.ceil(STEPS_AT_ONCE / simulation.plan.maxSteps));
  for (let first = 0; first < seeds.length; first += size)
    yield* runsOf(simulation, seeds.slice(first, first + size));
}
