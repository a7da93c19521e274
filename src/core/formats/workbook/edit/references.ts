import type { RowId } from "../../../table/index.ts";
import { fail } from "../../../table/index.ts";
import type { Book, Formula, CellPosition } from "../book/index.ts";
import {
  areaOfReference,
  printed,
  rangesOf,
  type Reference,
  type Token,
} from "../formulas/index.ts";
import type { SheetTable } from "../tables/index.ts";
import type { RowMap } from "./row-map.ts";

/** A workbook, and how the rows move in some of its sheets. */
export interface Shift {
  readonly book: Book;
  readonly maps: ReadonlyMap<number, RowMap>;
}

/** What holds some references. */
export interface Holder {
  /** The sheet of a reference that names none, or -1. */
  readonly sheet: number;
  /** As a refusal names it. */
  readonly label: () => string;
  /** It is a formula in one of the rows of its sheet's table. */
  readonly isInTable?: boolean;
}

export function refuseRows({ file }: Book, cause: string): never {
  fail(
    { file },
    `the rows were not changed, because ${cause}. Change them in a spreadsheet program.`,
  );
}

/** The same reference after the rows have moved. Fails where that would break it. */
export function shifted({ book, maps }: Shift, reference: Reference, holder: Holder): Reference {
  const ranges = rangesOf(book, reference, holder.sheet);
  const map = ranges.map(({ sheet }) => maps.get(sheet)).find(Boolean);
  const { corners } = reference;
  if (!map || corners[0]!.row === undefined) return reference;
  const { top, bottom } = areaOfReference(reference);
  const refuse = (harm: string) =>
    refuseRows(book, `${holder.label()} refers to ${printed([reference])}, which ${harm}`);
  if (map.isCrossed([top, bottom])) refuse("a row would move into or out of");
  // A running total ends where it does because of the row that it is in.
  const isRunning =
    holder.isInTable &&
    ranges[0]?.sheet === holder.sheet &&
    corners.some(({ isRowFixed }) => !isRowFixed);
  const [from, to] = map.rangeFor([top, bottom], !isRunning) ?? refuse("would be gone");
  if (from === top && to === bottom) return reference;
  if (ranges.length > 1) refuse("would no longer be the same cells on each sheet");
  return {
    ...reference,
    corners: corners.map((corner) => ({ ...corner, row: corner.row === top ? from : to })),
  };
}

export function mapReferences(
  tokens: readonly Token[],
  change: (reference: Reference) => Reference,
): Token[] {
  return tokens.map((token) => (token.kind === "reference" ? change(token) : token));
}

/** For a formula that is used elsewhere than it was written: fixed rows follow their cells, and others move `down`. */
export function carried(
  shift: Shift,
  tokens: readonly Token[],
  holder: Holder,
  down: number,
): Token[] {
  return mapReferences(tokens, (reference) => {
    const { corners } = reference;
    if (corners.every(({ isRowFixed }) => isRowFixed)) return shifted(shift, reference, holder);
    const map = shift.maps.get(rangesOf(shift.book, reference, holder.sheet)[0]?.sheet ?? -1);
    const rowFor = (row: number, isFixed: boolean) =>
      isFixed ? (map?.slotOf(row) ?? row) : Math.max(1, row + down);
    return {
      ...reference,
      corners: corners.map((corner) => ({
        ...corner,
        row: corner.row && rowFor(corner.row, corner.isRowFixed),
      })),
    };
  });
}

export interface Move extends Shift {
  /** Where the outdated formulas will stand. */
  readonly outdated: CellPosition[];
  readonly overwritten: ReadonlySet<Formula>;
  readonly missing: MissingFormula[];
}

/**
 * A cell of a row that undo has brought back after a save, whose formula no other row has. Only the
 * file's earlier text can say what its references should now be, so the save is written from that.
 */
interface MissingFormula {
  readonly saved: SheetTable;
  readonly id: RowId;
  readonly column: number;
  /** As it would read in the row's new place. */
  readonly formula: string;
}
