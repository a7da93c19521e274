import { type ReactNode, useMemo } from "react";
import { studyOf } from "../../core/analysis/index.ts";
import type { Model } from "../../core/model/index.ts";
import { countOf } from "../../core/text/index.ts";
import { showRun } from "../preview/show-run.ts";
import { TroubledRuns } from "../preview/troubled-runs.tsx";
import { CannotShow } from "../results/when-ready.tsx";
import { navigate } from "../state/address.ts";
import { gameTabs } from "../state/plugins.ts";
import { KeepButton } from "./keep-button.tsx";
import { type Picked, SeedTray } from "./seed-tray.tsx";
import { StatusLine } from "./status-line.tsx";
import type { ModeProps, SurveyRuns } from "./use-runs.ts";
import styles from "./survey.module.css";

interface ModeFrameProps extends ModeProps {
  readonly runs: SurveyRuns;
  /** Seeds to show below. */
  readonly picked?: Picked | undefined;
  /** How to read or use the mode. */
  readonly hint?: string;
  readonly children: ReactNode;
}

/** What the modes that read one batch share: its progress above, and a tray of seeds below. */
export function ModeFrame({ project, survey, runs, picked, hint, children }: ModeFrameProps) {
  const { batch, edited, state, share, outcome, isStale, setStopped } = runs;
  const troubled = useMemo(() => edited && { batch, rows: edited }, [batch, edited]);
  if (outcome.status === "failed")
    return <CannotShow subject="this survey" problems={outcome.problems} />;
  const seeds = countOf(isStale ? 0 : runs.seeds, "seed");
  const work = {
    isRunning: state === "running",
    isStopped: state === "stopped",
    stop: () => setStopped(true),
    restart: () => setStopped(false),
  };
  return (
    <>
      <StatusLine
        work={work}
        progress={{ label: seeds, share }}
        summary={work.isStopped ? `Stopped after ${seeds}` : seeds}
      >
        {state === "done" && hint && <p className={styles.hint}>{hint}</p>}
        <KeepButton survey={survey} study={studyOf(survey, { rows: batch.details })} />
      </StatusLine>
      {troubled && (
        <TroubledRuns model={survey.model} runs={troubled} onShowRun={runOpener(survey.model)} />
      )}
      <div className={styles.view} aria-busy={state === "running"} data-stale={isStale}>
        {children}
      </div>
      {picked && !isStale && (
        <SeedTray key={picked.title} project={project} survey={survey} picked={picked} />
      )}
    </>
  );
}

/** Undefined for a model that has no view of one run. */
function runOpener(model: Model) {
  const tab = gameTabs().find((each) => each.model === model);
  if (tab) return (seed: string) => navigate({ ...tab.runAddress, view: tab.name, seed });
  return (model.definition ?? model.code) && ((seed: string) => showRun(model, seed));
}
