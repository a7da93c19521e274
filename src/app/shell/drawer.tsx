import { CircleCheck, X } from "lucide-react";
import type { MouseEvent } from "react";
import { changeCount } from "../../core/project/index.ts";
import { ChangesPanel } from "../changes/changes-panel.tsx";
import { ExportActivity } from "../export/jobs.tsx";
import { ProblemList } from "../results/problem-list.tsx";
import { useProblems } from "../results/problem-watch.ts";
import { ProposalLabel } from "../results/proposal-label.tsx";
import { showDrawer, useLayout } from "../state/layout.ts";
import { ShownSide } from "../state/reveal.ts";
import { useTuner } from "../state/tuner.ts";
import { useDeferredProject } from "../state/workspace.ts";
import { TargetsBadge } from "../targets/targets-badge.tsx";
import { TargetsPanel } from "../targets/targets-panel.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Badge, Loading, Message } from "../ui/message.tsx";
import styles from "./shell.module.css";
import { formatCount } from "../../core/text/index.ts";

const PROBLEMS_SHOWN = 500;

const TunePanel = lazy(
  () => import("../tune/tune-panel.tsx"),
  <Loading title="Opening the tuner…" />,
);

const TABS = [
  { name: "changes", label: "Changes", Count: ChangesBadge, Content: ChangesPanel },
  { name: "problems", label: "Problems", Count: ProblemsBadge, Content: ProblemsPanel },
  { name: "targets", label: "Targets", Count: TargetsBadge, Content: TargetsPanel },
  { name: "tune", label: "Tune", Count: TuneBadge, Content: TunePanel },
];

export function Drawer() {
  const open = useLayout((layout) => layout.drawer);
  const tab = TABS.find(({ name }) => name === open);
  if (!tab) return null;
  return (
    <section className={styles.pane} aria-label={tab.label} data-drawer>
      <ErrorBoundary retryOn={open}>
        <ShownSide value={open === "targets" ? "preview" : "own"}>
          <tab.Content />
        </ShownSide>
      </ErrorBoundary>
    </section>
  );
}

/** Always in view, so that the counts are. */
export function DrawerTabs() {
  const open = useLayout((layout) => layout.drawer);
  return (
    <div className={styles.drawerTabs} role="group" aria-label="Drawer" data-drawer>
      {TABS.map(({ name, label, Count }) => (
        <Button
          key={name}
          look="quiet"
          aria-pressed={name === open}
          onClick={() => showDrawer(name === open ? undefined : name)}
        >
          {label} <Count />
          {name === "targets" && <ProposalLabel />}
        </Button>
      ))}
      <div className={styles.last}>
        <ExportActivity />
        {open && <IconButton icon={X} label="Close the drawer" onClick={closeDrawer} />}
      </div>
    </div>
  );
}

/** Its button goes with it, so the focus moves to the tab that was open. */
function closeDrawer({ currentTarget }: MouseEvent): void {
  currentTarget.closest("[role=group]")?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  showDrawer(undefined);
}

function ChangesBadge() {
  const count = changeCount(useDeferredProject());
  return <Badge tone={count > 0 ? "changed" : "plain"}>{formatCount(count)}</Badge>;
}

function TuneBadge() {
  const isRunning = useTuner(({ run }) => run?.status === "running");
  return isRunning && <Badge tone="changed">running</Badge>;
}

function ProblemsBadge() {
  const problems = useProblems();
  if (problems.length === 0) return <Badge>0</Badge>;
  const hasError = problems.some(({ severity }) => !severity);
  return <Badge tone={hasError ? "danger" : "changed"}>{formatCount(problems.length)}</Badge>;
}

function ProblemsPanel() {
  const problems = useProblems();
  if (problems.length === 0) {
    return (
      <Message icon={CircleCheck} title="No problems in the tables, formulas or rules">
        <p>They are checked after every edit. A problem listed here leads to its cell.</p>
      </Message>
    );
  }
  return (
    <div className={styles.scrolling}>
      <ProblemList problems={problems} limit={PROBLEMS_SHOWN} />
    </div>
  );
}
