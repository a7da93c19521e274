import { sum } from "d3-array";
import { meaningsOf, PLAIN_NOTATION } from "../../formats/index.ts";
import {
  type CellAddress,
  type Edit,
  fail,
  finished,
  foldName,
  groupBy,
  mapInSteps,
  type Plain,
  type Steps,
  withProgressRange,
} from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { namesInCells } from "../dependencies/index.ts";
import { cellEdit, destinationOf, inSequence } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { isEmptyColumn } from "../tables/index.ts";
import { type KeyRename, referenceFinder, renamedKeys } from "./references.ts";
import { renameMentions } from "./rename.ts";

/** A cell with what it is to hold: a value, or text as a designer typed it. */
export type CellAssignment = readonly [CellAddress, Plain];

/** A copied cell: its text as shown, and the number behind that if it is known. */
export interface CopiedCell {
  readonly text: string;
  readonly number?: number | undefined;
}

/** Each edit is kept for undo, so more than this at once would take too much memory. */
const MAX_CELLS_SET = 500_000;

/** Why so many cells cannot be set in one gesture, if they cannot. */
export function whyTooManyCells(count: number): string | undefined {
  if (count <= MAX_CELLS_SET) return undefined;
  const [asked, limit] = [count, MAX_CELLS_SET].map(formatCount);
  return `${asked} cells is past the limit of ${limit} for one edit. Take fewer at a time.`;
}

/** A copy keeps its text's spelling, so its number is used only where the text would be misread. */
export function copiedInto(project: Project, cell: CellAddress, copy: CopiedCell): CellAssignment {
  const { text, number } = copy;
  if (number === undefined) return [cell, text];
  const { spelling, type, before } = destinationOf(project, cell);
  const notation = spelling.notation(type, before);
  if (!notation) {
    // A spreadsheet has a number behind a date too, and that is to stay text.
    const isNumeral = meaningsOf(text, PLAIN_NOTATION).length > 0;
    const isMisread = isNumeral && spelling.parse(text, "number") !== number;
    return [cell, isMisread && isEmptyColumn(project, cell.table, cell.column) ? number : text];
  }
  const [meaning, other] = meaningsOf(text, notation);
  return [cell, !other && meaning?.numeral.value === number ? text : number];
}

/** Cells to set. They may be worked out only as they are read, and `length` may count some too many. */
export type Assignments = Iterable<CellAssignment> & { readonly length: number };

/** Assignments for runs of cells. `assignerOf` gives what a run's cells are to hold, if anything. */
export function assigning<Cell>(
  runs: readonly (readonly Cell[])[],
  assignerOf: (run: readonly Cell[]) => (cell: Cell, index: number) => CellAssignment | undefined,
): Assignments {
  return {
    length: sum(runs, (run) => run.length),
    *[Symbol.iterator]() {
      for (const run of runs) {
        const assign = assignerOf(run);
        for (let index = 0; index < run.length; index++) {
          const assignment = assign(run[index]!, index);
          if (assignment) yield assignment;
        }
      }
    },
  };
}

/** Sets cells. A key that is given a new name takes it into other cells and into formulas. */
export function setCells(project: Project, assignments: Assignments): Edit[] {
  return finished(setCellsInSteps(project, assignments));
}

export function* setCellsInSteps(project: Project, assignments: Assignments): Steps<Edit[]> {
  const excess = whyTooManyCells(assignments.length);
  const making = mapInSteps(assignments, ([cell, value]) => {
    if (excess) fail({ table: cell.table }, excess);
    const edit = cellEdit(project, cell, value);
    return edit.before === edit.after ? undefined : edit;
  });
  const edits = yield* withProgressRange(0, 0.9, making);
  const renames = yield* withProgressRange(0.9, 1, renamedKeys(project, edits));
  return renames.length === 0 ? edits : [...edits, ...followKeys(project.apply(edits), renames)];
}

/** Takes keys' new names into the cells and formulas that still have the old ones. */
export function followKeys(project: Project, renames: readonly KeyRename[]): Edit[] {
  const repointed = (now: Project) =>
    [...groupBy(renames, ({ table }) => table)].flatMap(([table, inTable]) => {
      const cellsReferringTo = referenceFinder(now, table);
      return inTable.flatMap(({ from, to }) =>
        cellsReferringTo(from).map((cell): CellAssignment => [cell, to]),
      );
    });
  // Going through every formula is slow, and a paste may rename thousands of keys.
  const texts = new Set(namesInCells(project).map(({ text }) => text));
  const configText = foldName(JSON.stringify([project.config.json, ...texts]));
  const mentioned = renames.filter(({ from }) =>
    foldName(String(from))
      .split(/["\\\s]/)
      .every((piece) => configText.includes(piece)),
  );
  return inSequence(project, [
    (now) => setCells(now, repointed(now)),
    ...mentioned.map((rename) => (now: Project) => renameMentions(now, rename)),
  ]);
}
