import type { ReactNode } from "react";
import { RunAgain } from "../preview/runs-status.tsx";
import { Activity } from "../ui/activity.tsx";
import styles from "./survey.module.css";

interface StatusLineProps {
  readonly work: {
    readonly isRunning: boolean;
    readonly isStopped: boolean;
    readonly stop: () => void;
    readonly restart: () => void;
  };
  /** Shown while it runs. `share` is from 0 to 1. */
  readonly progress: { readonly label: string; readonly share: number | undefined };
  /** Shown once it has ended or been stopped. */
  readonly summary: ReactNode;
  /** They end the line. */
  readonly children?: ReactNode;
}

/** The line above a survey's results, with the means to stop its work and to start it again. */
export function StatusLine({ work, progress, summary, children }: StatusLineProps) {
  return (
    <div className={styles.status}>
      {work.isRunning ? (
        <Activity {...progress} onStop={work.stop} />
      ) : (
        <p role="status">{summary}</p>
      )}
      {work.isStopped && <RunAgain onClick={work.restart} />}
      {children}
    </div>
  );
}
