import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const ColumnDialog = lazy(() => import("./column-dialog.tsx"));
const NamedFormulasDialog = lazy(() => import("./named-formulas-dialog.tsx"));

/** Edits a computed column, drives a file's column, or with no column adds a computed one. */
export function openColumnFormula(table: string, column?: string): void {
  openDialog(<ColumnDialog table={table} column={column} />);
}

export function openNamedFormulas(name?: string): void {
  openDialog(<NamedFormulasDialog first={name} />);
}
