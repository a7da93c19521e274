import { useMemo, useState } from "react";
import { type Notable, notableSeeds } from "../../../core/analysis/playtests/notable-runs.ts";
import { valuesIn } from "../../../core/analysis/playtests/sample.ts";
import { playtestModel } from "../../../core/models/playtest/playtest-model.ts";
import { attempt, ifReady } from "../../../core/project/outcome.ts";
import type { Project } from "../../../core/project/project.ts";
import { navigate } from "../../state/address.ts";
import { useBatch } from "../../state/use-batch.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Segments } from "../../ui/fields.tsx";
import { useChoice } from "../../ui/use-choice.ts";
import { WhenReady } from "../../ui/when-ready.tsx";
import { type Setup, useSetup } from "../setup.ts";
import { playtestsOf } from "../use-trial.ts";
import { Player } from "./player.tsx";
import styles from "./replay.module.css";

const RUNS = [
  { value: "seed", label: "This seed" },
  { value: "worst", label: "Worst" },
  { value: "loss", label: "Typical loss" },
  { value: "typical", label: "Typical run" },
  { value: "best", label: "Best" },
] as const satisfies readonly { value: Notable | "seed"; label: string }[];

const SIDES = [
  { value: "saved", label: "Saved" },
  { value: "edited", label: "Edited" },
] as const;

/** One run, event by event. */
export function ReplayMode({ setup }: { readonly setup: Setup }) {
  const { project, prepared, inputs, runs } = setup;
  const [{ value: run }, choices] = useChoice("replay", RUNS);
  const [side, setSide] = useState<(typeof SIDES)[number]["value"]>("edited");
  const savedRules = ifReady(() => project.saved.prepare(playtestModel));
  const hasSaved = savedRules !== undefined && savedRules !== prepared;

  const batch = useMemo(() => playtestsOf([inputs], setup.seed, runs), [inputs, setup.seed, runs]);
  const { outcome } = useBatch(project, run === "seed" ? undefined : batch);
  const rows = outcome.status === "ready" ? outcome.value : undefined;
  const seed = useMemo(
    () => (rows && run !== "seed" ? notableSeeds({ batch, rows })[run] : setup.seed),
    [batch, rows, run, setup.seed],
  );

  return (
    <>
      <div className={styles.chooser}>
        <Segments label="Run" {...choices} />
        {rows && run === "loss" && !valuesIn({ batch, rows }, "won").includes(0) && (
          <p>No run was lost. This is the worst.</p>
        )}
        {rows && (
          <LinkButton
            title={`Make ${seed} the view’s seed, so that an edit replays the same run.`}
            onClick={() => navigate({ seed, replay: undefined })}
          >
            Keep seed
          </LinkButton>
        )}
        {hasSaved && <Segments label="Rules" value={side} options={SIDES} onChange={setSide} />}
      </div>
      <WhenReady outcome={outcome} subject="this replay">
        {() => (
          <Recording project={hasSaved && side === "saved" ? project.saved : project} seed={seed} />
        )}
      </WhenReady>
    </>
  );
}

function Recording({ project, seed }: { readonly project: Project; readonly seed: string }) {
  const setup = useSetup(project);
  const recorded = useMemo(() => {
    if (setup.status !== "ready") return setup;
    const { prepared, inputs } = setup.value;
    return attempt(() => {
      const run = prepared.with(inputs)(seed);
      const key = JSON.stringify([seed, inputs]);
      return { key, replay: run.replay(), fingerprint: run.fingerprint };
    });
  }, [setup, seed]);
  return (
    <WhenReady outcome={recorded} subject="this replay">
      {({ key, ...recording }) => <Player key={key} {...recording} />}
    </WhenReady>
  );
}
