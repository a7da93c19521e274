import {
  FormulaError,
  orFormulaError,
  parseFormula,
  type SyntaxNode,
} from "../../../formula/index.ts";
import { getOrMake, groupBy, memoize, type Value, vectorOf } from "../../../table/index.ts";
import { type Book, errorOf, type Formula, isSameName, type CellPosition } from "../book/index.ts";
import {
  isRange,
  type Matrix,
  type Operand,
  type Range,
  single,
  UNREAD_SYNTAX,
} from "./operand.ts";
import {
  areaOfReference,
  copied,
  printed,
  type Reference,
  type Token,
  tokensAt,
  tokensOf,
} from "./tokens.ts";

/** A formula in our own syntax, where `[0]`, `[1]`, … stand for its operands. */
export interface Bound {
  /** Or why there is none. */
  readonly tree: SyntaxNode | string;
  readonly operands: readonly Operand[];
  /** The cells that it is known to read. */
  readonly reads: readonly Range[];
  /** It works out which cells to read, so any cell may be among them. */
  readonly isDynamic: boolean;
  /** Its result may depend on where rows stand. */
  readonly countsRows: boolean;
}

/** Their first argument is a place, whose value is not read. */
const TAKES_PLACE = /^(ROWS?|COLUMNS?|OFFSET)\($/i;
/** With defined names written out. */
const MAX_TOKENS = 10_000;
const MAX_NAME_DEPTH = 32;

const treesOf = memoize((_book: Book) => new Map<string, SyntaxNode | string>());

const namesOf = memoize(({ names }: Book) => groupBy(names, ({ name }) => name.toLowerCase()));

export const binderOf = memoize((book: Book) => memoize((formula: Formula) => bind(book, formula)));

function bind(book: Book, formula: Formula): Bound {
  const [operands, reads]: [Operand[], Range[]] = [[], []];
  let [text, count, previous, isJoined] = ["", 0, "", false];
  let [isDynamic, countsRows] = [formula.kind === "dataTable", false];
  let obstacle: string | undefined;

  function addOperand(token: Token, operand: Operand | undefined): void {
    if (!operand) obstacle ??= `${printed([token])} is not a range or a value in this workbook`;
    else text += ` [${operands.push(operand) - 1}]`;
    if (operand && isRange(operand) && !TAKES_PLACE.test(previous)) reads.push(operand);
  }

  function addName(
    { text: name, sheet = book.sheets[formula.sheet]!.name }: Token & { kind: "name" },
    depth: number,
  ) {
    const named = namesOf(book).get(name.toLowerCase()) ?? [];
    const defined =
      named.find(({ scope }) => isSameName(scope, sheet)) ?? named.find(({ scope }) => !scope);
    if (!defined) return false;
    text += "(";
    // A name's relative references are written as from A1.
    add(copied(tokensOf(defined.source), formula.row - 1, formula.column - 1), depth + 1);
    text += ")";
    return true;
  }

  function add(tokens: readonly Token[], depth: number): void {
    for (const token of tokens) {
      if (++count > MAX_TOKENS || depth > MAX_NAME_DEPTH) {
        [obstacle, isDynamic, count] = ["its names nest too deeply", true, Infinity];
        return;
      }
      if (token.kind === "reference") {
        const ranges = rangesOf(book, token, formula.sheet);
        addOperand(token, ranges.length === 1 ? ranges[0] : undefined);
        if (ranges.length > 1) reads.push(...ranges);
      } else if (token.kind === "list") addOperand(token, listRange(book, token.text, formula));
      else if (token.kind === "error")
        addOperand(token, single(errorOf(token.text.replace(/.*#/, "#"))));
      else if (token.kind === "array") addOperand(token, arrayOf(token.text));
      else if (token.kind === "function") {
        // A name may hold a LAMBDA, whose cells are then read too.
        addName(
          { kind: "name", text: token.text.slice(0, -1), prefix: "", sheet: undefined },
          depth,
        );
        text += token.text.replace(/_xl(fn|ws)\./g, "");
        isDynamic ||= /^(OFFSET|INDIRECT)\($/i.test(token.text);
        countsRows ||= /^(ROWS?|CELL)\($/i.test(token.text);
      } else if (token.kind !== "name") {
        text += token.text;
        isJoined ||= token.text === ":";
      } else if (/^(true|false|_xlpm\..+)$/i.test(token.text)) text += token.text;
      else if (!addName(token, depth))
        addOperand(token, listRange(book, `${token.text}[]`, formula));
      previous = token.kind === "function" ? token.text : "";
    }
  }

  add(tokensAt(formula), 0);
  // As in A1:INDEX(A:A, n), which reads all that lies between its ends.
  if (isJoined && reads.length > 0) reads.push(reads.reduce(enclosing));
  const { fills } = formula;
  if (fills && (fills.top < fills.bottom || fills.left < fills.right))
    obstacle = "it fills several cells";
  const tree = obstacle ?? getOrMake(treesOf(book), text, treeOf);
  return { tree, operands, reads, isDynamic, countsRows };
}

function treeOf(text: string): SyntaxNode | string {
  const tree = orFormulaError(() => parseFormula(text));
  return tree instanceof FormulaError ? UNREAD_SYNTAX : tree;
}

function enclosing(one: Range, other: Range): Range {
  if (one.sheet !== other.sheet) return one;
  const [top, left] = [Math.min(one.top, other.top), Math.min(one.left, other.left)];
  const [bottom, right] = [Math.max(one.bottom, other.bottom), Math.max(one.right, other.right)];
  return { sheet: one.sheet, top, left, bottom, right };
}

/** One range, or one on each sheet of `First:Last!A1`, or none if it is in another workbook. */
export function rangesOf({ sheets }: Book, reference: Reference, ownSheet: number): Range[] {
  const area = areaOfReference(reference);
  if (reference.sheet === undefined) return [{ sheet: ownSheet, ...area }];
  const ends = reference.sheet
    .split(":")
    .map((end) => sheets.findIndex(({ name }) => isSameName(name, end)));
  const spanned = sheets.slice(Math.max(0, Math.min(...ends)), Math.max(...ends) + 1);
  return spanned.map(({ index }) => ({ sheet: index, ...area }));
}

/** The cells of `Enemies[hp]`, `Enemies[[#This Row],[hp]:[mp]]` and the like. */
function listRange({ lists }: Book, text: string, from: CellPosition): Range | undefined {
  const [name, inner] = [text.slice(0, text.indexOf("[")), text.slice(text.indexOf("[") + 1, -1)];
  const list = lists.find(({ name: own, sheet, area }) =>
    name
      ? isSameName(own, name)
      : sheet === from.sheet && from.row >= area.top && from.row <= area.bottom,
  );
  if (!list) return undefined;
  const { area, headerRows, totalRows } = list;
  const bracketed = Array.from(inner.matchAll(/\[((?:'.|[^[\]'])*)\]/g), ([, item = ""]) => item);
  const items = bracketed.length > 0 ? bracketed : [inner.replace(/^@/, "")].filter(Boolean);
  const data = [area.top + headerRows, area.bottom - totalRows];
  const rowsByItem = new Map([
    ["#all", [area.top, area.bottom]],
    ["#data", data],
    ["#headers", [area.top]],
    ["#totals", [area.bottom]],
    ["#this row", [from.row]],
  ]);
  const rows = inner.startsWith("@")
    ? [from.row]
    : items.flatMap((item) => rowsByItem.get(item.toLowerCase()) ?? []);
  const columns = items
    .filter((item) => !item.startsWith("#"))
    .map(
      (item) =>
        area.left +
        list.columns.findIndex((column) => isSameName(column, item.replace(/'(.)/g, "$1"))),
    );
  if (columns.some((column) => column < area.left)) return undefined;
  const ends = (given: number[], usual: number[]) => (given.length > 0 ? given : usual);
  const [down, across] = [ends(rows, data), ends(columns, [area.left, area.right])];
  const [top, left] = [Math.min(...down), Math.min(...across)];
  return { sheet: list.sheet, top, left, bottom: Math.max(...down), right: Math.max(...across) };
}

/** Reads `{1,2;"a","b"}`. */
function arrayOf(text: string): Matrix | undefined {
  const items: string[] = text.slice(1, -1).match(/"(?:[^"]|"")*"|[^\s,;]+|;/g) ?? [];
  const values = items.filter((item) => item !== ";").map(constantOf);
  const width = items.includes(";") ? items.indexOf(";") : values.length;
  return values.length % width === 0 ? { values: vectorOf(values), width } : undefined;
}

function constantOf(item: string): Value {
  if (item.startsWith('"')) return item.slice(1, -1).replaceAll('""', '"');
  if (/^(true|false)$/i.test(item)) return /^t/i.test(item);
  return Number.isFinite(Number(item)) ? Number(item) : errorOf(item);
}
