import clsx from "clsx";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { type PairedRuns, runsIn } from "../../../../app/preview/use-paired-runs.ts";
import { CannotShow } from "../../../../app/results/when-ready.tsx";
import { navigate } from "../../../../app/state/address.ts";
import { Activity } from "../../../../app/ui/activity.tsx";
import { Button } from "../../../../app/ui/button.tsx";
import { Select } from "../../../../app/ui/fields.tsx";
import { Loading, Message } from "../../../../app/ui/message.tsx";
import type { Paired } from "../../../../core/analysis/index.ts";
import { countOf } from "../../../../core/text/index.ts";
import { RUN_COUNTS, useRunCount } from "./setup.ts";
import styles from "./playtest.module.css";

const RUN_OPTIONS = ["Quick", "Normal", "Fine", "Finest"].map((label, index) => ({
  value: String(RUN_COUNTS[index]),
  label,
}));

interface ResultsFrameProps {
  readonly trial: PairedRuns;
  /** Further runs that the same controls stop and start. */
  readonly also?: PairedRuns;
  /** What one run is called, and what each of them belongs to, as in "run" and " a cell". */
  readonly noun?: string;
  readonly per?: string;
  /** The results show intervals that have no legend of their own. */
  readonly hasIntervals?: boolean;
  /** The results draw the saved rules dashed, and have no legend for that. */
  readonly hasDashedSaved?: boolean;
  readonly children: (paired: Paired) => ReactNode;
}

/** Results that sharpen as runs come in, above their progress and the means to stop them. */
export function ResultsFrame(props: ResultsFrameProps) {
  const { trial, also, noun = "run", per = "", hasIntervals, hasDashedSaved, children } = props;
  const runs = useRunCount();
  const { paired, outcome, isStale } = trial;
  if (outcome.status === "failed")
    return <CannotShow subject="these playtests" problems={outcome.problems} />;

  const trials = also ? [trial, also] : [trial];
  const state = trials.find((each) => each.state !== "done")?.state ?? "done";
  const share = Math.min(...trials.map((each) => each.share));
  const setStopped = (isStopped: boolean) => trials.forEach((each) => each.setStopped(isStopped));
  const pairing = paired?.saved
    ? `, paired with the saved rules${hasDashedSaved ? " (dashed)" : ""}`
    : "";
  const made = `${countOf(isStale ? 0 : runsIn(paired?.edited), noun)}${per}${pairing}`;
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
        ) : state === "stopped" ? (
          <Message title="Stopped before any result">
            <p>Choose Run again, or a quicker precision.</p>
          </Message>
        ) : (
          <Loading title="Playing…" />
        )}
      </div>
      <div className={styles.status}>
        {state === "running" ? (
          <Activity label={made} share={share} onStop={() => setStopped(true)} />
        ) : (
          <output>{state === "stopped" ? `Stopped after ${made}` : made}</output>
        )}
        {state === "done" && hasIntervals && <span>Ranges: 95% intervals</span>}
        {state === "stopped" && (
          <Button look="quiet" icon={RotateCw} onClick={() => setStopped(false)}>
            Run again
          </Button>
        )}
        <label title="More runs give narrower intervals.">
          Precision{" "}
          <Select
            value={String(runs)}
            options={RUN_OPTIONS}
            onChange={(count) => navigate({ runs: count })}
          />
        </label>
      </div>
    </>
  );
}
