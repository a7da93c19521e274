import { memo, useDeferredValue, useMemo, useState } from "react";
import { chartable, chartOfSteps, fanOf, SURVEY_SEED } from "../../../core/analysis/index.ts";
import { type Batch, STEP_ROWS } from "../../../core/model/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { Figure } from "../../charts/plots/figure.tsx";
import { runsIn, usePairedRuns } from "../../preview/use-paired-runs.ts";
import { ProblemList } from "../../results/problem-list.tsx";
import { navigate, useParameter } from "../../state/address.ts";
import { useBatch } from "../../state/use-batch.ts";
import { Select } from "../../ui/fields.tsx";
import { optionsOf } from "../../ui/options.ts";
import { KeepButton } from "./result-actions.tsx";
import type { Setup } from "./setup.ts";
import styles from "./results.module.css";

/** The fan takes the most runs that give no more than this many rows. */
const [RUN_COUNTS, MOST_ROWS] = [[1000, 200, 50, 10], 100_000];
/** A few runs tell how long runs are. */
const PROBES = 3;

function useStepBatch({ model: { name }, inputs }: Setup, seeds: number): Batch {
  return useMemo(
    () => ({ model: name, cases: [inputs], seed: SURVEY_SEED, seeds, details: STEP_ROWS }),
    [name, inputs, seeds],
  );
}

/** How one of the kept values spreads over the steps. */
export const FanCard = memo(function FanCard(setup: Setup) {
  const probe = useBatch(setup.project, useStepBatch(setup, PROBES)).outcome;
  const [seeds, setSeeds] = useState<number>();
  if (probe.status === "failed") return <ProblemList problems={probe.problems} />;
  if (probe.status === "ready") {
    const length = probe.value!.runOfRow.length / PROBES;
    const fitting = RUN_COUNTS.find((count) => count * length <= MOST_ROWS) ?? PROBES;
    if (fitting !== seeds) setSeeds(fitting);
  }
  return seeds !== undefined && <Fan setup={setup} seeds={seeds} />;
});

function Fan({ setup, seeds }: { readonly setup: Setup; readonly seeds: number }) {
  const batch = useStepBatch(setup, seeds);
  const trial = usePairedRuns(setup.project, batch);
  const paired = useDeferredValue(trial.paired);
  const { start } = setup.model.definition;
  const names = useMemo(
    () => (paired ? chartable(paired.edited, Object.keys(start ?? {})) : []),
    [paired, start],
  );
  const asked = useParameter("fan");
  const name = names.find((known) => known === asked) ?? names[0];
  const picture = useMemo(() => paired && name && fanOf(paired, name), [paired, name]);
  if (trial.outcome.status === "failed") return <ProblemList problems={trial.outcome.problems} />;
  if (!picture || !name) return null;
  return (
    <section className={styles.fan} aria-label="Over the steps" aria-busy={trial.state !== "done"}>
      <header>
        <Select
          aria-label="Value over the steps"
          value={name}
          options={optionsOf(names)}
          onChange={(fan) => navigate({ fan })}
        />
        <h2>
          over the steps <small>{countOf(runsIn(paired?.edited), "sampled run")}</small>
        </h2>
        <KeepButton
          batch={batch}
          label={`${name} over the steps`}
          chart={(of) => chartOfSteps(of, name)}
        />
      </header>
      <Figure label={`${name} over the steps`} picture={picture} />
    </section>
  );
}
