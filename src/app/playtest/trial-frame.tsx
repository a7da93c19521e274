import clsx from "clsx";
import { RotateCw, Square } from "lucide-react";
import type { ReactNode } from "react";
import type { Paired } from "../../core/analysis/playtests/sample.ts";
import { navigate } from "../state/address.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { countOf } from "../ui/format.ts";
import { Message, ProgressBar } from "../ui/message.tsx";
import { WhenReady } from "../ui/when-ready.tsx";
import styles from "./playtest.module.css";
import { RUN_COUNTS, useRunCount } from "./setup.ts";
import type { Trial } from "./use-trial.ts";

const RUN_OPTIONS = ["Quick", "Normal", "Fine", "Finest"].map((label, index) => ({
  value: String(RUN_COUNTS[index]),
  label,
}));

interface TrialFrameProps {
  readonly trial: Trial;
  /** Further runs that the same controls stop and start. */
  readonly also?: Trial;
  /** What one run is called, and what each of them belongs to, as in "run" and " a cell". */
  readonly noun?: string;
  readonly per?: string;
  readonly children: (paired: Paired) => ReactNode;
}

/** Results that sharpen as runs come in, above their progress and the means to stop them. */
export function TrialFrame({ trial, also, noun = "run", per = "", children }: TrialFrameProps) {
  const runs = useRunCount();
  const { paired, outcome, isStale } = trial;
  if (outcome.status === "failed") {
    return (
      <WhenReady outcome={outcome} subject="these playtests">
        {() => null}
      </WhenReady>
    );
  }

  const trials = also ? [trial, also] : [trial];
  const state = trials.find((each) => each.state !== "done")?.state ?? "done";
  const share = Math.min(...trials.map((each) => each.share));
  const setStopped = (isStopped: boolean) => trials.forEach((each) => each.setStopped(isStopped));
  const made = paired && !isStale ? (paired.edited.rows.runOfRow.at(-1) ?? -1) + 1 : 0;
  const pairing = paired?.saved ? ", paired with the saved rules" : "";
  return (
    <>
      <div
        role="region"
        aria-label="Playtest results"
        aria-busy={state === "running"}
        tabIndex={0}
        className={clsx(styles.results, isStale && paired && styles.stale)}
      >
        {paired ? (
          children(paired)
        ) : (
          <Message title={state === "stopped" ? "Stopped" : "Playing…"} />
        )}
      </div>
      <div className={styles.status}>
        <output aria-live={state === "running" ? "off" : "polite"}>
          {state === "stopped" && "Stopped after "}
          {countOf(made, noun)}
          {per}
          {pairing}
        </output>
        {state === "running" && (
          <>
            <ProgressBar label="Playing" share={share} />
            <Button look="quiet" icon={Square} onClick={() => setStopped(true)}>
              Stop
            </Button>
          </>
        )}
        {state === "stopped" && (
          <Button look="quiet" icon={RotateCw} onClick={() => setStopped(false)}>
            Run again
          </Button>
        )}
        <Select
          aria-label="Precision"
          title="More runs give narrower intervals."
          value={String(runs)}
          options={RUN_OPTIONS}
          onChange={(count) => navigate({ runs: count })}
        />
      </div>
    </>
  );
}
