import { summarise, type Summary } from "../../core/analysis/survey/summary.ts";
import { batchOf, type Survey } from "../../core/analysis/survey/survey.ts";
import { editsToSet } from "../../core/analysis/sweep/sweep.ts";
import type { Knob } from "../../core/analysis/variables/variable.ts";
import { measured } from "../../core/model/batch.ts";
import { inputsFor } from "../../core/project/studies/model-rules.ts";
import { peek } from "../../core/project/state/outcome.ts";
import type { Project } from "../../core/project/state/project.ts";
import { blamingAddress } from "../../core/share/address.ts";
import { Failure, type Problem } from "../../core/table/problem.ts";
import type { Work } from "../state/use-analysis.ts";

export interface ModelSweep {
  /** A cell, or an input's name. */
  readonly swept: Knob | string;
  readonly values: readonly (number | string)[];
}

/** By metric, so that another can be charted without running again. Empty where the rules were refused. */
export type Summaries = ReadonlyMap<string, Summary | undefined>;

export interface Swept {
  readonly sweep: ModelSweep;
  readonly edited: readonly Summaries[];
  readonly saved: readonly Summaries[];
  /** Why the first value that was refused was. */
  readonly problem: Problem | undefined;
}

/** Runs a survey at each value, on the same seeds. An input's sweep is then repeated on the saved rules. */
export function sweepRuns(survey: Survey, sweep: ModelSweep): Work<Swept> {
  const { swept, values } = sweep;
  return async (project, { signal, onProgress }) => {
    let result: Swept = { sweep, edited: [], saved: [], problem: undefined };

    async function summariesAt(side: Project, value: number | string): Promise<Summaries> {
      const isInput = typeof swept === "string";
      try {
        const given = isInput ? { ...survey.inputs, [swept]: value } : undefined;
        const inputs = given
          ? blamingAddress(() => inputsFor(side, survey.model, given))
          : survey.inputs;
        const batch = batchOf({ ...survey, inputs });
        const edits = isInput ? [] : editsToSet(side, swept, Number(value));
        const [swapped, { runtime }] = [side.apply(edits), side];
        const rows = await runtime.resolve(() => runtime.rowsOf(swapped, batch), { signal });
        return new Map(
          survey.model.metrics.map(({ name }) => [name, summarise(measured(rows, name))]),
        );
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (side === project) result = { ...result, problem: result.problem ?? error.problems[0] };
        return new Map();
      }
    }

    const rulesOf = (side: Project) => peek(() => side.prepare(survey.model));
    const isCompared = typeof swept === "string" && rulesOf(project) !== rulesOf(project.saved);
    for (const side of isCompared ? (["edited", "saved"] as const) : (["edited"] as const)) {
      for (const value of values) {
        const summaries = await summariesAt(side === "saved" ? project.saved : project, value);
        signal.throwIfAborted();
        onProgress((result = { ...result, [side]: [...result[side], summaries] }));
      }
    }
    return result;
  };
}
