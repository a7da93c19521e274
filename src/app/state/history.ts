import {
  applyInSteps,
  attempt,
  cellInView,
  listingOf,
  type LongGesture,
  peek,
  type Project,
  sideEffectsOf,
  plannedInSteps,
  withEditsFolded,
} from "../../core/project/index.ts";
import {
  type Edit,
  indexOfRow,
  invert,
  type JsonPath,
  mapInSteps,
  withProgressRange,
  type Place,
  type Steps,
  swapSides,
} from "../../core/table/index.ts";
import { runSteps } from "../ui/steps.tsx";
import { dismissRefusals, notify } from "../ui/notices.ts";
import { useAddress } from "./address.ts";
import { problemText } from "./place-text.ts";
import { reveal } from "./reveal.ts";
import { type Resolution, type UndoStep, useWorkspace } from "./workspace.ts";

const STEPS_KEPT = 1000;
const EFFECTS_TOLD = 3;

type PlannedStep = Pick<UndoStep, "edits" | "resolution">;

/** Edits, or a way to make them. One that throws `Failure` is refused with its message. */
export type EditPlan = readonly Edit[] | ((project: Project) => readonly Edit[] | PlannedStep);

/** Called when a gesture's edits are ready. It makes the commit, with whatever goes before and after. */
export type WrapCommit = (change: () => void, edits: readonly Edit[]) => void;

type Applied = PlannedStep & { readonly project: Project };

/** The share of a long gesture's time that goes on working out its edits, before they are applied. */
const PLANNING = 0.75;

/** Applies edits as one undo step. Says whether it did; if not, the designer has been told why. */
export function commit(label: string, plan: EditPlan, gesture?: unknown): boolean {
  const applied = tryToApply(plan);
  if (applied) record(label, applied, gesture);
  return applied !== undefined;
}

/**
 * As `commit`, for a plan that may be long. It is then made behind a dialog that can stop it, and
 * this answers true at once.
 */
export function commitInSteps(
  label: string,
  plan: LongGesture,
  wrapCommit: WrapCommit = (change) => change(),
): boolean {
  return applyThen(label, plan, (applied) =>
    wrapCommit(() => record(label, applied), applied.edits),
  );
}

function record(label: string, { project, edits, resolution }: Applied, gesture?: unknown): void {
  if (edits.length === 0 && !resolution) return;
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
}

/** Takes back a gesture that is still under way, and gives back the steps that Redo had before it. */
export function abandon(gesture: unknown, future: readonly UndoStep[]): void {
  const { past } = useWorkspace.getState();
  const step = past.at(-1);
  const project = step && step.gesture === gesture && tryToApply(invert(step.edits))?.project;
  if (project) useWorkspace.setState({ project, past: past.slice(0, -1), future });
}

export function undo(): void {
  const step = useWorkspace.getState().past.at(-1);
  if (!step) return;
  const { resolution } = step;
  const swapped = resolution && { before: resolution.after, after: resolution.before };
  function* plan(project: Project, { edits }: UndoStep) {
    return withEditsFolded(project, (yield* mapInSteps(edits, swapSides)).reverse());
  }
  applyThen(
    "Undo",
    (project) => plan(project, step),
    ({ project, edits }) => {
      const undone = edits.length === step.edits.length ? step : { ...step, edits: invert(edits) };
      useWorkspace.setState(({ past, future }) => ({
        project,
        conflicts: conflictsAfter(swapped),
        past: past.slice(0, -1),
        future: [...future, undone],
      }));
      revealStep(project, step);
    },
  );
}

export function redo(): void {
  const step = useWorkspace.getState().future.at(-1);
  if (!step) return;
  function* plan(project: Project, { edits }: UndoStep) {
    // A long step pauses before any work is done, so that its dialog shows at once.
    return withEditsFolded(project, yield* mapInSteps(edits, (edit) => edit));
  }
  applyThen(
    "Redo",
    (project) => plan(project, step),
    ({ project, edits }) => {
      useWorkspace.setState(({ past, future }) => ({
        project,
        conflicts: conflictsAfter(step.resolution),
        past: [...past, { ...step, edits }],
        future: future.slice(0, -1),
      }));
      revealStep(project, step);
    },
  );
}

/** Conflicts are known by their edits, as each change on disk judges them anew. */
function conflictsAfter(resolution: Resolution | undefined) {
  const { conflicts } = useWorkspace.getState();
  if (!resolution) return conflicts;
  const settled = new Set(resolution.before.map(({ edit }) => edit));
  return [...resolution.after, ...conflicts.filter(({ edit }) => !settled.has(edit))];
}

function revealStep(project: Project, step: UndoStep): void {
  dismissRefusals();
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

const isChange = (edit: Edit) => edit.before !== edit.after;

function tryToApply(plan: EditPlan): Applied | undefined {
  const { project } = useWorkspace.getState();
  return orRefusal(project, () => {
    const planned = typeof plan === "function" ? plan(project) : plan;
    const change: PlannedStep = "edits" in planned ? planned : { edits: planned };
    const edits = change.edits.filter(isChange);
    return { ...change, project: project.apply(edits), edits };
  });
}

/** Says whether the plan was applied, or is still under way. */
function applyThen(
  label: string,
  plan: LongGesture,
  onApplied: (applied: Applied) => void,
): boolean {
  const { project, past } = useWorkspace.getState();
  function* applying(): Steps<Applied> {
    const edits = (yield* withProgressRange(0, PLANNING, plannedInSteps(plan, project))).filter(
      isChange,
    );
    return { edits, project: yield* withProgressRange(PLANNING, 1, applyInSteps(project, edits)) };
  }
  function* guarded(): Steps<boolean> {
    const steps = applying();
    for (;;) {
      const now = useWorkspace.getState();
      if (now.past !== past || now.project.files !== project.files) {
        notify(
          `${label} was stopped, since the files changed meanwhile. Try again.`,
          "error",
          label,
        );
        return false;
      }
      const step = orRefusal(project, () => steps.next());
      if (!step) return false;
      if (step.done) {
        onApplied(step.value);
        return true;
      }
      yield step.value;
    }
  }
  return runSteps(label, guarded()) ?? true;
}

/** Undefined if the work is refused or has to wait. The designer is then told why. */
function orRefusal<Value>(project: Project, work: () => Value): Value | undefined {
  const outcome = attempt(work);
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
