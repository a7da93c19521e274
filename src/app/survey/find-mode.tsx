import { useCallback, useMemo } from "react";
import { measured } from "../../core/analysis/run-batch.ts";
import { summarise } from "../../core/analysis/survey/summary.ts";
import {
  declareStudy,
  freeStudyName,
  runsWhere,
  studyOf,
} from "../../core/analysis/survey/survey.ts";
import { attempt } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { FormulaField } from "../formula/formula-field.tsx";
import { useSettled } from "../formula/use-settled.ts";
import { navigate, useParameter } from "../state/address.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { LinkButton } from "../ui/button.tsx";
import { countOf, formatNumber } from "../ui/format.ts";
import { WhenReady } from "../ui/when-ready.tsx";
import { ModeFrame } from "./mode-frame.tsx";
import styles from "./survey.module.css";
import { type ModeProps, type SurveyRuns, useRuns } from "./use-runs.ts";

/** Seeds for which a formula of the metrics holds. */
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

interface FinderProps extends ModeProps {
  readonly runs: SurveyRuns;
  readonly draft: Project;
  readonly study: string;
}

function Finder({ runs, draft, study, ...props }: FinderProps) {
  const { metrics } = props.survey.model;
  const { batch, edited, share, isStopped } = runs;
  const text = useParameter("find") ?? "";
  const write = (find: string) => navigate({ find: find || undefined }, { sliding: true });
  const source = useSettled(text).trim();
  const isWhole = edited !== undefined && share === undefined && !isStopped;
  const read = useCallback(
    (current: Project) => (source && isWhole ? runsWhere(current, study, source) : undefined),
    [source, isWhole, study],
  );
  const outcome = useOutcome(draft, read);
  const found = outcome.status === "ready" ? outcome.value : undefined;

  const named = metrics.filter(({ name }) => new RegExp(`\\b${name}\\b`, "i").test(source));
  const remark = (run: number) =>
    named
      .map(
        ({ name, label, unit }) =>
          `${label} ${formatNumber(measured(batch, edited!, name)[run]!, unit)}`,
      )
      .join(", ");
  const title = found && `Found in ${formatNumber(found.rows.length / props.survey.seeds, "%")}`;
  const example = useMemo(() => {
    const tests = metrics.flatMap(({ name }) => {
      const [, , median = 0, upper = 0] =
        (edited && summarise(measured(batch, edited, name))?.percentiles) ?? [];
      return upper > median ? `${name} >= ${Number(upper.toPrecision(2))}` : [];
    });
    return tests.length > 1 ? `AND(${tests.slice(0, 2).join(", ")})` : tests[0];
  }, [metrics, batch, edited]);

  return (
    <ModeFrame
      {...props}
      runs={runs}
      study={studyOf(props.survey)}
      picked={found && title ? { title, runs: found.rows, remark } : undefined}
    >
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
            A search needs all the runs. Wait for them, or ask for fewer seeds.
          </p>
        )}
        {found?.dropped && (
          <p className={styles.aside}>
            It gives an error for {countOf(found.dropped.count, "seed")}:{" "}
            {found.dropped.cause.message}
          </p>
        )}
        {isWhole && !source && (
          <p className={styles.aside}>
            {example && (
              <>
                Try <LinkButton onClick={() => write(example)}>{example}</LinkButton>.{" "}
              </>
            )}
            The metrics are {metrics.map(({ name }) => name).join(", ")}.
          </p>
        )}
      </div>
    </ModeFrame>
  );
}
