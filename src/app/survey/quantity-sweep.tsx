import { useCallback } from "react";
import {
  fittedVariableOf,
  linesOf,
  type Quantity,
  type QuantityPoints,
  scaleOfCell,
  stopsAcross,
  type SweepRange,
  variableOf,
} from "../../core/analysis/index.ts";
import type { Project } from "../../core/project/index.ts";
import type { CellAddress } from "../../core/table/index.ts";
import { countOf, formatNumber } from "../../core/text/index.ts";
import { Figure } from "../charts/plots/figure.tsx";
import { ProblemList } from "../results/problem-list.tsx";
import { requestJob } from "../state/workers/request-job.ts";
import { useAnalysis, type Work } from "../state/use-analysis.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { Message } from "../ui/message.tsx";
import { useStable } from "../ui/hooks/use-stable.ts";
import { StatusLine } from "./status-line.tsx";
import styles from "./survey.module.css";

interface QuantitySweepProps {
  readonly project: Project;
  readonly quantity: Quantity;
  /** Names what is measured. */
  readonly label: string;
  readonly cell: CellAddress;
  readonly span?: SweepRange;
}

/** A target's groups or a computed number, as one cell goes across a span. */
export function QuantitySweep({ project, quantity, label, cell, span }: QuantitySweepProps) {
  const variable = useVariable(project, cell);
  const scale = scaleOfCell(variable);
  const values = stopsAcross(span ?? scale.usual, scale);
  const request = useStable({ quantity, swept: cell, values });
  const work = useCallback<Work<QuantityPoints>>(
    (from, control) => requestJob(from, "sweep", request, control),
    [request],
  );
  const analysis = useAnalysis(project, work);
  const { value: swept = [], problems, isRunning, isStopped } = analysis;
  const { series, bands, unit, left, margin } = linesOf(swept);
  const unjudged = swept
    .flatMap(({ result }) => result?.groups ?? [])
    .find((group) => group.problem)?.problem;
  const isSampled = series.some(({ points }) => points.some(({ low }) => low !== undefined));
  const share = swept.length < values.length ? swept.length / values.length : undefined;
  return (
    <>
      <StatusLine
        work={analysis}
        progress={{ label: "Sweeping…", share }}
        summary={
          <>
            {isStopped && `Stopped after ${countOf(swept.length, "value")}. `}
            {variable.label} is {variable.start} now.
            {swept.some(({ problem }) => problem) && " A gap is a value that the rules refuse."}
            {margin > 0 && ` Chance may move a point by up to ${formatNumber(margin, unit)}.`}
            {left > 0 && ` The ${left} groups that move least are not drawn.`}
          </>
        }
      />
      {problems && <ProblemList problems={problems} />}
      {unjudged && !problems && <ProblemList problems={[unjudged]} />}
      {isStopped && series.length === 0 && <Message title="Stopped before any result" />}
      <div className={styles.chart} aria-busy={isRunning}>
        {series.length > 0 && !problems && (
          <Figure
            label={`${label} against ${variable.label}`}
            picture={{
              kind: "line",
              x: { label: `${cell.table} · ${variable.label}`, min: values[0], max: values.at(-1) },
              y: { label, unit },
              spreadLabel: isSampled ? "95% interval" : undefined,
              panels: [{ series, bands }],
            }}
          />
        )}
      </div>
    </>
  );
}

/** A cell's bounds and step. Its column's own serve while the models' tables are being read. */
export function useVariable(project: Project, cell: CellAddress) {
  const fitted = useOutcome(project, fittedVariableOf, useStable(cell));
  return fitted.status === "ready" ? fitted.value : variableOf(project, cell);
}
