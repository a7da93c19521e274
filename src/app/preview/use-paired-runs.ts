import { useMemo, useState } from "react";
import type { Paired, BatchRuns } from "../../core/analysis/survey/paired-runs.ts";
import { type Batch, batchKey } from "../../core/model/batch.ts";
import type { Inputs, Prepared } from "../../core/model/model.ts";
import { modelNamed } from "../../core/project/studies/model-rules.ts";
import { type Outcome, peek } from "../../core/project/state/outcome.ts";
import type { Project } from "../../core/project/state/project.ts";
import { useBatch } from "../state/use-batch.ts";
import type { Setup } from "../../games/dungeon/views/playtest/setup.ts";

/** A batch on its way, for the edited rules and the saved ones. */
export interface PairedRuns {
  /** What there is to show. Just after a restart it is the last result, and `isStale`. */
  readonly paired: Paired | undefined;
  readonly isStale: boolean;
  readonly state: "running" | "stopped" | "done";
  /** From 0 to 1. */
  readonly share: number;
  readonly outcome: Outcome<unknown>;
  readonly setStopped: (isStopped: boolean) => void;
}

interface Moment {
  readonly key: string;
  readonly rules: Prepared | undefined;
}

/** Runs `batch`, which must be memoised. Stopping keeps what has come; any change starts again. */
export function usePairedRuns(project: Project, batch: Batch): PairedRuns {
  const model = modelNamed(project, batch.model);
  const [rules, savedRules] = [project, project.saved].map((side) =>
    peek(() => side.prepare(model)),
  );
  const key = useMemo(() => batchKey(batch), [batch]);
  const isNow = (moment: Moment | undefined) => moment?.key === key && moment.rules === rules;

  const [stop, setStop] = useState<Moment & { share: number }>();
  const isStopped = isNow(stop);
  if (stop && !isStopped) setStop(undefined);
  const hasSaved = savedRules !== undefined && savedRules !== rules;
  const edited = useBatch(project, isStopped ? undefined : batch);
  const saved = useBatch(project.saved, hasSaved && !isStopped ? batch : undefined);

  const [shown, setShown] = useState<Moment & { paired: Paired }>();
  const isNews =
    edited.rows !== shown?.paired.edited.rows || saved.rows !== shown?.paired.saved?.rows;
  if (edited.rows && edited.rows.runOfRow.length > 0 && isNews) {
    const paired = {
      edited: { batch, rows: edited.rows },
      saved: saved.rows && { batch, rows: saved.rows },
    };
    setShown({ key, rules, paired });
  }

  const waitsForSaved = saved.outcome.status === "pending";
  const isRunning = edited.outcome.status === "pending" || waitsForSaved;
  const share = waitsForSaved ? Math.min(edited.share, saved.share) : edited.share;
  const fits = shown?.paired.edited.batch.cases.length === batch.cases.length;
  return {
    paired: fits ? shown.paired : undefined,
    isStale: !isNow(shown),
    state: isStopped ? "stopped" : isRunning ? "running" : "done",
    share: stop?.share ?? share,
    outcome: edited.outcome,
    setStopped: (stops) => setStop(stops ? { key, rules, share } : undefined),
  };
}

export function runsIn(sample: BatchRuns | undefined): number {
  return (sample?.rows.runOfRow.at(-1) ?? -1) + 1;
}

/** The view's own inputs, played on many seeds. */
export function usePlaytests({ project, inputs, seed, runs }: Setup, details?: string): PairedRuns {
  const batch = useMemo(
    () => ({ ...playtestsOf([inputs], seed, runs), details }),
    [inputs, seed, runs, details],
  );
  return usePairedRuns(project, batch);
}

export function playtestsOf(cases: readonly Inputs[], seed: string, seeds: number): Batch {
  return { model: "playtest", cases, seed, seeds };
}
