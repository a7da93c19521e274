import { type ReactNode, useCallback, useState } from "react";
import { chancesIn } from "../../../core/analysis/index.ts";
import { isOutOfReach, type Model } from "../../../core/model/index.ts";
import type { Problem } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { RunsStatus } from "../../preview/runs-status.tsx";
import { showRun } from "../../preview/show-run.ts";
import { runsIn } from "../../preview/use-paired-runs.ts";
import { ProblemList } from "../../results/problem-list.tsx";
import { navigate, useParameter } from "../../state/address.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Loading, Message } from "../../ui/message.tsx";
import { ModelResults } from "./model-results.tsx";
import type { Setup } from "./setup.ts";
import { useAnswer } from "./use-answer.ts";
import styles from "./view.module.css";

const PROBLEMS_SHOWN = 5;

interface ManyRunsProps<Shown extends Model> extends Setup<Shown> {
  /** The numbers of runs to offer, and the one that is made unless another is chosen. */
  readonly counts: readonly number[];
  readonly usual: number;
  readonly isExact?: boolean;
  /** The metrics that are known to be a yes or a no. */
  readonly tests?: readonly string[];
  /** It is given the last setup to be answered, so that its own runs never hold up an answer. */
  readonly moreCards?: (answered: Setup<Shown>) => ReactNode;
}

/** Every result of any model over many runs, or of a simulation over every outcome. */
export function ManyRuns<Shown extends Model>(props: ManyRunsProps<Shown>) {
  const { counts, usual, isExact = false, tests, moreCards, ...setup } = props;
  const { project, model, inputs } = setup;
  const asked = Number(useParameter("seeds"));
  const seeds = counts.includes(asked) ? asked : usual;
  const { batch, trial, paired, isStale } = useAnswer(setup, isExact ? "exact" : seeds);
  const { outcome, state } = trial;
  const [answered, setAnswered] = useState(setup);
  if (!isStale && (answered.project !== project || answered.inputs !== inputs)) setAnswered(setup);
  const onShowRun = useCallback((seed: string) => showRun(model, seed), [model]);
  if (outcome.status === "failed")
    return <NoResults problems={outcome.problems} {...{ model, isExact, onShowRun }} />;

  const showsOdds = isExact && (isStale || !paired || chancesIn(paired.edited) !== undefined);
  const made = showsOdds ? "Exact odds" : countOf(isStale ? 0 : runsIn(paired?.edited), "run");
  const pairing = showsOdds ? "beside" : "paired with";
  return (
    <>
      <div
        role="region"
        aria-label={model.definition ? "Simulation results" : "Results"}
        aria-busy={state === "running"}
        data-stale={isStale && paired !== undefined}
        tabIndex={0}
        className={styles.results}
      >
        {paired ? (
          <ModelResults
            model={model}
            batch={batch}
            paired={paired}
            tests={tests}
            onShowRun={onShowRun}
          >
            {moreCards?.(answered)}
          </ModelResults>
        ) : state === "stopped" ? (
          <Message title="Stopped before any result" />
        ) : (
          <Loading title={isExact ? "Following every outcome…" : "Rolling…"} />
        )}
      </div>
      <RunsStatus
        trials={[trial]}
        made={paired?.saved ? `${made}, ${pairing} the saved rules (dashed)` : made}
        hasIntervals={!isExact}
      >
        {!isExact && (
          <Select
            aria-label="How many runs"
            title="More runs give narrower intervals."
            value={String(seeds)}
            options={counts.map((count) => ({
              value: String(count),
              label: countOf(count, "run"),
            }))}
            onChange={(count) => navigate({ seeds: count })}
          />
        )}
      </RunsStatus>
    </>
  );
}

interface NoResultsProps {
  readonly model: Model;
  readonly isExact: boolean;
  readonly problems: readonly Problem[];
  readonly onShowRun: (seed: string) => void;
}

/** Why there are no results, and the way on: to sample, or to look at the run that went wrong. */
function NoResults({ model, isExact, problems, onShowRun }: NoResultsProps) {
  const seed = problems[0]?.seed;
  const title = problems.some(isOutOfReach)
    ? "Exact odds are out of reach"
    : seed === undefined
      ? "Can’t show these results"
      : "A run went wrong";
  return (
    <Message title={title}>
      <ProblemList problems={problems} limit={PROBLEMS_SHOWN} />
      {isExact && (
        <Button look="primary" onClick={() => navigate({ exact: undefined })}>
          Sample instead
        </Button>
      )}
      {seed !== undefined && (
        <Button onClick={() => onShowRun(seed)}>
          {model.definition ? "Step through" : "Show"} that run
        </Button>
      )}
    </Message>
  );
}
