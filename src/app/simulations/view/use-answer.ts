import { useEffect, useMemo, useState } from "react";
import { SURVEY_SEED } from "../../../core/analysis/index.ts";
import { type Batch, EXACT_ROWS, type Model } from "../../../core/model/index.ts";
import { usePairedRuns } from "../../preview/use-paired-runs.ts";
import type { Setup } from "./setup.ts";

/** Exact odds come all at once. If they take longer than this, a small sample stands in for them. */
const STAND_IN_AFTER_MS = 50;
const STAND_IN_RUNS = 1000;

/** Whether a condition has held for `STAND_IN_AFTER_MS`. */
function useHasLasted(holds: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(holds), holds ? STAND_IN_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && hasLasted;
}

/** The runs or the exact odds that were asked for, and the best that can be shown so far. */
export function useAnswer({ project, model, inputs }: Setup<Model>, asked: number | "exact") {
  const [batch, sample] = useMemo((): [Batch, Batch] => {
    const runs = { model: model.name, cases: [inputs], seed: SURVEY_SEED, seeds: STAND_IN_RUNS };
    if (asked === "exact") return [{ ...runs, seed: "", seeds: 1, details: EXACT_ROWS }, runs];
    const sampled = { ...runs, seeds: asked };
    return [sampled, sampled];
  }, [model.name, inputs, asked]);
  // The sample is asked for first, so that it is not queued behind the odds.
  const standIn = usePairedRuns(project, sample);
  const trial = usePairedRuns(project, batch);
  const isLate = useHasLasted(asked === "exact" && trial.isStale);
  const { paired, isStale } = isLate && !standIn.isStale ? standIn : trial;
  return { batch, trial, paired, isStale };
}
