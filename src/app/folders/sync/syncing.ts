import {
  bindingOf,
  causeOf,
  changeCount,
  CONFIG_FILE,
  describeProblem,
  editedTables,
  MemoryFolder,
  type Merged,
  type Project,
  readFolder,
  rebase,
  type Renumber,
  resolveOrUndefined,
  saveProject,
  type StoredEdit,
  writesInSteps,
} from "../../../core/project/index.ts";
import { invert, pauser, type Place } from "../../../core/table/index.ts";
import { countOf, listOfNames } from "../../../core/text/index.ts";
import { downloadChanges } from "../../export/downloads.ts";
import { rewriteExports } from "../../export/rewrite.ts";
import { findProblems } from "../../results/find-problems.ts";
import { currentProject, type UndoStep, useWorkspace } from "../../state/workspace.ts";
import { notify } from "../../ui/notices.ts";
import { awaitSteps } from "../../ui/steps.tsx";

const PROBLEMS_SHOWN = 8;

export async function takeOutsideChanges(): Promise<void> {
  const { runtime, saved } = currentProject();
  const files = await readFolder(runtime.folder, saved.files);
  const known = saved.files;
  if (files.length === known.size && files.every((file) => known.get(file.path) === file)) return;
  // Parsing a large file is a task of its own, and the merge then finds it done.
  const [reread, pause] = [saved.withFiles(files), pauser()];
  for (const table of editedTables(currentProject()).keys()) {
    await resolveOrUndefined(reread, (project) => project.revision(table));
    await pause();
  }
  // The designer may go on editing while a big file is read, so each try starts from the latest.
  await runtime.resolve(() => {
    const { project, conflicts, absorbed } = useWorkspace.getState();
    const waiting = conflicts.map(({ edit }) => edit);
    const rebased = rebase(project, files, waiting, absorbed);
    moveTo(rebased);
    announceChanges(project, rebased.project);
  });
}

function announceChanges({ saved: before }: Project, { saved: after }: Project): void {
  const changed = [...after.files.values()].filter(({ path, bytes }) => {
    const old = before.files.get(path)?.bytes;
    return old && bytes && old !== bytes;
  });
  if (changed.length > 0)
    notify(`${listOfNames(changed.map(({ path }) => path))} changed on disk.`);
}

export async function saveEdits(): Promise<void> {
  const { project, isOpen } = useWorkspace.getState();
  if (!isOpen) return;
  if (project.runtime.folder instanceof MemoryFolder && project !== project.saved)
    return downloadChanges();
  useWorkspace.setState({ isSaving: true });
  try {
    await takeOutsideChanges();
    if ((await writeEdits()) !== "stopped") await rewriteExports();
  } catch (error) {
    report(`The save stopped, because ${causeOf(error)}. Your edits are kept.`, "error");
  } finally {
    useWorkspace.setState({ isSaving: false });
  }
}

async function writeEdits(): Promise<"stopped" | void> {
  const { project, past, conflicts } = useWorkspace.getState();
  const waiting =
    conflicts.length > 0 && `${countOf(conflicts.length, "edit")} in conflict stayed unsaved.`;
  if (project === project.saved) {
    useWorkspace.setState({ absorbed: [] });
    return report(waiting || "There are no changes to save.", "info");
  }
  const writes = await awaitSteps("Saving", writesInSteps(project));
  if (writes === "stopped") {
    report("The save was stopped, and wrote nothing. Your edits are kept.", "info");
    return writes;
  }
  const saved = await saveProject(project, project.runtime.folder, writes);
  const now = useWorkspace.getState();
  const meanwhile = saved.renumber([editsBetween(past, now.past)], 0).flat();
  const merged = {
    project: saved.project.apply(meanwhile),
    conflicts: [...now.conflicts, ...saved.conflicts],
    absorbed: now.absorbed.filter((edit) => !saved.written.includes(fileOf(edit))),
  };
  moveTo({ ...saved, ...merged }, past.length);

  const { written, problems } = saved;
  const done = written.length > 0 ? `Saved ${listOfNames(written)}.` : "Nothing was saved.";
  if (problems.length === 0) {
    report(waiting ? `${done}\n${waiting}` : done, "success");
    return void warnOfProblems(written);
  }
  const failures = problems.slice(0, PROBLEMS_SHOWN).map((each) => describeProblem(each, project));
  if (problems.length > PROBLEMS_SHOWN)
    failures.push(`…and ${problems.length - PROBLEMS_SHOWN} more.`);
  report([done, ...failures, "Your edits are kept."].join("\n"), "error");
}

function fileOf(edit: StoredEdit): string {
  if (edit.kind === "file") return edit.path;
  return (edit.kind !== "config" && edit.home?.file) || CONFIG_FILE;
}

/** The game will load a mistyped cell as it is. The search is not waited for, as it may be long. */
async function warnOfProblems(written: readonly string[]): Promise<void> {
  const project = currentProject();
  const isWanted = () => changeCount(currentProject()) === 0;
  const paths = new Set(written);
  const isWritten = (place: Place) =>
    "table" in place &&
    bindingOf(project, place.table)?.origin.files.some(({ path }) => paths.has(path));
  const errors = (await findProblems(project, isWanted))?.filter(
    ({ place, severity }) => !severity && isWritten(place),
  );
  if (errors?.length)
    notify(`What was saved has ${countOf(errors.length, "problem")}: see Problems.`);
}

/** An error stays on screen, so the next save's outcome takes its place. */
function report(text: string, tone: "info" | "success" | "error"): void {
  notify(text, tone, "save");
}

/** What was done and undone to get from one history to another. */
function editsBetween(earlier: readonly UndoStep[], later: readonly UndoStep[]) {
  const shared = earlier.findLast((step) => later.includes(step));
  const since = (steps: readonly UndoStep[]) =>
    steps.slice(shared ? steps.indexOf(shared) + 1 : 0).flatMap((step) => step.edits);
  return [...invert(since(earlier)), ...since(later)];
}

/** `done` counts the steps that had been made when the files were written. */
function moveTo(merged: Merged & { renumber: Renumber }, done?: number) {
  const { project, conflicts, absorbed, renumber } = merged;
  const { past, future } = useWorkspace.getState();
  const steps = [...past, ...future.toReversed()];
  const gestures = steps.map(({ edits }) => edits);
  const carried = renumber(gestures, done).map((edits, index) => ({ ...steps[index]!, edits }));
  const isLeft = ({ edits, resolution }: UndoStep) => edits.length > 0 || resolution !== undefined;
  useWorkspace.setState({
    project,
    conflicts,
    absorbed,
    past: carried.slice(0, past.length).filter(isLeft),
    future: carried.slice(past.length).filter(isLeft).reverse(),
  });
}
