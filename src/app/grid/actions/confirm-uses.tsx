import { flushSync } from "react-dom";
import {
  brokenModels,
  type LongGesture,
  peek,
  type Project,
  plannedInSteps,
  type TableSelection,
  usesInSteps,
} from "../../../core/project/index.ts";
import { type Problem, withProgressRange } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { ProblemList } from "../../results/problem-list.tsx";
import { commitInSteps } from "../../state/history.ts";
import { currentProject } from "../../state/workspace.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialog.tsx";
import { notify } from "../../ui/notices.ts";

const USES_LISTED = 50;

interface ConfirmableChange {
  /** Starts with a verb, which the confirming button reuses. */
  readonly label: string;
  readonly plan: LongGesture;
  /** What the change deletes, if anything. Otherwise it asks only if a model would stop working. */
  readonly thing?: TableSelection;
  /** What depends on it, where that is no table. */
  readonly usersIn?: (project: Project) => readonly Problem[];
  readonly onDone?: () => void;
}

/** Commits at once if nothing depends on what is changed, and otherwise first shows what does. */
export function commitOnceConfirmed(change: ConfirmableChange): void {
  const { label, plan, thing, onDone } = change;
  let uses: readonly Problem[] = [];
  function* checked(project: Project) {
    const edits = yield* withProgressRange(0, 0.7, plannedInSteps(plan, project));
    uses =
      change.usersIn?.(project) ??
      (thing
        ? yield* withProgressRange(0.7, 1, usesInSteps(project, thing, edits))
        : brokenModels(project, () => project.apply(edits)));
    return uses.length > 0 ? [] : edits;
  }
  commitInSteps(label, checked, (commit) => {
    if (uses.length === 0) return commitThen(onDone)(commit);
    openDialog(<UsesDialog {...change} uses={uses} revision={revisionOf(thing)} />);
  });
}

const commitThen = (onDone?: () => void) => (commit: () => void) => {
  flushSync(commit);
  onDone?.();
};

/** Rows go by their position, which holds only while their table stays as it is. */
function revisionOf(thing: TableSelection | undefined) {
  return thing?.rows && peek(() => currentProject().revision(thing.table));
}

interface UsesDialogProps extends ConfirmableChange {
  readonly uses: readonly Problem[];
  readonly revision: unknown;
}

function UsesDialog({ label, plan, thing, onDone, uses, revision }: UsesDialogProps) {
  function confirm(): void {
    closeDialog();
    if (revisionOf(thing) !== revision)
      notify("The file changed meanwhile, so nothing was deleted. Select the rows again.", "error");
    else commitInSteps(label, plan, commitThen(onDone));
  }
  return (
    <Dialog
      title={`${label}?`}
      description={`It is used in ${countOf(uses.length, "place")}, which would be left with a problem.`}
      width={560}
      actions={
        <>
          <Button autoFocus onClick={closeDialog}>
            Cancel
          </Button>
          <Button look="danger" onClick={confirm}>
            {label.split(" ")[0]} anyway
          </Button>
        </>
      }
    >
      <div onClick={({ target }) => target instanceof HTMLButtonElement && closeDialog()}>
        <ProblemList problems={uses.slice(0, USES_LISTED)} />
      </div>
      {uses.length > USES_LISTED && (
        <p>And {countOf(uses.length - USES_LISTED, "more", "more")}.</p>
      )}
    </Dialog>
  );
}
