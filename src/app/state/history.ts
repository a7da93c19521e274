import {
  attempt,
  cellInView,
  listingOf,
  peek,
  type Project,
  sideEffectsOf,
  withEditsFolded,
} from "../../core/project/index.ts";
import {
  type Edit,
  indexOfRow,
  invert,
  type JsonPath,
  type Place,
} from "../../core/table/index.ts";
import { dismissRefusals, notify } from "../ui/notices.ts";
import { useAddress } from "./address.ts";
import { problemText } from "./place-text.ts";
import { reveal } from "./reveal.ts";
import { type Resolution, type UndoStep, useWorkspace } from "./workspace.ts";

const STEPS_KEPT = 1000;
const EFFECTS_TOLD = 3;

type Change = Pick<UndoStep, "edits" | "resolution">;

/** Edits, or a way to make them. One that throws `Failure` is refused with its message. */
export type EditPlan = readonly Edit[] | ((project: Project) => readonly Edit[] | Change);

/** Applies edits as one undo step. Says whether it did; if not, the designer has been told why. */
export function commit(label: string, plan: EditPlan, gesture?: unknown): boolean {
  const applied = tryToApply(plan);
  if (!applied) return false;
  const { project, edits, resolution } = applied;
  if (edits.length === 0 && !resolution) return true;
  dismissRefusals();
  const { past, project: before } = useWorkspace.getState();
  const effects = peek(() => sideEffectsOf(before, edits)) ?? [];
  for (const effect of effects.slice(0, EFFECTS_TOLD)) notify(effect);
  const last = past.at(-1);
  const continues = gesture !== undefined && last?.gesture === gesture;
  const step = { label, gesture, resolution, edits: continues ? [...last.edits, ...edits] : edits };
  const earlier = continues ? past.slice(0, -1) : past.slice(1 - STEPS_KEPT);
  useWorkspace.setState({
    project,
    conflicts: conflictsAfter(resolution),
    past: [...earlier, step],
    future: [],
  });
  return true;
}

/** Takes back a gesture that is still under way, and gives back the steps that Redo had before it. */
export function abandon(gesture: unknown, future: readonly UndoStep[]): void {
  const { past } = useWorkspace.getState();
  const step = past.at(-1);
  const project = step && step.gesture === gesture && tryToApply(invert(step.edits))?.project;
  if (project) useWorkspace.setState({ project, past: past.slice(0, -1), future });
}

export function undo(): void {
  const { past, future } = useWorkspace.getState();
  const step = past.at(-1);
  if (!step) return;
  travel(reversed(step), step, (edits) => ({
    past: past.slice(0, -1),
    future: [...future, { ...step, edits: invert(edits) }],
  }));
}

export function redo(): void {
  const { past, future } = useWorkspace.getState();
  const step = future.at(-1);
  if (!step) return;
  travel(step, step, (edits) => ({
    past: [...past, { ...step, edits }],
    future: future.slice(0, -1),
  }));
}

function reversed({ edits, resolution }: Change): Change {
  const swapped = resolution && { before: resolution.after, after: resolution.before };
  return { edits: invert(edits), resolution: swapped };
}

/** Conflicts are known by their edits, as each change on disk judges them anew. */
function conflictsAfter(resolution: Resolution | undefined) {
  const { conflicts } = useWorkspace.getState();
  if (!resolution) return conflicts;
  const settled = new Set(resolution.before.map(({ edit }) => edit));
  return [...resolution.after, ...conflicts.filter(({ edit }) => !settled.has(edit))];
}

function travel(
  { edits, resolution }: Change,
  step: UndoStep,
  stepsAfter: (applied: readonly Edit[]) => { past: UndoStep[]; future: UndoStep[] },
): void {
  const applied = tryToApply((project) => withEditsFolded(project, edits));
  if (!applied) return;
  const [project, steps] = [applied.project, stepsAfter(applied.edits)];
  dismissRefusals();
  useWorkspace.setState({ project, conflicts: conflictsAfter(resolution), ...steps });
  // A named formula or a simulation is shown in a dialog, which would get in the way of the next
  // undo. A rename ends with the thing itself, after all that mention it.
  const first =
    step.edits.find((edit) => "table" in edit) ??
    step.edits.findLast((edit) => edit.kind !== "config" || isShownInPlace(project, edit.path));
  const place = first && placeOfEdit(project, first);
  if (place) reveal(inOpenTable(project, place));
}

/** An edit that was made in a long table of numbered columns is undone in view of it. */
function inOpenTable(project: Project, place: Place): Place {
  const open = useAddress.getState().table;
  if (open === undefined || !("table" in place)) return place;
  const { table, row, column } = place;
  if (row === undefined || column === undefined) return place;
  return peek(() => cellInView(project, open, { table, row, column })) ?? place;
}

function isShownInPlace(project: Project, [section, name]: JsonPath): boolean {
  if (section === "formulas" || section === "simulations" || section === "roles") return false;
  return typeof name !== "string" || listingOf(project, name) !== undefined;
}

function tryToApply(plan: EditPlan): (Change & { project: Project }) | undefined {
  const { project } = useWorkspace.getState();
  const outcome = attempt(() => {
    const planned = typeof plan === "function" ? plan(project) : plan;
    const change: Change = "edits" in planned ? planned : { edits: planned };
    const edits = change.edits.filter((edit) => edit.before !== edit.after);
    return { ...change, project: project.apply(edits), edits };
  });
  if (outcome.status === "ready") return outcome.value;
  if (outcome.status === "pending")
    void project.runtime.jobs.wait(outcome.job).catch(() => undefined);
  const [problem] = outcome.status === "failed" ? outcome.problems : [];
  const stillLoading = "What this needs is still loading. Try again in a moment.";
  notify(problem ? problemText(problem, project) : stillLoading, "error");
  return undefined;
}

/** Where an edit shows in a project, whichever side of the edit that project is on. */
export function placeOfEdit(project: Project, edit: Edit): Place | undefined {
  if (edit.kind === "config") return { config: edit.path };
  if (edit.kind === "file") return { file: edit.path };
  const { table } = edit;
  const revision = peek(() => project.revision(table));
  if (!revision) return undefined;
  if (edit.kind === "column") {
    const column = revision.columns.find(({ id }) => id === (edit.after ?? edit.before)?.id);
    return column ? { table, column: column.name } : { table };
  }
  const row = edit.kind === "cell" ? { id: edit.row, index: 0 } : (edit.after[0] ?? edit.before[0]);
  const index = row ? indexOfRow(revision, row.id) : -1;
  const shown = index >= 0 ? index : Math.min(row?.index ?? 0, revision.rows.length - 1);
  return edit.kind === "cell" ? { table, row: shown, column: edit.column } : { table, row: shown };
}
