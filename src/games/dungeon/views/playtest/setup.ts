import { useCallback, useMemo } from "react";
import { useInputReader, useSeed } from "../../../../app/preview/use-model.ts";
import { useParameter } from "../../../../app/state/address.ts";
import { useOutcome } from "../../../../app/state/use-outcome.ts";
import type { Batch, Inputs } from "../../../../core/model/index.ts";
import type { Project } from "../../../../core/project/index.ts";
import { blamingAddress } from "../../../../core/share/index.ts";
import { squadChoiceOf } from "../../playtest/inputs.ts";
import { playtestModel, type PreparedPlaytests } from "../../playtest/playtest-model.ts";
import type { Member } from "../../playtest/rules/heroes.ts";

export const RUN_COUNTS = [200, 1000, 5000, 20_000];
const USUAL_RUNS = 1000;

/** What every mode of the view starts from. */
export interface Setup {
  readonly project: Project;
  readonly prepared: PreparedPlaytests;
  readonly inputs: Inputs;
  /** The squad, with any stand-in. */
  readonly members: readonly Member[];
  readonly seed: string;
  /** Runs for one result. Modes that show many results give each a share of this. */
  readonly runs: number;
}

export function useRunCount(): number {
  const asked = Number(useParameter("runs"));
  return RUN_COUNTS.includes(asked) ? asked : USUAL_RUNS;
}

export function useSetup(project: Project) {
  const readInputs = useInputReader(playtestModel);
  const seed = useSeed();
  const runs = useRunCount();
  const read = useCallback(
    (current: Project): Setup => {
      const prepared = current.prepare(playtestModel);
      const inputs = readInputs(current);
      const { members } = blamingAddress(() => squadChoiceOf(prepared.book, inputs));
      return { project: current, prepared, inputs, members, seed, runs };
    },
    [readInputs, seed, runs],
  );
  return useOutcome(project, read);
}

export function playtestsOf(cases: readonly Inputs[], seed: string, seeds: number): Batch {
  return { model: playtestModel.name, cases, seed, seeds };
}

/** The view's own inputs on many seeds, as a batch that keeps its identity. */
export function usePlaytests({ inputs, seed, runs }: Setup, details?: string): Batch {
  return useMemo(
    () => ({ ...playtestsOf([inputs], seed, runs), details }),
    [inputs, seed, runs, details],
  );
}
