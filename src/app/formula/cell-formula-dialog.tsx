import { useState } from "react";
import {
  type CellFormulas,
  cellFormulasOf,
  peek,
  type Project,
  rowLabel,
  setCells,
  storedValue,
} from "../../core/project/index.ts";
import {
  type CellAddress,
  columnShape,
  everyRow,
  valueAt,
  valueText,
} from "../../core/table/index.ts";
import { commit } from "../state/history.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useProject } from "../state/workspace.ts";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useSettled } from "../ui/hooks/use-settled.ts";
import { FormulaField } from "./field/formula-field.tsx";
import { previewColumn, PreviewTable, spreadRows } from "./preview-table.tsx";

const ROWS_SHOWN = 6;

/** Opens the formula editor on a cell that `EVALUATE` computes. False for any other cell. */
export function openCellFormula(project: Project, cell: CellAddress): boolean {
  const uses = peek(() => cellFormulasOf(project, cell));
  if (uses) openDialog(<CellFormulaDialog cell={cell} uses={uses} opened={project} />);
  return uses !== undefined;
}

/** Some of the rows that the new text would move, in the first column where it moves any. */
function movedRows(project: Project, cell: CellAddress, { readers }: CellFormulas, text: string) {
  const { catalog } = project;
  const trial = project.apply(setCells(project, [[cell, text]])).catalog;
  for (const { table, column } of readers) {
    const [before, after] = [catalog.values(table, column), trial.values(table, column)];
    if (before.numbers.length !== after.numbers.length) continue;
    const moved = everyRow(after.numbers.length).filter(
      (row) => valueText(valueAt(before, row)) !== valueText(valueAt(after, row)),
    );
    if (moved.length === 0) continue;
    const rows = spreadRows(moved.length, ROWS_SHOWN).map((index) => moved[index]!);
    const shape = columnShape(catalog, table, column);
    const columns = [
      { name: table, values: rows.map((row) => rowLabel(catalog, table, row)) },
      { ...previewColumn(catalog, table, shape, rows), name: "now" },
      { ...previewColumn(trial, table, shape, rows), changed: rows.map(() => true) },
    ];
    return { columns, rowCount: moved.length };
  }
  return undefined;
}

interface CellFormulaProps {
  readonly cell: CellAddress;
  readonly uses: CellFormulas;
  /** The project when the dialog opened. */
  readonly opened: Project;
}

function CellFormulaDialog({ cell, uses, opened }: CellFormulaProps) {
  const project = useProject();
  const start = valueText(storedValue(opened, cell));
  const [text, setText] = useState(start);
  const outcome = useOutcome(project, movedRows, cell, uses, useSettled(text));
  const rowIn = (from: Project) => from.revision(cell.table).rows[cell.row];
  const isStale =
    peek(() => rowIn(project) === rowIn(opened) && valueText(storedValue(project, cell))) !== start;
  const names = uses.names.map(({ name, table }) => (table ? `${name} (a row of ${table})` : name));

  // The game may read more than the workbench can, so a text with an error is still taken.
  const save = () => {
    const edits = (from: Project) => setCells(from, [[cell, text]]);
    if (text === start || commit(`Edit ${cell.column}`, edits)) closeDialog();
  };

  return (
    <FormDialog
      width={640}
      title={`${cell.table} › ${rowLabel(opened.catalog, cell.table, cell.row)} › ${cell.column}`}
      description={`The game’s file keeps this formula as text.${names.length > 0 ? ` It can use ${names.join(", ")}.` : ""}`}
      isEdited={text !== start}
      onSubmit={save}
      verb="Apply"
      fault={
        isStale
          ? "This cell has changed on disk. Copy your formula, and open the cell again."
          : undefined
      }
    >
      <FormulaField
        label="Formula"
        rows={3}
        autoFocus
        value={text}
        onChange={setText}
        context={{ kind: "stored", names: uses.names }}
      />
      {outcome.status === "ready" && outcome.value && <PreviewTable {...outcome.value} />}
    </FormDialog>
  );
}
