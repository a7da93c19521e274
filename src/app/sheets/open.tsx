import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const SheetDialog = lazy(() => import("./sheet-dialog.tsx"));

/** Edits a sheet, or with no name offers the starters for a new one. */
export function openSheetBuilder(sheet?: string): void {
  openDialog(<SheetDialog sheet={sheet} />);
}
