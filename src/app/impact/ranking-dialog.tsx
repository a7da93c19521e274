import { ChartLine, SlidersHorizontal } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import {
  cellQuantity,
  judgeTarget,
  type Lever,
  NUDGES,
  type Quantity,
  type Ranking,
  shiftTexts,
  targetName,
  worstFirst,
} from "../../core/analysis/index.ts";
import { peek, type Project, rowLabel, type TargetDeclaration } from "../../core/project/index.ts";
import { type CellAddress, sameJson } from "../../core/table/index.ts";
import { countOf, formatNumber } from "../../core/text/index.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { requestJob } from "../state/workers/request-job.ts";
import { reveal } from "../state/reveal.ts";
import { freeCells, openTuner } from "../state/tuner.ts";
import { useAnalysis, type Work } from "../state/use-analysis.ts";
import { currentProject } from "../state/workspace.ts";
import { QuantitySweep } from "../survey/quantity-sweep.tsx";
import { Activity } from "../ui/activity.tsx";
import { Button, IconButton, LinkButton } from "../ui/button.tsx";
import { closeDialog, Dialog, openDialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import styles from "./impact.module.css";

const [LEVERS_SHOWN, GROUPS_OFFERED, LEVERS_TUNED] = [30, 200, 5];

type Asked =
  | { readonly target: number }
  | { readonly cell: CellAddress }
  | { readonly measure: TargetDeclaration };

function titleOf(project: Project, asked: Asked): string {
  if ("target" in asked) return `“${targetName(project.config.targets[asked.target]!)}”`;
  if ("measure" in asked) return asked.measure.name;
  const { table, column, row } = asked.cell;
  if (project.catalog.shape(table)?.kind === "study") return `the average ${column} of ${table}`;
  return `${column} of ${rowLabel(project.catalog, table, row)}`;
}

/** A study's groups are too noisy to rank by one at a time. */
function groupsOf(project: Project, asked: Asked) {
  const judgement = "target" in asked ? peek(() => judgeTarget(project, asked.target)) : undefined;
  const groups = judgement && judgement.seeds === undefined ? judgement.groups : [];
  return worstFirst(groups).slice(0, GROUPS_OFFERED);
}

/** Ranks the cells behind a target, by its position in `workbench.json`, a computed cell or a formula. */
export function openRanking(asked: Asked, project = currentProject()): void {
  openDialog(<RankingDialog asked={asked} project={project} />);
}

function RankingDialog({ asked, project }: { readonly asked: Asked; readonly project: Project }) {
  const [groups] = useState(() => groupsOf(project, asked));
  const [group, setGroup] = useState(groups[0]?.verdict === "outside" ? groups[0].id : "");
  const [swept, setSwept] = useState<Lever["cell"]>();
  const quantity = useMemo(
    (): Quantity =>
      "cell" in asked ? cellQuantity(project, asked.cell) : { ...asked, group: group || undefined },
    [project, asked, group],
  );
  const work = useCallback<Work<Ranking>>(
    (from, control) => requestJob(from, "rank", { ...quantity, isPooled: true }, control),
    [quantity],
  );
  const { value: ranking, problems, isRunning, stop } = useAnalysis(project, work);
  const { levers = [], unit, settled = 0, cellCount = 0 } = ranking ?? {};
  const strongest = levers[0] ? Math.abs(levers[0].after - levers[0].before) : 1;
  const seeds = levers[0]?.seeds;

  function tuneWithStrongest(target: number): void {
    const cells = levers.slice(0, LEVERS_TUNED).map(({ cell }) => cell);
    freeCells(project, cells);
    openTuner([target]);
    closeDialog();
  }

  return (
    <Dialog
      title={`What moves ${titleOf(project, asked)}`}
      description={`Each cell is nudged by ${formatNumber(NUDGES.exact, "%")} (${formatNumber(NUDGES.sampled, "%")} for a study), or by one step if that is more.`}
      width={780}
      actions={
        "target" in asked && (
          <Button
            icon={SlidersHorizontal}
            disabled={levers.length === 0}
            onClick={() => tuneWithStrongest(asked.target)}
          >
            Tune with the top {Math.min(levers.length, LEVERS_TUNED) || ""}
          </Button>
        )
      }
    >
      <div className={styles.status}>
        {groups.length > 1 && (
          <Select
            aria-label="Group"
            value={group}
            options={[
              { value: "", label: "Any group" },
              ...groups.map(({ id, label }) => ({ value: id, label })),
            ]}
            onChange={setGroup}
          />
        )}
        {isRunning ? (
          <Activity
            label={ranking ? `${settled} of ${cellCount} cells` : "Starting…"}
            share={ranking && settled / cellCount}
            onStop={stop}
          />
        ) : (
          <span className={styles.aside}>
            {countOf(levers.length, "cell")} of {settled} tried can move it
            {seeds && ` by more than the noise of ${seeds} seeds (± is a 95% interval)`}.
            {settled < cellCount && ` ${cellCount - settled} more were not tried.`}
            {levers.length === 0 && settled > 0 && " Try a larger change in the grid."}
          </span>
        )}
      </div>
      {problems && <ProblemList problems={problems} />}
      {swept && (
        <div className={styles.sweep}>
          <QuantitySweep
            key={JSON.stringify(swept)}
            project={project}
            quantity={quantity}
            label={
              "cell" in asked
                ? asked.cell.column
                : "measure" in asked
                  ? asked.measure.value
                  : (project.config.targets[asked.target]?.value?.value ?? "")
            }
            cell={swept}
          />
        </div>
      )}
      <ol className={styles.levers} aria-label="Cells, the strongest first" aria-busy={isRunning}>
        {levers.slice(0, LEVERS_SHOWN).map((lever) => {
          const { cell, label, nudge, before, after } = lever;
          const show = () => {
            closeDialog();
            reveal(cell);
          };
          return (
            <li key={JSON.stringify(cell)}>
              <LinkButton isQuiet onClick={show}>
                {cell.table} · {label}
              </LinkButton>
              <span className={styles.aside}>{nudge.join(" → ")}</span>
              <span className={styles.bar} data-falls={after < before} aria-hidden>
                <span style={{ width: `${(50 * Math.abs(after - before)) / strongest}%` }} />
              </span>
              <strong className={styles.change}>{shiftTexts(lever, unit).change}</strong>
              <span className={styles.aside}>{lever.group}</span>
              <IconButton
                icon={ChartLine}
                label={`Sweep ${label}`}
                aria-pressed={sameJson(swept, cell)}
                onClick={() => setSwept(sameJson(swept, cell) ? undefined : cell)}
              />
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
