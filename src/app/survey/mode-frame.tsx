import { BookmarkPlus, Play } from "lucide-react";
import type { ReactNode } from "react";
import { declareStudy, freeStudyName } from "../../core/analysis/survey/survey.ts";
import type { Model } from "../../core/models/model.ts";
import type { StudyDeclaration } from "../../core/project/schema/sheet.ts";
import { Activity } from "../impact/activity.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { commit } from "../state/history.ts";
import { notify } from "../state/notices.ts";
import { currentProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { countOf } from "../ui/format.ts";
import { WhenReady } from "../ui/when-ready.tsx";
import { type Picked, SeedTray } from "./seed-tray.tsx";
import styles from "./survey.module.css";
import type { ModeProps, SurveyRuns } from "./use-runs.ts";

interface ModeFrameProps extends ModeProps {
  readonly runs: SurveyRuns;
  readonly study: StudyDeclaration;
  /** Seeds to show below. */
  readonly picked?: Picked | undefined;
  /** How to tell the saved runs from the edited ones, where the mode does not say. */
  readonly legend?: string;
  readonly children: ReactNode;
}

/** What the modes that read one batch share: its progress above, and a tray of seeds below. */
export function ModeFrame({
  project,
  survey,
  runs,
  study,
  picked,
  legend,
  children,
}: ModeFrameProps) {
  const { seeds, share, problems, isStopped, saved, setStopped } = runs;
  if (problems) {
    return (
      <WhenReady outcome={{ status: "failed", problems }} subject="this survey">
        {() => null}
      </WhenReady>
    );
  }
  return (
    <>
      <div className={styles.status}>
        {share === undefined ? (
          <p role="status">
            {isStopped && "Stopped after "}
            {countOf(seeds, "seed")}
            {saved && legend}
          </p>
        ) : (
          <Activity label={countOf(seeds, "seed")} share={share} onStop={() => setStopped(true)} />
        )}
        {isStopped && (
          <Button icon={Play} onClick={() => setStopped(false)}>
            Run again
          </Button>
        )}
        <KeepButton survey={survey} study={study} />
      </div>
      {children}
      {picked && <SeedTray key={picked.title} project={project} survey={survey} picked={picked} />}
    </>
  );
}

export function KeepButton({ survey, study }: Pick<ModeFrameProps, "survey" | "study">) {
  function keep(): void {
    const name = freeStudyName(currentProject(), survey);
    if (!commit("Keep as a study", (project) => declareStudy(project, name, study))) return;
    navigate({ table: name });
    notify(`Kept as the study ${name}. Chart a column or set a target on it from its menu.`);
  }
  return (
    <Button look="quiet" icon={BookmarkPlus} className={styles.keep} onClick={keep}>
      Keep as a study
    </Button>
  );
}

/** One of a model's metrics, chosen by a parameter of the address, and the control that changes it. */
export function useMetric(
  model: Model,
  parameter: string,
  label: string,
  usual: string | undefined,
) {
  const asked = useParameter(parameter);
  const named = (wanted: string | undefined) => model.metrics.find(({ name }) => name === wanted);
  const metric = named(asked) ?? named(usual) ?? model.metrics[0]!;
  const control = (
    <label>
      {label}
      <Select
        value={metric.name}
        options={model.metrics.map((each) => ({ value: each.name, label: each.label }))}
        onChange={(name) => navigate({ [parameter]: name })}
      />
    </label>
  );
  return { metric, control };
}
