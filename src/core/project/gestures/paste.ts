import {
  type Convention,
  type Meaning,
  meaningsOf,
  plainText,
  sharedMark,
} from "../../formats/index.ts";
import {
  type CellAddress,
  type Edit,
  Failure,
  isLongWork,
  isNumeric,
  mapInSteps,
  type Notation,
  type Steps,
  valueText,
  withProgressRange,
} from "../../table/index.ts";
import { applyInSteps, destinationOf } from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { isEmptyColumn, noteAt, storedType } from "../tables/index.ts";
import { assigning, type CopiedCell, copiedInto, setCellsInSteps } from "./cells.ts";
import { insertRowsInSteps } from "./rows.ts";

export type Block = readonly (readonly CopiedCell[])[];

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
  /** The designer's answers to each `AmbiguousPaste` so far. */
  readonly convention?: Convention;
}

/** A pasted number has several meanings. The convention of each settles the whole paste. */
export class AmbiguousPaste extends Failure {
  readonly text: string;
  readonly answers: readonly { readonly text: string; readonly convention: Convention }[];

  constructor(place: CellAddress, text: string, meanings: readonly Meaning[], notation: Notation) {
    const differ = (part: "mark" | "scale") =>
      meanings.some((meaning) => meaning[part] !== meanings[0]![part]);
    const answers = meanings.map((meaning) => ({
      text: plainText(meaning, notation),
      convention: {
        ...(differ("mark") && { mark: meaning.mark }),
        ...(differ("scale") && { scale: meaning.scale }),
      },
    }));
    const message = `"${text}" could mean ${answers.map((each) => each.text).join(" or ")}.`;
    super([{ place, message }]);
    this.text = text;
    this.answers = answers;
  }
}

type PastedCell = readonly [CellAddress, CopiedCell];

/** Throws `AmbiguousPaste` where neither the block nor the column shows what a number means. */
export function* pasteBlock(project: Project, paste: Paste): Steps<Edit[]> {
  const { table, block, targets, added } = paste;
  const end = project.revision(table).rows.length;
  const newRows = Array.from({ length: added }, (_, offset) => end + offset);
  const width = block.reduce((widest, line) => Math.max(widest, line.length), 1);
  const columns = [];
  for (const [across, target] of targets.entries()) {
    if (!target) continue;
    const { column } = target;
    const pasted = [...target.rows, ...newRows].flatMap((row, down): PastedCell[] => {
      const clipped = block[down % block.length]?.[across % width];
      return clipped && row >= 0 ? [[{ table, row, column }, clipped]] : [];
    });
    columns.push({ pasted, takesNumbers: takesNumbers(project, table, column, pasted) });
    if (isLongWork(pasted.length)) yield 0;
  }
  const numerals = new Set<string>();
  for (const { pasted, takesNumbers } of columns)
    if (takesNumbers)
      yield* withProgressRange(
        0,
        0,
        mapInSteps(pasted, ([, { text }]) => void numerals.add(text)),
      );
  const mark = sharedMark([...numerals]);
  const known: Convention = { writer: "clipboard", mark, ...paste.convention };
  const adding = yield* withProgressRange(0, 0.05, insertRowsInSteps(project, table, end, added));
  const grown = yield* withProgressRange(0.05, 0.1, applyInSteps(project, adding));
  const numeric = new Set<unknown>(
    columns.flatMap((each) => (each.takesNumbers ? [each.pasted] : [])),
  );
  const assignments = assigning(
    columns.map(({ pasted }) => pasted),
    (pasted) => {
      const read = numeric.has(pasted) && numberReader(project, known);
      return ([cell, clipped]) => {
        // A new row may come with cells that its file fills in.
        if (cell.row >= end && noteAt(grown, cell)?.isLocked) return undefined;
        return read ? read(cell, clipped) : [cell, clipped.text];
      };
    },
  );
  const entries = yield* withProgressRange(0.1, 1, setCellsInSteps(grown, assignments));
  return new Array<Edit>().concat(adding, entries);
}

/** An empty column takes numbers if they are evidently that, as `0,75` is and the list `1,2` is not. */
function takesNumbers(
  project: Project,
  table: string,
  column: string,
  cells: readonly PastedCell[],
) {
  const isEvident = ([, { text, number }]: PastedCell) =>
    number !== undefined || /^-?0[.,]\d+$/.test(text);
  return (
    isNumeric(storedType(project, table, column)) ||
    (isEmptyColumn(project, table, column) && cells.some(isEvident))
  );
}

/** Reads the numbers that are pasted into one column, from the top. */
function numberReader(project: Project, known: Convention) {
  let scale: Convention["scale"];
  return (cell: CellAddress, clipped: CopiedCell) => {
    const { spelling, type, before } = destinationOf(project, cell);
    const notation = spelling.notation(isNumeric(type) ? type : "number", before)!;
    const { text, number } = clipped;
    const isExact = number !== undefined;
    const isScaled = notation.percentage === undefined || text.includes("%");
    if (isExact ? isScaled : text === before && !known.mark)
      return copiedInto(project, cell, clipped);

    const read = (more?: Convention) =>
      isExact
        ? meaningsOf(valueText(number), notation, { ...known, mark: ".", ...more })
        : meaningsOf(text, notation, { ...known, ...more });
    let meanings = read();
    // A spreadsheet's 1.5 may well be 150%, and one column cannot hold both 12 for 12% and 0.5 for 50%.
    const own = meanings[0]?.scale;
    scale ??= isExact ? "fraction" : own;
    if (own && own !== scale && !known.scale)
      meanings = [...read({ scale: "percent" }), ...read({ scale: "fraction" })];
    if (meanings.length > 1) throw new AmbiguousPaste(cell, text, meanings, notation);
    const value = meanings[0]?.numeral.value;
    return copiedInto(project, cell, { text, number: typeof value === "number" ? value : number });
  };
}
