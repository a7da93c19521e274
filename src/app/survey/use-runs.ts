import { useDeferredValue, useMemo, useState } from "react";
import { batchOf, type Survey } from "../../core/analysis/survey/survey.ts";
import type { Batch, BatchRows } from "../../core/project/batch.ts";
import { ifReady } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import type { Problem } from "../../core/table/problem.ts";
import { useBatch } from "../state/use-outcome.ts";

export interface ModeProps {
  readonly project: Project;
  readonly survey: Survey;
}

export interface SurveyRuns {
  readonly batch: Batch;
  readonly edited: BatchRows | undefined;
  /** Only where edits have changed the model's rules, and once all of its runs are in. */
  readonly saved: BatchRows | undefined;
  /** How many seeds `edited` covers. */
  readonly seeds: number;
  readonly problems: readonly Problem[] | undefined;
  /** While runs are being made: how far they have come, on both sides together. */
  readonly share: number | undefined;
  readonly isStopped: boolean;
  readonly setStopped: (isStopped: boolean) => void;
}

/** A survey's runs as they come in. Stopping keeps those that there are, until rules or inputs change. */
export function useRuns({ project, survey }: ModeProps, details?: string): SurveyRuns {
  const batch = useMemo(() => batchOf(survey, details), [survey, details]);
  const [rules, savedRules] = [project, project.saved].map((side) =>
    ifReady(() => side.prepare(survey.model)),
  );
  const [halt, setHalt] = useState<{ batch: Batch; rules: unknown; rows: BatchRows | undefined }>();
  const isStopped = halt?.batch === batch && halt.rules === rules;
  const now = useBatch(project, isStopped ? undefined : batch);
  const isCompared = savedRules !== undefined && savedRules !== rules && !isStopped;
  const earlier = useBatch(project.saved, isCompared ? batch : undefined);

  const isSavedReady = earlier.outcome.status === "ready";
  const rows = isStopped ? halt.rows : now.rows;
  const isWhole = !isStopped && now.outcome.status === "ready";
  const latest = useMemo(
    // Counts are drawn, so the saved runs can stand beside the edited ones only when both are whole.
    () => ({ edited: rows, saved: isWhole && isSavedReady ? earlier.rows : undefined }),
    [rows, isWhole, isSavedReady, earlier.rows],
  );
  const { edited, saved } = useDeferredValue(latest);
  const isRunning = [now, earlier].some(({ outcome }) => outcome.status === "pending");
  return {
    batch,
    edited,
    saved,
    seeds: (edited?.runOfRow.at(-1) ?? -1) + 1,
    problems: now.outcome.status === "failed" ? now.outcome.problems : undefined,
    share: isRunning ? (isCompared ? (now.share + earlier.share) / 2 : now.share) : undefined,
    isStopped,
    setStopped: (stops) => setHalt(stops ? { batch, rules, rows: now.rows } : undefined),
  };
}
