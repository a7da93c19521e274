import { PRECEDENCE } from "../../formula/index.ts";
import { memoize, type Plain, type Vector } from "../../table/index.ts";

/** Excel's own limits. */
const LONGEST_FORMULA = 8192;
const LONGEST_LITERAL = 255;
const DEEPEST_NESTING = 64;
const ROW_DIGITS = 7;

/** Rows count from 0 and the header takes Excel's first. */
export const FIRST_ROW = 2;

/** Thrown where Excel has no way to say something. Its message finishes "because…". */
export class NoEquivalent extends Error {}

/** Fixed text, or for each row of the column a row whose number stands there, or `PREVIOUS`. */
type Piece = string | Int32Array | RowBefore;

/** `inner` as it is written in the row before, or `first` where there is none. */
interface RowBefore {
  readonly previous: Int32Array;
  readonly inner: Expression;
  readonly first: Expression;
}

export const isRowBefore = (piece: Piece) => typeof piece === "object" && "previous" in piece;

/** At the most, in any row. */
function lengthOf(piece: Piece): number {
  if (!isRowBefore(piece)) return typeof piece === "string" ? piece.length : ROW_DIGITS;
  const totalOf = ({ pieces }: Expression) => pieces.reduce((sum, each) => sum + lengthOf(each), 0);
  return Math.max(totalOf(piece.inner), totalOf(piece.first));
}

/** Part of an Excel formula, for all the rows of a column at once. */
export interface Expression {
  readonly pieces: readonly Piece[];
  /** How tightly it holds together: an index into `PRECEDENCE`, or beyond. */
  readonly binding: number;
  /** Set where it is one written value. */
  readonly constant?: Plain;
  /** Whether it has many values. */
  readonly isMany?: boolean | undefined;
  /** Whether Excel must be told that it is an array formula. */
  readonly needsArray?: boolean | undefined;
  /** For a cell or a range: all the values of its column. */
  readonly column?: Vector | undefined;
  /** Set where blanks may be there as the "" that formulas give: the address of a truly empty cell. */
  readonly emptyCell?: string | undefined;
  /** Set where it has blanks, and is no longer the cells of a `column`. */
  readonly mayHoldBlanks?: boolean | undefined;
}

export const SIGNED = PRECEDENCE.length;
const WHOLE = SIGNED + 1;

type Part = Expression | Piece | number;

const isExpression = (part: Part) => typeof part === "object" && "pieces" in part;

/** A template for what needs no brackets round it, such as a call. It has one value. */
export function excel(texts: readonly string[], ...parts: readonly Part[]): Expression {
  const pieces = withTextsJoined(
    texts.flatMap((text, index) => {
      const part = parts[index] ?? "";
      return [
        text,
        ...(isExpression(part) ? part.pieces : [typeof part === "number" ? String(part) : part]),
      ];
    }),
  );
  const length = pieces.reduce((sum, piece) => sum + lengthOf(piece), 0);
  if (length > LONGEST_FORMULA) throw new NoEquivalent("written out, it is too long for Excel");
  const needsArray = parts.some((part) => isExpression(part) && part.needsArray);
  return { pieces, binding: WHOLE, needsArray };
}

export function withTextsJoined(pieces: readonly Piece[]): Piece[] {
  const fewer: Piece[] = [];
  for (const piece of pieces) {
    const last = fewer.at(-1);
    if (typeof piece === "string" && typeof last === "string") fewer.splice(-1, 1, last + piece);
    else fewer.push(piece);
  }
  return fewer;
}

export function fromRowBefore(
  previous: Int32Array,
  inner: Expression,
  first: Expression,
): Expression {
  const piece = { previous, inner: tight(inner), first: tight(first) };
  const needsArray = inner.needsArray || first.needsArray;
  return { ...excel`${piece}`, needsArray, column: inner.column };
}

/** The same formula with its fixed text changed. */
export function withText(formula: Expression, change: (text: string) => string): Expression {
  const pieces = formula.pieces.map((piece) => {
    if (!isRowBefore(piece)) return typeof piece === "string" ? change(piece) : piece;
    return { ...piece, inner: withText(piece.inner, change), first: withText(piece.first, change) };
  });
  return { ...formula, pieces };
}

export const asArray = (formula: Expression): Expression => ({ ...formula, needsArray: true });

/** Marks what is computed item by item from `sources`, if any of them has many values. */
export function itemwise(result: Expression, ...sources: readonly Expression[]): Expression {
  const isMany = sources.some((source) => source.isMany);
  return isMany ? { ...result, isMany, needsArray: true } : result;
}

