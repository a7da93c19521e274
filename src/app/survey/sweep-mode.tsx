import { useCallback } from "react";
import {
  type Axis,
  metricPoints,
  planSweep,
  stopsAcross,
  type SweepPlan,
  sweepStudy,
  sweepSurvey,
  type SweptSurvey,
} from "../../core/analysis/index.ts";
import { switchAgainst } from "../../core/model/index.ts";
import { countOf, listOfNames } from "../../core/text/index.ts";
import { Figure } from "../charts/plots/figure.tsx";
import { FailedRuns } from "../preview/failed-runs.tsx";
import { RunWarning } from "../preview/troubled-runs.tsx";
import { ProblemList } from "../results/problem-list.tsx";
import { WhenReady } from "../results/when-ready.tsx";
import { useParameter } from "../state/address.ts";
import { useAnalysis, type Work } from "../state/use-analysis.ts";
import { useChoice } from "../state/use-choice.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { useStable } from "../ui/hooks/use-stable.ts";
import { KeepButton } from "./keep-button.tsx";
import { StatusLine } from "./status-line.tsx";
import { SpanFields, SweptChoice, useSpan } from "./sweep-controls.tsx";
import { useMetric } from "./use-metric.tsx";
import type { ModeProps } from "./use-runs.ts";
import styles from "./survey.module.css";

const BANDS = [
  { value: "runs", label: "Middle 90% of seeds" },
  { value: "mean", label: "95% interval of the mean" },
] as const;

/** One metric as an input or a cell goes across a span, on the same seeds throughout. */
export function SweepMode({ project, survey }: ModeProps) {
  const outcome = useOutcome(project, planSweep, survey, useParameter("sweep") ?? "");
  return (
    <WhenReady outcome={outcome} subject="this sweep">
      {(plan) => <PlannedSweep project={project} survey={survey} plan={plan} />}
    </WhenReady>
  );
}

function PlannedSweep({ project, survey, plan }: ModeProps & { readonly plan: SweepPlan }) {
  const { model, seeds } = survey;
  const { columns, swept, label, scale, choices } = plan;
  const span = useSpan(scale);
  const values = choices?.map(({ key }) => key) ?? stopsAcross(span, scale);
  const sweep = useStable({ swept, values });
  const work = useCallback<Work<SweptSurvey>>(
    (from, control) => sweepSurvey(from, survey, sweep, control),
    [survey, sweep],
  );
  const analysis = useAnalysis(project, work);
  const { value, problems, isRunning, isStopped } = analysis;
  const result = value?.sweep === sweep ? value : undefined;
  const { edited = [], saved = [] } = result ?? {};

  const varied = [...(edited[0]?.result?.summaries ?? [])].find(
    ([, each]) => each && each.greatest > each.least,
  );
  const { metric, control } = useMetric(model, "metric", "Chart", varied?.[0]);
  const [{ value: band }, bands] = useChoice("band", BANDS);
  const isRate =
    Boolean(result) &&
    edited.every((point) => point.result?.summaries.get(metric.name)?.isYesOrNo ?? true);
  const showsRuns = band === "runs" && !isRate;
  const [points, savedPoints] = [edited, saved].map((side) =>
    metricPoints(side, metric.name, showsRuns),
  );
  const x: Axis = choices
    ? { label, categories: choices.map((choice) => choice.label) }
    : { label, min: Math.min(...span), max: Math.max(...span) };
  const shown = problems ?? edited.flatMap(({ problem }) => problem ?? []).slice(0, 1);
  // One value that the rules refuse would fail a whole study.
  const accepted = edited.flatMap((point) => (point.result ? [point.value] : []));
  const failing = edited.filter((point) => point.result?.failures.length);
  const input = model.inputs.find(({ name }) => name === swept);
  const offSwitch = input && switchAgainst(model, input, survey.inputs);
  const [done, total] = [edited.length, sweep.values.length];

  return (
    <>
      <div className={styles.choices}>
        <SweptChoice project={project} inputs={model.inputs} columns={columns} swept={swept} />
        {!choices && <SpanFields span={span} />}
      </div>
      <div className={styles.choices}>
        {control}
        {!isRate && (
          <label>
            Band
            <Select {...bands} />
          </label>
        )}
      </div>
      <StatusLine
        work={analysis}
        progress={{ label: `${done} of ${total} values`, share: done / total || 0 }}
        summary={
          <>
            {isStopped && "Stopped after "}
            {countOf(accepted.length, "value")}, each on the same {countOf(seeds, "seed")}.
            {saved.length > 0 && " Dashed: the saved rules."}
            {typeof swept !== "string" && ` It is ${scale.start} now.`}
          </>
        }
      >
        {!isRunning && accepted.length > 0 && (
          <KeepButton survey={survey} study={sweepStudy(project, survey, swept, accepted)} />
        )}
      </StatusLine>
      {offSwitch && (
        <RunWarning subject={label} problem={`has no effect while ${offSwitch.label} is off.`} />
      )}
      {failing.length > 0 && (
        <FailedRuns
          failures={failing.flatMap((point) => point.result!.failures)}
          runs={accepted.length * seeds}
          where={`at ${label} ${listOfNames(failing.map((point) => String(point.value)))}`}
        />
      )}
      {model.metrics.map(({ name, problem }) => {
        const count = edited.filter((point) => point.result?.summaries.get(name)?.greatest).length;
        const subject = `At ${countOf(count, "value")}, some runs`;
        return problem && count > 0 && <RunWarning key={name} {...{ subject, problem }} />;
      })}
      <div className={styles.chart}>
        {result && (
          <Figure
            label={`${metric.label} against ${label}`}
            picture={{
              kind: choices ? "bar" : "line",
              x,
              y: { label: `${metric.label}, mean`, unit: isRate ? "%" : metric.unit },
              spreadLabel: BANDS[showsRuns ? 0 : 1].label,
              panels: [{ series: [{ name: "", points: points!, saved: savedPoints }] }],
            }}
          />
        )}
        {isStopped && !result && <Message title="Stopped before any result" />}
        {shown.length > 0 && <ProblemList problems={shown} />}
      </div>
    </>
  );
}
