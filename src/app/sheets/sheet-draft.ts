import { typedNumber, whyNoNumber } from "../../core/formats/index.ts";
import { writeLiteral } from "../../core/formula/index.ts";
import type { AxisDeclaration, SheetDeclaration } from "../../core/project/index.ts";
import { fail, newId } from "../../core/table/index.ts";
import { readNumber } from "../../core/text/index.ts";
import { type ColumnDraft, sheetColumnOf } from "../formula/column-edits.ts";
import { repeatedName } from "../formula/repeated-name.ts";

interface Entry {
  /** Stays the same while the entry is renamed and moved. */
  readonly id: number;
  /** The name that formulas know it by, which lags behind one that is being typed. */
  readonly known: string;
}

/** Holds what was typed for every kind, so that trying another kind loses nothing. */
export interface AxisDraft extends Entry {
  readonly name: string;
  readonly kind: "table" | "range" | "list";
  readonly table: string;
  readonly from: string;
  readonly to: string;
  readonly step: string;
  readonly list: string;
}

export type SheetColumnDraft = ColumnDraft & Entry;

/** A sheet as the builder's fields hold it. */
export interface SheetDraft extends Entry {
  readonly name: string;
  readonly note: string;
  readonly axes: readonly AxisDraft[];
  readonly where: string;
  readonly columns: readonly SheetColumnDraft[];
}

export function axisDraft(name: string, over: AxisDeclaration): AxisDraft {
  const blank = {
    id: newId(),
    name,
    known: name,
    table: "",
    from: "1",
    to: "10",
    step: "1",
    list: "",
  };
  if (typeof over === "string") return { ...blank, kind: "table", table: over };
  if (Array.isArray(over)) return { ...blank, kind: "list", list: over.map(writeItem).join(", ") };
  return {
    ...blank,
    kind: "range",
    from: `${over.from}`,
    to: `${over.to}`,
    step: `${over.step ?? 1}`,
  };
}

export function columnDraft(
  name: string,
  column: NonNullable<SheetDeclaration["columns"]>[string],
): SheetColumnDraft {
  const {
    formula,
    unit = "",
    note = "",
  } = typeof column === "string" ? { formula: column } : column;
  return { id: newId(), name, known: name, formula, unit, note };
}

export function draftOf(name: string, sheet: SheetDeclaration): SheetDraft {
  return {
    id: newId(),
    name,
    known: name,
    note: sheet.note ?? "",
    axes: Object.entries(sheet.for ?? {}).map(([axis, over]) => axisDraft(axis, over)),
    where: sheet.where ?? "",
    columns: Object.entries(sheet.columns ?? {}).map(([column, given]) =>
      columnDraft(column, given),
    ),
  };
}

/** Quotes keep a text with a comma in one piece, and "7" from becoming a number. */
function writeItem(item: string | number): string {
  const isPlain =
    typeof item === "number" ||
    (/^[^\s,"]([^,"]*[^\s,"])?$/.test(item) && readNumber(item) === undefined);
  return isPlain ? String(item) : writeLiteral(item);
}

function readList(list: string): (string | number)[] {
  return tokensOfList(list).map((item) => {
    if (item.startsWith('"')) return item.replace(/^"|"$/g, "").replaceAll('""', '"');
    if (!item.includes(",")) return readNumber(item) ?? item;
    return typedNumber(item) ?? refuse(whyNoNumber(item));
  });
}

/** Where `;` or `, ` parts the items, a comma between digits is a number's own, as in `0,5; 1,5`. */
function tokensOfList(list: string): string[] {
  const bare = list.replaceAll(/"(?:[^"]|"")*"/g, "");
  const item =
    /\d,\d/.test(bare) && /;|, /.test(bare)
      ? /"(?:[^"]|"")*"|[^\s,;](?:[^,;]|(?<=\d),(?=\d))*/g
      : /"(?:[^"]|"")*"|[^\s,][^,]*/g;
  return (list.match(item) ?? []).map((each) => each.trim());
}

function refuse(message: string): never {
  return fail({ config: ["sheets"] }, message);
}

function overOf(axis: AxisDraft): AxisDeclaration {
  if (axis.kind === "table") return axis.table;
  if (axis.kind === "list") return readList(axis.list);
  const [from, to, step] = [axis.from, axis.to, axis.step.trim() || "1"].map(
    (text) =>
      typedNumber(text) ??
      refuse(
        `the range of ${axis.name} needs a number at each end, and as its step. ${text.trim() && whyNoNumber(text)}`.trim(),
      ),
  );
  if (step! <= 0) refuse(`the step of ${axis.name} must be above 0.`);
  return { from: from!, to: to!, step: step === 1 ? undefined : step };
}

export function isEmptyColumn({ name, formula }: ColumnDraft): boolean {
  return (name + formula).trim() === "";
}

/** Throws a `Failure` for a draft that is not a sheet yet. A wholly empty column is left out. */
export function declarationOf(draft: SheetDraft): SheetDeclaration {
  const columns = draft.columns.filter((column) => !isEmptyColumn(column));
  const names = [...draft.axes, ...columns].map(({ name }) => name.trim());
  if (names.includes("")) refuse("each axis and column needs a name.");
  const twice = repeatedName(names);
  if (twice) refuse(`there are two axes or columns named ${twice}.`);
  return {
    note: draft.note.trim() || undefined,
    for: Object.fromEntries(draft.axes.map((axis) => [axis.name.trim(), overOf(axis)])),
    where: draft.where.trim() || undefined,
    columns: Object.fromEntries(
      columns.map((column) => [column.name.trim(), sheetColumnOf(column)]),
    ),
  };
}
