import { type CellAddress, type Edit, type Entry, fail } from "../../table/index.ts";
import { cellEdit, destinationOf, inSequence } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { mergeEdits, storeEdits } from "../sync/index.ts";
import { calculation } from "./calculate.ts";
import { type Assignments, copiedInto, setCells } from "./cells.ts";
import { insertRows } from "./rows.ts";

/** What a calculation typed into a cell makes of some cells. Undefined if the text is a value. */
export function calculated(
  project: Project,
  typedInto: CellAddress,
  text: string,
  cells: () => readonly CellAddress[],
): Assignments | undefined {
  const settings = calculation(project, typedInto, text)?.(cells());
  const [first] = settings ?? [];
  if (settings && !first) fail(typedInto, "there is no number here to change. Type a value.");
  return settings;
}

/** Adds the row that a gap in a pivot stands for. `cell` is the gap, one past the table's end. */
export function fillGap(
  project: Project,
  cell: CellAddress,
  identity: readonly (readonly [column: string, entry: string])[],
  text: string,
): Edit[] {
  const naming = (now: Project) =>
    identity.map(([column, entry]) => {
      const { spelling, type } = destinationOf(now, { ...cell, column });
      const value = spelling.parse(entry, type);
      const number = typeof value === "number" ? value : undefined;
      return copiedInto(now, { ...cell, column }, { text: entry, number });
    });
  return inSequence(project, [
    (now) => insertRows(now, cell.table, cell.row, 1),
    (now) => setCells(now, naming(now)),
    (now) => setCells(now, calculated(now, cell, text, () => [cell]) ?? [[cell, text]]),
  ]);
}

/** The conflict, if there is one, between text typed over `seen` and what its cell holds by now. */
export function conflictsOfTyping(project: Project, cell: CellAddress, seen: Entry, text: string) {
  const edit = cellEdit(project, cell, text);
  if ((edit.before ?? "") === (seen ?? "") || edit.before === edit.after) return [];
  return mergeEdits(project, storeEdits(project, [{ ...edit, before: seen }])).conflicts;
}
