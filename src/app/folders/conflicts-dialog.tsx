import type { Conflict } from "../../core/project/merge-table.ts";
import { mergeEdits } from "../../core/project/merge.ts";
import { commit } from "../state/history.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { countOf } from "../ui/format.ts";
import { conflictLine } from "./conflict-lines.ts";
import styles from "./folders.module.css";

const LINES_SHOWN = 200;

/** Takes conflicts off the list, and puts on it any that `remain` of them. */
function settle(settled: readonly Conflict[], remain: readonly Conflict[] = []): void {
  const gone = new Set(settled);
  const conflicts = [
    ...remain,
    ...useWorkspace.getState().conflicts.filter((each) => !gone.has(each)),
  ];
  useWorkspace.setState({ conflicts });
  if (conflicts.length === 0) closeDialog();
}

function keepYours(chosen: readonly Conflict[]): void {
  let remain: readonly Conflict[] = [];
  const isDone = commit("Keep your edits", (project) => {
    const stored = chosen.map(({ edit }) => edit);
    const merged = mergeEdits(project, stored, { overrule: true });
    remain = merged.conflicts;
    return merged.edits;
  });
  if (isDone) settle(chosen, remain);
}

export default function ConflictsDialog() {
  const conflicts = useWorkspace((workspace) => workspace.conflicts);
  const contested = conflicts.filter(({ theirs }) => theirs);
  return (
    <Dialog
      title={countOf(conflicts.length, "conflict")}
      description="The files changed where you had unsaved edits. Nothing is written until you save."
      width={860}
      actions={
        conflicts.length > 1 && (
          <>
            <Button onClick={() => settle(conflicts)}>Take all of theirs</Button>
            <Button disabled={contested.length === 0} onClick={() => keepYours(contested)}>
              Keep all of yours
            </Button>
          </>
        )
      }
    >
      <table className={styles.conflicts}>
        <thead>
          <tr>
            {["Where", "Was", "Yours", "Theirs", "Choose"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {conflicts.slice(0, LINES_SHOWN).map((conflict, index) => (
            <ConflictRow key={index} conflict={conflict} />
          ))}
        </tbody>
      </table>
      {conflicts.length > LINES_SHOWN && (
        <p className={styles.muted}>
          and {countOf(conflicts.length - LINES_SHOWN, "more conflict")}
        </p>
      )}
    </Dialog>
  );
}

function ConflictRow({ conflict }: { readonly conflict: Conflict }) {
  const { where, what, was, yours, theirs } = conflictLine(conflict);
  return (
    <tr>
      <th scope="row">
        <span className={styles.muted}>{where}</span> {what}
      </th>
      <td className={styles.muted}>{was}</td>
      <td>
        <span className={styles.yours}>{yours}</span>
      </td>
      <td>
        {theirs === undefined ? (
          <span className={styles.muted}>{conflict.reason}</span>
        ) : (
          <span className={styles.theirs}>{theirs}</span>
        )}
      </td>
      <td>
        <div className={styles.choices}>
          {conflict.theirs && <Button onClick={() => keepYours([conflict])}>Keep yours</Button>}
          <Button onClick={() => settle([conflict])}>
            {conflict.theirs ? "Take theirs" : "Discard yours"}
          </Button>
        </div>
      </td>
    </tr>
  );
}
