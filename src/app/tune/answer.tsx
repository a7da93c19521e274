import {
  isFailing,
  missLines,
  obstacleLines,
  shareText,
  summaryText,
  verdictsText,
} from "../../core/analysis/index.ts";
import { formatNumber } from "../../core/text/index.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { VerdictIcon } from "../results/verdict-icon.tsx";
import { reveal } from "../state/reveal.ts";
import {
  cancelTuning,
  hasChangedSince,
  OUT_OF_DATE,
  type TunerRun,
  useTuner,
} from "../state/tuner.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Activity } from "../ui/activity.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import styles from "./tune.module.css";

interface AnswerProps {
  readonly run: TunerRun | undefined;
  readonly isAllPassing: boolean;
  readonly hasTargets: boolean;
  readonly hasCells: boolean;
}

export function Answer({ run, isAllPassing, hasTargets, hasCells }: AnswerProps) {
  if (!run) {
    return (
      <div className={styles.report}>
        {!hasTargets && (
          <p>
            {isAllPassing
              ? "No target is outside its limits, so there is nothing to tune."
              : "Tick the targets to reach under 1."}
          </p>
        )}
        {hasTargets && !hasCells && <p>Tick the columns that may move under 2.</p>}
        <p className={styles.aside}>
          The tuner looks for a small change, within each column’s bounds and steps, that keeps
          passing targets passing. You see it on the curves before you accept any of it.
        </p>
      </div>
    );
  }
  if (run.status === "failed") return <ProblemList problems={run.problems} />;
  return run.status === "ended" ? <Report {...run} /> : <Running run={run} />;
}

function Running({ run }: { readonly run: TunerRun & { status: "running" } }) {
  const { stage, evaluations = 0, share = 0 } = run.progress ?? {};
  const canStop = stage !== "checking" && !run.stop.signal.aborted;
  const labels = {
    searching: `Evaluation ${evaluations}: ${formatNumber(Math.floor(share * 100))}% of the way`,
    trimming: `Evaluation ${evaluations}: reached, now making it smaller`,
    checking: "Checking the answer…",
  };
  function stop(): void {
    run.stop.abort();
    useTuner.setState({ run: { ...run } });
  }
  return (
    <div className={styles.running}>
      <Activity
        label={canStop ? (stage ? labels[stage] : "Judging the targets…") : labels.checking}
        share={canStop && stage ? share : undefined}
      />
      {canStop && <Button onClick={stop}>Stop at the best so far</Button>}
      <Button look="quiet" onClick={cancelTuning}>
        Cancel
      </Button>
    </div>
  );
}

function Report({ tuned, start }: TunerRun & { status: "ended" }) {
  const caveat = useWorkspace(({ project, proposal }) => {
    if (hasChangedSince(start, project)) return OUT_OF_DATE;
    const isPartial = proposal?.edits === tuned.edits && proposal.declined.size > 0;
    return isPartial && "Some of the answer is unticked. The Targets tab judges what is left.";
  });
  if (caveat) {
    return (
      <div className={styles.report}>
        <p role="status">{caveat}</p>
      </div>
    );
  }
  const listed = tuned.targets.filter(
    ({ before, after, misses }) => misses.length > 0 || isFailing(before) !== isFailing(after),
  );
  const kept = tuned.targets.filter(
    (target) => !listed.includes(target) && !isFailing(target.after),
  );
  return (
    <div className={styles.report} tabIndex={0}>
      <p role="status" data-reached={tuned.isReached}>
        {summaryText(tuned)}
      </p>
      <ul aria-label="Targets after tuning">
        {listed.map((target) => (
          <li key={target.index}>
            <VerdictIcon verdict={target.misses.length > 0 ? "outside" : target.after} />
            <div>
              {target.name}: <span className={styles.aside}>{verdictsText(target)}</span>
              {missLines(target).map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {obstacleLines(tuned).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <ul aria-label="Proposed cells">
        {tuned.cells.map((change, index) => (
          <li key={index}>
            <LinkButton onClick={() => reveal(change.cell)}>
              {change.cell.table} · {change.label}
            </LinkButton>
            {change.before} → <b>{change.after}</b>
            <span className={styles.aside}>{shareText(change)}</span>
          </li>
        ))}
      </ul>
      {tuned.cells.length > 0 && kept.length > 0 && (
        <p className={styles.aside}>Still passing: {kept.map(({ name }) => name).join("; ")}.</p>
      )}
    </div>
  );
}
