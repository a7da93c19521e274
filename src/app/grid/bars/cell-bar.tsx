import { useRef } from "react";
import { useStore } from "zustand";
import { peek, rowLabel } from "../../../core/project/index.ts";
import { openColumnFormula } from "../../formula/column-dialog.tsx";
import { draftBlur, draftKey, typeInto } from "../actions/draft.ts";
import { useTextArea } from "../body/use-text-area.ts";
import type { Grid } from "../store/grid.ts";
import { lockOn } from "../view/field.ts";
import { CommandButton } from "./command-button.tsx";
import styles from "./bars.module.css";

/** Names the active cell, and holds its text or its column's formula. */
export function CellBar({ grid }: { readonly grid: Grid }) {
  const { view, draft, selection } = useStore(grid.store);
  const { activeField: field, activeRow: row } = grid;
  const { table, project } = view;
  const cell = grid.cellAt(selection.active);
  const rowName = cell && project && peek(() => rowLabel(project.catalog, table.name, cell.row));
  const address = [rowName, field?.column.name].filter(Boolean).join(" · ");
  const { formula, name } = field?.column ?? {};
  const text = draft?.text ?? (row === undefined ? "" : (field?.content(row) ?? ""));
  const textArea = useTextArea(useRef(null), text, (typed) => typeInto(grid, typed, "amend"));
  return (
    <div className={styles.cellBar}>
      <span className={styles.address} title={address}>
        {address}
      </span>
      {formula === undefined ? (
        <textarea
          rows={text.split("\n").length}
          spellCheck={false}
          aria-label="Cell content"
          data-draft
          className={styles.content}
          readOnly={!cell || !field || lockOn(field, row ?? 0) !== undefined}
          {...textArea}
          onKeyDown={(event) => draftKey(grid, event)}
          onBlur={(event) => draftBlur(grid, event)}
        />
      ) : (
        <button
          type="button"
          className={styles.formula}
          title={`= ${formula}\nClick to edit`}
          onClick={() => openColumnFormula(table.name, name)}
        >
          = {formula}
        </button>
      )}
      <CommandButton id="open-array" text="Open" />
      <CommandButton id="go-behind" text="Go to" />
      <CommandButton id="explain" text="Explain" />
    </div>
  );
}
