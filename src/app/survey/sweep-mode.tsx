import { useMemo } from "react";
import type { Axis, ChartPoint } from "../../core/analysis/charts/picture.ts";
import { sourcesOf } from "../../core/project/dependencies/sources.ts";
import { sweepStudy } from "../../core/analysis/sweep/sweep-study.ts";
import { type SweepRange, stopsAcross, usualSpan } from "../../core/analysis/sweep/sweep.ts";
import {
  fittedKnobOf,
  freeColumns,
  type Knob,
  valueOf,
} from "../../core/analysis/variables/variable.ts";
import type { Input } from "../../core/model/model.ts";
import { choicesFor, limitsFor } from "../../core/project/studies/model-rules.ts";
import { peek } from "../../core/project/state/outcome.ts";
import type { Project } from "../../core/project/state/project.ts";
import { blamingAddress } from "../../core/share/address.ts";
import { Figure } from "../charts/plots/figure.tsx";
import { useStable } from "../ui/use-stable.ts";
import { useParameter } from "../state/address.ts";
import { useAnalysis, useEdition } from "../state/use-analysis.ts";
import { Activity } from "../ui/activity.tsx";
import { Select } from "../ui/fields.tsx";
import { countOf } from "../../core/text/wording.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { useChoice } from "../state/use-choice.ts";
import { KeepButton } from "./keep-button.tsx";
import { SpanFields, SweptChoice, useSpan, useSweptCell } from "./sweep-controls.tsx";
import { type Summaries, sweepRuns } from "./sweep-runs.ts";
import { useMetric } from "./use-metric.tsx";
import type { ModeProps } from "./use-runs.ts";
import styles from "./survey.module.css";

const BANDS = [
  { value: "runs", label: "Middle 90% of seeds" },
  { value: "mean", label: "95% interval of the mean" },
] as const;

/** An input with no span of numbers is swept through all of its choices. */
function choicesOf(project: Project, input: Input) {
  if (input.kind === "number") return undefined;
  if (input.kind === "switch") return ["off", "on"].map((key) => ({ key, label: key }));
  return peek(() => choicesFor(project, input)) ?? [];
}

function scaleOf(input: Input, knob: Knob | undefined, limit = Infinity) {
  if (knob) {
    const bounds: SweepRange = [valueOf(knob, knob.least), valueOf(knob, knob.most)];
    return { grid: knob, bounds, usual: usualSpan(knob) };
  }
  const { min = 0, max: declaredMax = 0, step = 1 } = input.kind === "number" ? input : {};
  const max = Math.min(declaredMax, limit);
  const usual: SweepRange = [min, max - min > 24 * step ? min + 9 * step : max];
  return { grid: { start: 0, step }, bounds: [min, max] as const, usual };
}

/** One metric as an input or a cell goes across a span, on the same seeds throughout. */
export function SweepMode({ project: latest, survey }: ModeProps) {
  const project = useEdition(latest);
  const { model, seeds } = survey;
  const columns = useMemo(
    () => peek(() => freeColumns(project, sourcesOf(project, [{ model }]))) ?? [],
    [project, model],
  );
  const cell = useStable(useSweptCell(project, columns));
  const knob = useMemo(() => cell && fittedKnobOf(project, cell), [project, cell]);
  const asked = useParameter("sweep");
  const input =
    model.inputs.find(({ name }) => name === asked) ??
    model.inputs.find(({ kind }) => kind === "number") ??
    model.inputs[0]!;
  const choices = cell ? undefined : choicesOf(project, input);
  const limits = peek(() => blamingAddress(() => limitsFor(latest, model, survey.inputs)));
  const { grid, bounds, usual } = scaleOf(input, knob, limits?.[input.name]?.max);
  const span = useSpan(usual, bounds);
  const sweep = useStable({
    swept: knob ?? input.name,
    values: choices?.map(({ key }) => key) ?? stopsAcross(span, grid),
  });
  const work = useMemo(() => sweepRuns(survey, sweep), [survey, sweep]);
  const { value, problems, isRunning, stop } = useAnalysis(project, work);
  const result = value?.sweep === sweep ? value : undefined;

  const varied = [...(result?.edited[0] ?? [])].find(
    ([, each]) => each && each.greatest > each.least,
  );
  const { metric, control } = useMetric(model, "metric", "Chart", varied?.[0]);
  const [{ value: band }, bands] = useChoice("band", BANDS);
  const isRate = result?.edited.every((all) => all.get(metric.name)?.isYesOrNo ?? true) ?? false;
  const showsRuns = band === "runs" && !isRate;
  const pointsOf = (all: readonly Summaries[] = []) =>
    all.map((summaries, at): ChartPoint => {
      const { mean, percentiles } = summaries.get(metric.name) ?? {};
      const [low, high] = showsRuns
        ? [percentiles?.[0], percentiles?.[4]]
        : [mean?.low, mean?.high];
      return { x: choices ? at : Number(sweep.values[at]), y: mean?.value ?? NaN, low, high };
    });
  const label = knob ? `${knob.cell.table} · ${knob.label}` : input.label;
  const x: Axis = choices
    ? { label, categories: choices.map((choice) => choice.label) }
    : { label, min: Math.min(...span), max: Math.max(...span) };
  const shown = problems ?? (result?.problem && [result.problem]);
  // One value that the rules refuse would fail a whole study.
  const accepted = sweep.values.filter((_, at) => result?.edited[at]?.size);
  const done = result?.edited.length ?? 0;

  return (
    <>
      <div className={styles.choices}>
        <SweptChoice
          project={project}
          inputs={model.inputs.map((each) => ({ value: each.name, label: each.label }))}
          columns={columns}
          swept={cell ?? input.name}
        />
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
      <div className={styles.status}>
        {isRunning ? (
          <Activity
            label={`${done} of ${sweep.values.length} values`}
            share={done / sweep.values.length || 0}
            onStop={stop}
          />
        ) : (
          <p role="status">
            {countOf(accepted.length, "value")}, each on the same {countOf(seeds, "seed")}.
            {result && result.saved.length > 0 && " Dashed: the saved rules."}
            {knob && ` It is ${knob.start} now.`}
          </p>
        )}
        {!isRunning && accepted.length > 0 && (
          <KeepButton
            survey={survey}
            study={sweepStudy(project, survey, cell ?? input.name, accepted)}
          />
        )}
      </div>
      <div className={styles.chart}>
        {result && (
          <Figure
            label={`${metric.label} against ${label}`}
            picture={{
              kind: choices ? "bar" : "line",
              x,
              y: { label: `${metric.label}, mean`, unit: isRate ? "%" : metric.unit },
              spreadLabel: BANDS[showsRuns ? 0 : 1].label,
              panels: [
                {
                  series: [
                    { name: "", points: pointsOf(result.edited), saved: pointsOf(result.saved) },
                  ],
                },
              ],
            }}
          />
        )}
        {shown && <ProblemList problems={shown} />}
      </div>
    </>
  );
}
