import { useMemo } from "react";
import { useBatch } from "../../../../app/state/use-batch.ts";
import { useChoice } from "../../../../app/state/use-choice.ts";
import { valuesIn } from "../../../../core/analysis/index.ts";
import { type Notable, notableSeeds } from "../../analyses/notable-runs.ts";
import { type Setup, usePlaytests } from "./setup.ts";

const RUNS = [
  { value: "seed", label: "This seed" },
  { value: "worst", label: "Worst" },
  { value: "loss", label: "Typical loss" },
  { value: "typical", label: "Typical run" },
  { value: "best", label: "Best" },
] as const satisfies readonly { value: Notable | "seed"; label: string }[];

/** The run that the replay shows. One that is picked from the results has no seed until they come. */
export function useReplayed(setup: Setup) {
  const { project, seed } = setup;
  const [{ value: run }, choices] = useChoice("replay", RUNS);
  const batch = usePlaytests(setup);
  const { outcome } = useBatch(project, run === "seed" ? undefined : batch);
  const rows = outcome.status === "ready" ? outcome.value : undefined;
  const picked = useMemo(
    () => (run === "seed" ? seed : rows && notableSeeds({ batch, rows })[run]),
    [batch, rows, run, seed],
  );
  const lacksLoss = rows && run === "loss" && !valuesIn({ batch, rows }, "won").includes(0);
  return { choices, outcome, seed: picked, lacksLoss };
}
