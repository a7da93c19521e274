import { ArrowRight, PencilLine, RotateCcw } from "lucide-react";
import {
  baselineOf,
  type Change,
  changeCount,
  changeListOf,
  firstChangesOf,
  type Project,
  resolve,
  revertAll,
  revertChanges,
  simulationUses,
  type TableSelection,
  selectionsOf,
  usesOf,
} from "../../core/project/index.ts";
import { orUndefined, type Place, sameJson } from "../../core/table/index.ts";
import { countOf, formatChange } from "../../core/text/index.ts";
import { commitOnceConfirmed } from "../grid/actions/confirm-uses.tsx";
import { ImpactList } from "../impact/impact-list.tsx";
import { WhenReady } from "../results/when-ready.tsx";
import { placeOfEdit } from "../state/history.ts";
import { reveal } from "../state/reveal.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useDeferredProject } from "../state/workspace.ts";
import { Button, IconButton, LinkButton } from "../ui/button.tsx";
import { thenInGrid } from "../ui/keys/focus.ts";
import { Message } from "../ui/message.tsx";
import { lineOf } from "./change-lines.ts";
import styles from "./changes-panel.module.css";
import { commitRevert } from "../state/revert.ts";

const LINES_SHOWN = 200;

function topOfList(project: Project) {
  return { ...firstChangesOf(project, `${LINES_SHOWN}`), baseline: baselineOf(project).baseline };
}

export function ChangesPanel() {
  const project = useDeferredProject();
  const outcome = useOutcome(project, topOfList);
  const count = changeCount(project);
  if (count === 0) {
    return (
      <Message icon={PencilLine} title="No unsaved changes">
        <p>Edit a cell and it is listed here with its saved value.</p>
      </Message>
    );
  }
  return (
    <div className={styles.panel}>
      <div className={styles.edits}>
        <div className={styles.head}>
          <h2>{countOf(count, "unsaved change")}</h2>
          <Button
            icon={RotateCcw}
            onClick={thenInGrid(() => commitRevert("Revert all", revertAll))}
          >
            Revert all
          </Button>
        </div>
        <WhenReady outcome={outcome} subject="the changes">
          {(list) => <Lines project={project} list={list} />}
        </WhenReady>
      </div>
      <ImpactList />
    </div>
  );
}

function Lines({
  project,
  list,
}: {
  readonly project: Project;
  readonly list: ReturnType<typeof topOfList>;
}) {
  const shown = list.changes;
  const others = changeCount(project) - shown.length;
  return (
    <>
      <ul className={styles.lines}>
        {shown.map((change, index) => {
          const line = lineOf(project, change, list.baseline);
          return (
            <li key={index}>
              <span className={styles.where}>{line.where}</span>
              <LinkButton onClick={() => show(project, change)}>{line.what}</LinkButton>
              <span className={styles.values}>
                {line.before !== undefined && <del title={line.before}>{line.before}</del>}
                {line.before !== undefined && line.after !== undefined && (
                  <ArrowRight role="img" aria-label="became" />
                )}
                {line.after !== undefined && <ins title={line.after}>{line.after}</ins>}
                {line.share !== undefined && <small>{formatChange(line.share, "%")}</small>}
              </span>
              <IconButton
                icon={RotateCcw}
                label={`Revert ${line.what}`}
                onClick={thenInGrid(() => revert(project, change))}
              />
            </li>
          );
        })}
      </ul>
      {others > 0 && (
        <p className={styles.where}>
          and {countOf(others, "more change")}
          {list.isAll && " that came with renaming"}
        </p>
      )}
    </>
  );
}

function show(project: Project, change: Change): void {
  const place = placeOfChange(project, change);
  if (place) reveal(place);
}

function placeOfChange(project: Project, change: Change): Place | undefined {
  if (change.kind !== "rename") return placeOfEdit(project, change);
  const { renaming } = change;
  const { from: before, to: after } = renaming;
  if (renaming.kind === "key")
    return placeOfEdit(project, { ...renaming, kind: "cell", before, after });
  if (renaming.kind === "column") return { table: renaming.table, column: after };
  if (renaming.kind === "simulation") return { config: ["simulations", after] };
  if ("simulation" in renaming) return { config: ["simulations", renaming.simulation] };
  return renaming.kind === "table" ? { table: after } : { config: ["formulas", after] };
}

/** Reverting an addition deletes it, so it asks first if anything has come to use it. */
async function revert(shown: Project, change: Change): Promise<void> {
  const plan = (project: Project) => {
    const list = changeListOf(project);
    const chosen = list.changes.filter((each) => sameJson(each, change));
    return revertChanges(project, list, chosen);
  };
  const isUsed = (thing: TableSelection) => orUndefined(() => usesOf(shown, thing, []))?.length;
  const thing = await resolve(shown, () => selectionsOf(shown, change, "after").find(isUsed));
  const uses = await resolve(shown, () => simulationUses(shown, change, "after"));
  const label = "Revert this addition";
  if (thing) commitOnceConfirmed({ label, plan, thing });
  else if (uses.length > 0) commitOnceConfirmed({ label, plan, usersIn: () => uses });
  else commitRevert("Revert", plan);
}
