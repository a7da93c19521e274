import { commit } from "../state/history.ts";
import { reveal } from "../state/reveal.ts";
import { currentProject } from "../state/workspace.ts";
import { closeDialog } from "../ui/dialog.tsx";
import { sheetEdits, type SheetWork, workingName } from "./sheet-edits.ts";

/** Commits the sheet as one step, and shows it with its chart. */
export function saveSheet(work: SheetWork): void {
  const table = workingName(work);
  if (
    !commit(`${work.saved ? "Edit" : "Add"} the sheet ${table}`, (from) => sheetEdits(from, work))
  )
    return;
  closeDialog();
  reveal({ table });
  if (work.chart) reveal({ config: ["charts", currentProject().config.charts.length - 1] });
}
