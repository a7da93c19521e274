import { useState } from "react";
import {
  configEdits,
  expectFreeColumn,
  inSequence,
  type KeptFigure,
  listingOf,
  type Project,
  renameColumn,
  sheetForFigures,
} from "../../core/project/index.ts";
import { type ColumnDraft, sheetColumnOf } from "../formula/column-edits.ts";
import { expectResolved } from "../formula/expect-resolved.ts";
import { FormulaField } from "../formula/field/formula-field.tsx";
import { navigate } from "../state/address.ts";
import { commit } from "../state/history.ts";
import { useProject } from "../state/workspace.ts";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { bindFields, FieldRow, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { UnitField } from "../ui/unit-field.tsx";

/** Edits a figure, or makes one of a formula. */
export function openFigureDialog(start: KeptFigure | string = ""): void {
  openDialog(<FigureDialog start={typeof start === "string" ? { formula: start } : start} />);
}

function figureEdits(project: Project, table: string, old: string | undefined, draft: ColumnDraft) {
  const name = draft.name.trim();
  if (old === undefined && listingOf(project, table)) expectFreeColumn(project, table, name);
  const edits = inSequence(project, [
    (now) => configEdits(now, [[["sheets", table, "columns", old ?? name], sheetColumnOf(draft)]]),
    (now) => (old === undefined ? [] : renameColumn(now, table, old, name)),
  ]);
  const unrenamed = project.apply(edits.slice(0, 1));
  expectResolved(unrenamed, draft.formula, { kind: "rows", table }, { table, column: name });
  return edits;
}

function FigureDialog({ start }: { readonly start: Partial<KeptFigure> }) {
  const project = useProject();
  const { table = sheetForFigures(project), column, formula = "", unit = "", note = "" } = start;
  const [first] = useState<ColumnDraft>({ name: column ?? "", formula, unit, note });
  const [draft, setDraft] = useState(first);
  const field = bindFields(draft, (changed) => setDraft((old) => ({ ...old, ...changed })));

  function keep() {
    const label = column === undefined ? "Keep a figure" : "Edit a figure";
    if (!commit(label, (current) => figureEdits(current, table, column, draft))) return;
    closeDialog();
    navigate({ view: "curves" });
  }

  return (
    <FormDialog
      title={column === undefined ? "Keep as a figure" : `Edit ${column}`}
      description="It is shown above the charts, follows your edits, and shows its saved value beside it."
      isEdited={draft !== first}
      onSubmit={keep}
      verb={column === undefined ? "Keep" : "Apply"}
      fault={draft.name.trim() && draft.formula.trim() ? undefined : ""}
    >
      <FieldRow>
        <TextField label="Name" autoFocus placeholder="Hits to kill the boss" {...field("name")} />
        <UnitField label="Unit or format" {...field("unit")} />
      </FieldRow>
      <FormulaField
        label="Formula"
        rows={2}
        context={
          listingOf(project, table)
            ? { kind: "rows", table }
            : { kind: "formula", name: "", parameters: [] }
        }
        {...field("formula")}
      />
      <TextField label="Note" {...field("note")} />
    </FormDialog>
  );
}
