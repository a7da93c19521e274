import clsx from "clsx";
import { useMemo } from "react";
import {
  declareStudy,
  freeStudyName,
  runsWhere,
  studyOf,
  summarise,
} from "../../core/analysis/index.ts";
import { type Measure, measured } from "../../core/model/index.ts";
import { attempt, type Project } from "../../core/project/index.ts";
import { countOf, formatNumber, toFigures } from "../../core/text/index.ts";
import { FormulaField } from "../formula/field/formula-field.tsx";
import { WhenReady } from "../results/when-ready.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { useChoice } from "../state/use-choice.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { LinkButton } from "../ui/button.tsx";
import { Segments } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { useSettled } from "../ui/hooks/use-settled.ts";
import { exampleFormula, metricsReadBy } from "./find-formula.ts";
import { ModeFrame } from "./mode-frame.tsx";
import { useMetric } from "./use-metric.tsx";
import { type ModeProps, type SurveyRuns, useRuns } from "./use-runs.ts";
import styles from "./survey.module.css";

const ORDERS = [
  { value: "highest", label: "Highest first", sign: -1 },
  { value: "lowest", label: "Lowest first", sign: 1 },
] as const;

/** Seeds in order of a metric: all of them, or those for which a formula holds. */
export function FindMode(props: ModeProps) {
  const { project, survey } = props;
  const runs = useRuns(props);
  // The survey is laid over the project as a study, so that formulas see it as they see any table.
  const study = freeStudyName(project, survey);
  const draft = useMemo(
    () => attempt(() => project.apply(declareStudy(project, study, studyOf(survey)))),
    [project, study, survey],
  );
  return (
    <WhenReady outcome={draft} subject="this search">
      {(ready) => <Finder {...props} runs={runs} draft={ready} study={study} />}
    </WhenReady>
  );
}

function matchingRuns(project: Project, study: string, source: string) {
  return source ? runsWhere(project, study, source) : undefined;
}

interface FinderProps extends ModeProps {
  readonly runs: SurveyRuns;
  readonly draft: Project;
  readonly study: string;
}

function Finder({ runs, draft, study, ...props }: FinderProps) {
  const { model } = props.survey;
  const { metrics } = model;
  const { edited, seeds, state, isStale } = runs;
  const text = useParameter("find") ?? "";
  const write = (find: string) => navigate({ find: find || undefined }, { sliding: true });
  const source = useSettled(text).trim();
  const isWhole = edited !== undefined && state === "done" && !isStale;
  const outcome = useOutcome(draft, matchingRuns, study, isWhole ? source : "");
  const found = outcome.status === "ready" ? outcome.value : undefined;

  const named = useMemo(
    () => metricsReadBy(draft, study, source, metrics),
    [draft, study, source, metrics],
  );
  const varied = useMemo(
    () =>
      metrics.flatMap((metric) => {
        const [, , median = 0, upper = 0] =
          (edited && summarise(measured(edited, metric.name))?.percentiles) ?? [];
        return upper > median ? { name: metric.name, upper: toFigures(upper, 2) } : [];
      }),
    [metrics, edited],
  );
  const example = exampleFormula(varied);

  const { metric, control } = useMetric(model, "metric", "Order by", (named[0] ?? varied[0])?.name);
  const [{ sign }, orders] = useChoice("order", ORDERS);
  const ordered = useMemo(() => {
    if (!edited || (source && !found)) return undefined;
    const values = measured(edited, metric.name);
    const rank = (run: number) =>
      Number.isNaN(values[run]) ? Number.MAX_VALUE : sign * values[run]!;
    const matches = Array.from(found?.rows ?? values.keys());
    return matches.sort((first, second) => rank(first) - rank(second));
  }, [edited, source, found, metric, sign]);
  const remark = (run: number) =>
    [...new Set([metric, ...named])]
      .map((each) => readingOf(each, measured(edited!, each.name)[run]!))
      .join(", ");
  const title = found ? `Found in ${formatNumber(found.rows.length / seeds, "%")}` : "All";

  return (
    <ModeFrame {...props} runs={runs} picked={ordered && { title, runs: ordered, remark }}>
      <div className={styles.find}>
        {isWhole ? (
          <FormulaField
            label="Find seeds where"
            value={text}
            onChange={write}
            context={{ kind: "rows", table: study }}
            project={draft}
            isOptional
          />
        ) : (
          <p className={styles.aside}>
            A formula needs all the runs. Wait for them, or ask for fewer seeds.
          </p>
        )}
        {found?.dropped && (
          <p className={styles.aside}>
            It gives an error for {countOf(found.dropped.count, "seed")}:{" "}
            {found.dropped.cause.message}
          </p>
        )}
        {isWhole && !source && (
          <p className={clsx(styles.aside, styles.example)}>
            {example ? (
              <>
                Try <LinkButton onClick={() => write(example)}>{example}</LinkButton>.
              </>
            ) : (
              `The metrics are ${metrics.map(({ name }) => name).join(", ")}.`
            )}
          </p>
        )}
      </div>
      <div className={styles.choices}>
        {control}
        <Segments label="Order" {...orders} />
      </div>
      {outcome.status === "failed" && (
        <Message title="The formula is unfinished, or has a mistake">
          <p>Correct it to see its seeds, or clear it to see them all.</p>
        </Message>
      )}
    </ModeFrame>
  );
}

/** Such as "Path length 96 steps". A unit that only repeats the label is left out. */
function readingOf({ label, unit }: Measure, value: number): string {
  if (Number.isNaN(value)) return `${label} blank`;
  return `${label} ${formatNumber(value, unit === label.toLowerCase() ? undefined : unit)}`;
}
