import { ChartColumn } from "lucide-react";
import { useMemo } from "react";
import { retries, type Survey } from "../../core/analysis/index.ts";
import type { Model } from "../../core/model/index.ts";
import { hasRulesFor, MAX_STUDY_RUNS, modelsOf, type Project } from "../../core/project/index.ts";
import { countOf } from "../../core/text/index.ts";
import { InputControls } from "../preview/input-controls.tsx";
import { ModelGate } from "../preview/model-gate.tsx";
import { useInputs } from "../preview/use-model.ts";
import { useWholeModel } from "../preview/use-whole-model.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { useChoice } from "../state/use-choice.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Segments, Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { useStable } from "../ui/hooks/use-stable.ts";
import { FindMode } from "./find-mode.tsx";
import { MetricsMode } from "./metrics-mode.tsx";
import { RangeMode } from "./range-mode.tsx";
import { RejectionsMode } from "./rejections-mode.tsx";
import { SweepMode } from "./sweep-mode.tsx";
import { TargetSweep } from "./target-sweep.tsx";
import styles from "./survey.module.css";

const SEED_COUNTS = [100, 1000, 10_000, 100_000];
/** Stands in the list of models, for a project whose numbers come from its own sheets. */
const TARGETS = "targets";

const MODES = [
  { value: "metrics", label: "Metrics", Mode: MetricsMode, seeds: 1000 },
  { value: "range", label: "Range", Mode: RangeMode, seeds: 1000 },
  { value: "find", label: "Find", Mode: FindMode, seeds: 1000 },
  { value: "sweep", label: "Sweep", Mode: SweepMode, seeds: 100 },
  { value: "rejections", label: "Rejections", Mode: RejectionsMode, seeds: 1000 },
] as const;

export default function SurveyView() {
  const project = usePreviewProject();
  const asked = useParameter("model");
  const hasTargets = project.config.targets.length > 0;
  const models = modelsOf(project);
  const equipped = models.filter((known) => hasRulesFor(project, known));
  const model =
    asked === TARGETS && hasTargets
      ? undefined
      : (models.find(({ name }) => name === asked) ?? equipped[0]);
  if (!model && !hasTargets)
    return (
      <Message icon={ChartColumn} title="There is nothing to survey yet">
        <p>
          A survey runs a model on many seeds, or sweeps a cell against a target. This project has
          no targets, and no tables for a model.
        </p>
      </Message>
    );
  const options = models
    .filter((known) => known === model || equipped.includes(known))
    .map(({ name, label }) => ({ value: name, label }));
  const choice = (
    <Select
      aria-label="What to survey"
      value={model?.name ?? TARGETS}
      options={hasTargets ? [...options, { value: TARGETS, label: "Targets" }] : options}
      onChange={(name) => navigate({ model: name })}
    />
  );
  return (
    <div className={styles.view}>
      <div className={styles.toolbar}>
        {choice}
        {model && hasRulesFor(project, model) && <ModeChoice model={model} />}
      </div>
      {model ? (
        <ModelGate model={model}>
          <WholeModel key={model.name} project={project} name={model.name} />
        </ModelGate>
      ) : (
        <TargetSweep project={project} />
      )}
    </div>
  );
}

function useMode(model: Model) {
  const [mode, modes] = useChoice(
    "survey",
    MODES.filter(({ value }) => value !== "rejections" || retries(model)),
  );
  const count = Number(useParameter("seeds"));
  const isCount = Number.isInteger(count) && count > 0 && count <= MAX_STUDY_RUNS;
  return { modes, mode, seeds: isCount ? count : mode.seeds };
}

function ModeChoice({ model }: { readonly model: Model }) {
  const { modes, seeds } = useMode(model);
  const counts = [...new Set([...SEED_COUNTS, seeds])].sort((first, second) => first - second);
  return (
    <>
      <Select
        aria-label="How many seeds"
        value={String(seeds)}
        options={counts.map((count) => ({ value: String(count), label: countOf(count, "seed") }))}
        onChange={(count) => navigate({ seeds: count })}
      />
      <Segments label="Show" {...modes} />
    </>
  );
}

function WholeModel({ project, name }: { readonly project: Project; readonly name: string }) {
  return (
    <WhenReady outcome={useWholeModel(project, name)} subject="this survey">
      {(model) =>
        model.metrics.length > 0 ? (
          <ModelSurvey project={project} model={model} />
        ) : (
          <Message icon={ChartColumn} title={`${name} has no metrics to survey`}>
            <p>Have its code return some, or mark a tile of its map as walkable.</p>
          </Message>
        )
      }
    </WhenReady>
  );
}

function ModelSurvey({ project, model }: { readonly project: Project; readonly model: Model }) {
  const { mode, seeds } = useMode(model);
  const outcome = useInputs(project, model);
  const inputs = useStable(outcome.status === "ready" ? outcome.value : {});
  const survey = useMemo((): Survey => ({ model, inputs, seeds }), [model, inputs, seeds]);
  return (
    <>
      <div className={styles.inputs}>
        <InputControls model={model} />
      </div>
      <WhenReady outcome={outcome} subject="this survey">
        {() => <mode.Mode project={project} survey={survey} />}
      </WhenReady>
    </>
  );
}