export function call(name: string, args: readonly Expression[]): Expression {
  return excel([`${name}(`, ...args.slice(1).map(() => ","), ")"], ...args);
}

/** In brackets, unless it holds together at least this tightly. */
export function tight(expression: Expression, binding = WHOLE): Expression {
  return expression.binding >= binding ? expression : excel`(${expression})`;
}

export function operation(left: Expression, operator: string, right: Expression): Expression {
  const binding = PRECEDENCE.findIndex((level) => level.some((known) => known === operator));
  const result = excel`${tight(left, binding)}${operator}${tight(right, binding + 1)}`;
  return itemwise({ ...result, binding }, left, right);
}

/** One operator between each item and the next. */
export function joined(operator: string, items: readonly Expression[]): Expression {
  return items.reduce((left, right) => operation(left, operator, right));
}

export function literal(value: Plain): Expression {
  if (typeof value !== "string")
    return { ...excel`${String(value ?? 0).toUpperCase()}`, constant: value };
  const pieces = value.match(new RegExp(`[^]{1,${LONGEST_LITERAL >> 1}}`, "gu")) ?? [""];
  const quoted = pieces.map((piece) => excel`"${piece.replaceAll('"', '""')}"`);
  return { ...joined("&", quoted), constant: value };
}

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

const distinctTexts = memoize(({ others = [] }: Vector) => [...new Set(others)].filter(isText));

/** The texts that it is known to hold. */
export function textsOf({ column, constant }: Expression): readonly string[] {
  return column?.others ? distinctTexts(column) : [constant].filter(isText);
}

export const hasTruths = ({ column }: Expression) =>
  column?.others?.some((value) => typeof value === "boolean") ?? false;

const holdsBlank = memoize(({ numbers, others }: Vector) =>
  numbers.some((number, row) => Number.isNaN(number) && (others?.[row] ?? "") === ""),
);

export function hasBlanks({ column }: Pick<Expression, "column">): boolean {
  return column?.others !== undefined && holdsBlank(column);
}

/** No formula gives a blank, and one that passes a blank on gives 0, which an average would count. */
export function blankAsText(formula: Expression, values: Vector): Expression {
  if (!hasBlanks({ column: values })) return formula;
  return excel`IF(${operation(formula, "=", literal(""))},"",${formula})`;
}

/** Turns that "" back into a blank, which unlike text is 0 in arithmetic. */
export function textAsBlank(read: Expression): Expression {
  if (read.emptyCell === undefined) return read;
  const blank = excel`IF(${read}="",${read.emptyCell},${read})`;
  return read.isMany
    ? { ...itemwise(blank, read), mayHoldBlanks: true }
    : { ...blank, column: read.column };
}

/** The text of a formula that is the same in every row. Empty for any other. */
export function fixedText({ pieces }: Expression): string {
  return pieces.every((piece) => typeof piece === "string") ? pieces.join("") : "";
}

export function pieceAt(piece: Piece, row: number): string {
  if (typeof piece === "string") return piece;
  if (piece instanceof Int32Array) return String(piece[row]! + FIRST_ROW);
  const before = piece.previous[row]!;
  const [{ pieces }, at] = before < 0 ? [piece.first, row] : [piece.inner, before];
  return pieces.map((each) => pieceAt(each, at)).join("");
}

/** In every row: two axes over one table agree in the first. */
export function isSame({ pieces }: Expression, { pieces: others }: Expression): boolean {
  const agrees = (piece: Piece, other: Piece) =>
    piece === other ||
    (piece instanceof Int32Array &&
      other instanceof Int32Array &&
      piece.every((target, row) => target === other[row]));
  return pieces.length === others.length && pieces.every((piece, at) => agrees(piece, others[at]!));
}

/** Excel calls a workbook damaged if one formula nests too deeply. */
export function checkNesting(expression: Expression): void {
  const everyPart = ({ pieces }: Expression): string =>
    pieces
      .map((piece) =>
        isRowBefore(piece) ? everyPart(piece.inner) + everyPart(piece.first) : piece,
      )
      .filter((piece) => typeof piece === "string")
      .join("");
  let depth = 0;
  for (const [token] of everyPart(expression).matchAll(/"[^"]*"|'[^']*'|[()]/g)) {
    depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    if (depth > DEEPEST_NESTING) throw new NoEquivalent("it nests too deeply for Excel");
  }
}
