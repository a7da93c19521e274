import { typedNumber, whyNoNumber } from "../../core/formats/index.ts";
import { writeLiteral } from "../../core/formula/index.ts";
import type { AxisDeclaration, SheetDeclaration } from "../../core/project/index.ts";
import { fail, Failure, foldName, groupBy, orFailure } from "../../core/table/index.ts";
import { readNumber } from "../../core/text/index.ts";
import { type ColumnDraft, sheetColumnOf } from "../formula/column-edits.ts";
import { type DraftEntry, entryNamed, isEmptyEntry } from "../formula/draft-entry.ts";

/** Holds what was typed for every kind, so that trying another kind loses nothing. */
export interface AxisDraft extends DraftEntry {
  readonly kind: "table" | "range" | "list";
  readonly table: string;
  readonly from: string;
  readonly to: string;
  readonly step: string;
  readonly list: string;
}

export type SheetColumnDraft = ColumnDraft & DraftEntry;

/** A sheet as the builder's fields hold it. */
export interface SheetDraft extends DraftEntry {
  readonly note: string;
  readonly axes: readonly AxisDraft[];
  readonly where: string;
  readonly columns: readonly SheetColumnDraft[];
}

export function axisDraft(name: string, over: AxisDeclaration): AxisDraft {
  const blank = { ...entryNamed(name), table: "", from: "1", to: "10", step: "1", list: "" };
  if (typeof over === "string") return { ...blank, kind: "table", table: over };
  if (Array.isArray(over)) return { ...blank, kind: "list", list: over.map(writeItem).join(", ") };
  const { from, to, step = 1 } = over;
  return { ...blank, kind: "range", from: `${from}`, to: `${to}`, step: `${step}` };
}

type DeclaredColumn = NonNullable<SheetDeclaration["columns"]>[string];

export function columnDraft(name: string, column: DeclaredColumn): SheetColumnDraft {
  const traits = typeof column === "string" ? { formula: column } : column;
  const { formula, unit = "", note = "" } = traits;
  return { ...entryNamed(name), formula, unit, note };
}

export function draftOf(name: string, sheet: SheetDeclaration): SheetDraft {
  return {
    ...entryNamed(name),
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

export function refuse(message: string): never {
  return fail({ file: "This sheet" }, message);
}

/** Whether a text will do for one of a range's three fields. */
export function isRangePart(part: "from" | "to" | "step", text: string): boolean {
  return part === "step"
    ? (typedNumber(text.trim() || "1") ?? 0) > 0
    : typedNumber(text) !== undefined;
}

function overOf(axis: AxisDraft): AxisDeclaration {
  if (axis.kind === "table") return axis.table;
  if (axis.kind === "list") return readList(axis.list);
  const needs = `the range of ${axis.name} needs a number at each end, and as its step.`;
  const read = (text: string) =>
    typedNumber(text) ?? refuse(text.trim() ? `${needs} ${whyNoNumber(text)}` : needs);
  const [from, to, step] = [read(axis.from), read(axis.to), read(axis.step.trim() || "1")];
  if (step <= 0) refuse(`the step of ${axis.name} must be above 0.`);
  return { from, to, step: step === 1 ? undefined : step };
}

/** By the id of each axis and column, what is wrong with its name. */
export function nameFaults({ axes, columns }: SheetDraft): Map<number, string> {
  const entries = [...axes, ...columns.filter((column) => !isEmptyEntry(column))];
  const faults = [...groupBy(entries, ({ name }) => foldName(name.trim())).values()].flatMap(
    (alike): [number, string][] => {
      const name = alike[0]!.name.trim();
      if (name === "") return alike.map(({ id }) => [id, "each axis and column needs a name."]);
      // The one that had the name first keeps it.
      const holder = alike.find(({ known }) => foldName(known) === foldName(name)) ?? alike[0];
      const others = alike.filter((entry) => entry !== holder);
      return others.map(({ id }) => [id, `there are two axes or columns named ${name}.`]);
    },
  );
  return new Map(faults);
}

/** Why an axis's range or list cannot be read, if it cannot. */
export function valuesFault(axis: AxisDraft): string | undefined {
  const over = orFailure(() => overOf(axis));
  return over instanceof Failure ? over.message : undefined;
}

/** Throws a `Failure` for a draft that is not a sheet yet. A wholly empty column is left out. */
export function declarationOf(draft: SheetDraft): SheetDeclaration {
  const columns = draft.columns.filter((column) => !isEmptyEntry(column));
  const [fault] = nameFaults(draft).values();
  if (fault) refuse(fault);
  return {
    note: draft.note.trim() || undefined,
    for: Object.fromEntries(draft.axes.map((axis) => [axis.name.trim(), overOf(axis)])),
    where: draft.where.trim() || undefined,
    columns: Object.fromEntries(
      columns.map((column) => [column.name.trim(), sheetColumnOf(column)]),
    ),
  };
}
