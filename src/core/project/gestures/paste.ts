import type { Edit } from "../../table/edit.ts";
import { findNamed } from "../../table/names.ts";
import { spellingOf } from "../../table/revision.ts";
import { isNumeric, type Plain } from "../../table/value.ts";
import { storedType } from "../file-table.ts";
import type { Project } from "../project.ts";
import { setCells, type Setting } from "./cells.ts";
import { insertRows } from "./rows.ts";
import { inSequence } from "./sequence.ts";

/** A cell on the clipboard: its text as shown, and the number behind that if it is known. */
export interface Clipped {
  readonly text: string;
  readonly number?: number | undefined;
}

export type Block = readonly (readonly Clipped[])[];

export interface Paste {
  readonly table: string;
  /** Repeated as often as it takes to fill the targets. */
  readonly block: Block;
  /** From left to right. An undefined column and a negative row are passed over. */
  readonly targets: readonly (
    { readonly column: string; readonly rows: readonly number[] } | undefined
  )[];
  /** Rows to add at the table's end, which every target runs on into. */
  readonly added: number;
}

export function pasteBlock(project: Project, { table, block, targets, added }: Paste): Edit[] {
  const end = project.revision(table).rows.length;
  const newRows = Array.from({ length: added }, (_, offset) => end + offset);
  const width = block.reduce((widest, line) => Math.max(widest, line.length), 1);
  const settings = targets.flatMap((target, across) => {
    if (!target) return [];
    const { column } = target;
    const valueOf = reader(project, table, column);
    return [...target.rows, ...newRows].flatMap((row, down): Setting[] => {
      const clipped = block[down % block.length]?.[across % width];
      return clipped && row >= 0 ? [[{ table, row, column }, valueOf(clipped)]] : [];
    });
  });
  return inSequence(project, [
    (now) => insertRows(now, table, end, added),
    (now) => setCells(now, settings),
  ]);
}

/** Adds a row at the table's end, with these texts typed into the columns that they name. */
export function appendRowWith(
  project: Project,
  table: string,
  cells: readonly (readonly [string, string])[],
): Edit[] {
  const block = [cells.map(([, text]) => ({ text }))];
  return pasteBlock(project, {
    table,
    block,
    targets: cells.map(([column]) => ({ column, rows: [] })),
    added: 1,
  });
}

/** A cell's text keeps its spelling, so the number is used only where the text would be misread. */
function reader(project: Project, table: string, column: string): (clipped: Clipped) => Plain {
  const revision = project.revision(table);
  const spelling = spellingOf(revision, findNamed(revision.columns, column)!);
  const takesNumbers = isNumeric(storedType(project, table, column));
  return ({ text, number }) =>
    takesNumbers && number !== undefined && spelling.parse(text, "number") !== number
      ? number
      : text;
}
