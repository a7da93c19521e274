import { ArrowRight, Sigma } from "lucide-react";
import { useState } from "react";
import {
  type ColumnShift,
  groupsText,
  type Impact,
  scopeText,
  type Shift,
  shiftTexts,
  type TargetImpact,
  turnText,
} from "../../core/analysis/index.ts";
import type { Project } from "../../core/project/index.ts";
import { countOf } from "../../core/text/index.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { VerdictIcon } from "../results/verdict-icon.tsx";
import { requestJob } from "../state/workers/request-job.ts";
import { reveal } from "../state/reveal.ts";
import { useAnalysis, type Work } from "../state/use-analysis.ts";
import { useDeferredProject } from "../state/workspace.ts";
import { Activity } from "../ui/activity.tsx";
import { LinkButton } from "../ui/button.tsx";
import styles from "./impact.module.css";

const SHIFTS_SHOWN = 12;
const PROBLEMS_SHOWN = 3;

const measureImpact: Work<Impact> = (project, control) =>
  requestJob(project, "impact", undefined, control);

/** What the unsaved edits moved. */
export function ImpactList() {
  return <ImpactOf project={useDeferredProject()} heading="What they moved" />;
}

/** How a project differs from its saved self: targets first, then the largest shifts. */
export function ImpactOf({ project, heading }: { project: Project; heading: string }) {
  const { value: impact, problems, isRunning } = useAnalysis(project, measureImpact);
  const [showsAll, setShowsAll] = useState(false);
  const { targets = [], shifts = [], runProblems = [] } = impact ?? {};
  const shown = showsAll ? shifts : shifts.slice(0, SHIFTS_SHOWN);
  return (
    <section className={styles.impact} aria-label="Impact" aria-busy={isRunning} tabIndex={0}>
      <header>
        <h2>{heading}</h2>
        {isRunning ? (
          <Activity label="Comparing with the saved files…" />
        ) : (
          <span className={styles.aside}>
            ± is a 95% interval, on the same seeds. Noise is left out.
          </span>
        )}
      </header>
      {problems && <ProblemList problems={problems} />}
      {runProblems.length > 0 && <ProblemList problems={runProblems} limit={PROBLEMS_SHOWN} />}
      {!isRunning && !problems && targets.length + shifts.length + runProblems.length === 0 && (
        <p className={styles.aside}>No target or computed number moved by more than noise.</p>
      )}
      <ul className={styles.rows}>
        {targets.map((target) => (
          <TargetRow key={target.index} target={target} />
        ))}
        {shown.map((shift) => (
          <ShiftRow key={`${shift.table}\0${shift.column}`} shift={shift} />
        ))}
      </ul>
      {shown.length < shifts.length && (
        <LinkButton onClick={() => setShowsAll(true)}>
          Show {countOf(shifts.length - shown.length, "smaller shift")}
        </LinkButton>
      )}
    </section>
  );
}

function TargetRow({ target }: { readonly target: TargetImpact }) {
  const { name, index, unit, verdicts, groups } = target;
  const [first] = groups;
  const where = groupsText(target);
  const turn = verdicts[0] === verdicts[1] ? undefined : turnText(verdicts);
  return (
    <li>
      <span className={styles.name}>
        <VerdictIcon verdict={verdicts[1]} />
        <LinkButton isQuiet title={name} onClick={() => reveal({ config: ["targets", index] })}>
          {name}
        </LinkButton>
      </span>
      <Figures shift={first} unit={unit} />
      <span className={styles.aside} title={[turn, where].filter(Boolean).join(". ")}>
        {turn && <b data-verdict={verdicts[1]}>{turn}</b>} {where}
      </span>
    </li>
  );
}

function ShiftRow({ shift }: { readonly shift: ColumnShift }) {
  const { table, column, rows, unit } = shift;
  const show = () => reveal(rows ? { table, column, row: rows.largest.row } : { table, column });
  return (
    <li>
      <span className={styles.name}>
        <Sigma aria-hidden />
        <LinkButton isQuiet title={`${table} · ${column}`} onClick={show}>
          {table} · {column}
        </LinkButton>
      </span>
      <Figures shift={shift} unit={unit} />
      <span className={styles.aside} title={scopeText(shift)}>
        {scopeText(shift)}
      </span>
    </li>
  );
}

/** Fills two columns of a row. */
function Figures({ shift, unit }: { shift: Shift | undefined; unit: string | undefined }) {
  if (!shift) return <span style={{ gridColumn: "span 2" }} />;
  const { before, after, change } = shiftTexts(shift, unit);
  return (
    <>
      <span className={styles.figures}>
        <span>{before}</span>
        <ArrowRight role="img" aria-label="became" />
        {after}
      </span>
      <strong className={styles.change}>{change}</strong>
    </>
  );
}
