import { useDeferredValue, useMemo } from "react";
import { batchOf, type Survey } from "../../core/analysis/index.ts";
import type { Project } from "../../core/project/index.ts";
import { runsIn, usePairedRuns } from "../preview/use-paired-runs.ts";

export interface ModeProps {
  readonly project: Project;
  readonly survey: Survey;
}

export type SurveyRuns = ReturnType<typeof useRuns>;

/** A survey's runs as they come in. */
export function useRuns({ project, survey }: ModeProps, details?: string) {
  const batch = useMemo(() => batchOf(survey, details), [survey, details]);
  const { paired: latest, ...trial } = usePairedRuns(project, batch);
  // Drawing many charts may lag behind the runs, and until it catches up they are not done.
  const paired = useDeferredValue(latest);
  const wasStale = useDeferredValue(trial.isStale);
  const seeds = runsIn(paired?.edited);
  return {
    ...trial,
    state: paired !== latest && trial.state === "done" ? "running" : trial.state,
    isStale: trial.isStale || wasStale,
    batch,
    /** How many seeds `edited` covers. */
    seeds,
    edited: paired?.edited.rows,
    // Only where edits have changed the rules. Counts are drawn, so the saved runs can stand beside
    // the edited ones only if they are as many.
    saved: runsIn(paired?.saved) === seeds ? paired?.saved?.rows : undefined,
  };
}
