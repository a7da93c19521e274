import { isError } from "../../formula/index.ts";
import { everyRow, type Value, type Vector } from "../../table/index.ts";
import { isShareUnit } from "../../text/index.ts";
import { letterOf, type TabColumn } from "./book.ts";
import {
  type Expression,
  FIRST_ROW,
  isRowBefore,
  pieceAt,
  withText,
  withTextsJoined,
} from "./expression.ts";
import { Field } from "./field.ts";
import { escapeXml, STYLE } from "./package.ts";
import type { RowDeflater } from "./row-deflater.ts";

export const LONGEST_TEXT = 32_767;
const SLOT_BITS = 10;

/** The XML that stands around a cell's value. */
interface Markup {
  readonly attributes: string;
  readonly before: string;
  readonly after: string;
}

/** A piece of a formula that differs by row. Its field's prefix is the fixed text before it. */
interface FormulaField {
  readonly field: Field;
  readonly rows: Int32Array | undefined;
  readonly textAt: ((row: number) => string) | undefined;
}

/** How far a row has been written. The closing tags wait, to go in one field with what follows. */
export interface RowEnd {
  closing: string;
  /** A cell in this column needs no address. */
  column: number;
}

/** Writes one column's cells. Each part of a cell is a field, since most are as in the row before. */
export class ColumnWriter {
  readonly heading: string;
  private readonly xml: RowDeflater;
  private readonly index: number;
  private readonly values: Vector;
  private readonly style: string;
  private readonly addressStart: string;
  /** The fixed text at the formula's ends is written with the tags, and the rest is `pieces`. */
  private readonly formula: { readonly start: string; readonly end: string } | undefined;
  private readonly pieces: readonly FormulaField[];
  private readonly address = new Field();
  /** From the cell's tag up to its value, or to the end of its formula's first piece. */
  private readonly opening: Field;
  private readonly beforeValue = new Field();
  /** A direct-mapped cache of the numbers written so far. */
  private readonly numbers = new Float64Array(1 << SLOT_BITS).fill(NaN);
  private readonly numberFields = new Array<Field | undefined>(1 << SLOT_BITS);
  private readonly nonNumber = new Field();
  /** The last value, with 0 for any number, and the XML around it. */
  private value: Value | undefined;
  private markup: Markup | undefined;
  private tag = { plain: "", addressed: "" };

  constructor(xml: RowDeflater, { name, values, formula, unit }: TabColumn, index: number) {
    const letter = letterOf(index);
    const pieces = formula ? elementOf(formula, letter, values.numbers.length) : [];
    const textAt = (at: number) => (typeof pieces[at] === "string" ? pieces[at] : "");
    this.xml = xml;
    this.index = index;
    this.values = values;
    this.style = isShareUnit(unit) ? ` s="${STYLE.percent}"` : "";
    this.addressStart = `<c r="${letter}`;
    this.formula = formula && {
      start: textAt(0),
      end: pieces.length > 1 ? textAt(pieces.length - 1) : "",
    };
    this.pieces = pieces.flatMap((piece, at) =>
      typeof piece === "string"
        ? []
        : {
            field: new Field(textAt(at - 1)),
            rows: piece instanceof Int32Array ? piece : undefined,
            textAt: isRowBefore(piece) ? (row) => pieceAt(piece, row) : undefined,
          },
    );
    this.opening = this.pieces[0]?.field ?? new Field();
    const { attributes, before, after } = textMarkup(name, STYLE.header);
    this.heading = `<c r="${letter}1"${attributes}>${before}${storedText(name)}${after}`;
  }

  /** A blank is left out. */
  writeCell(row: number, end: RowEnd): void {
    const { xml, formula, pieces, opening } = this;
    const number = this.values.numbers[row]!;
    const isNumber = !Number.isNaN(number);
    // Every number has the markup of 0.
    const kind = isNumber ? 0 : (this.values.others?.[row] ?? "");
    if (!formula && kind === "") return;
    if (kind !== this.value) this.take(kind);
    if (end.column === this.index) opening.withPrefix(end.closing, this.tag.plain);
    else {
      const address = this.address.withPrefix(end.closing, this.addressStart);
      xml.write(address.setRowNumber(row + FIRST_ROW));
      opening.withPrefix(this.tag.addressed);
    }
    if (pieces.length === 0) xml.write(opening);
    for (let at = 0; at < pieces.length; at++) {
      const { field, rows, textAt } = pieces[at]!;
      xml.write(rows ? field.setRowNumber(rows[row]! + FIRST_ROW) : field.setText(textAt!(row)));
    }
    if (formula) xml.write(this.beforeValue);
    xml.write(isNumber ? this.fieldOf(number) : this.nonNumber);
    end.closing = this.markup!.after;
    end.column = this.index + 1;
  }

  private take(value: Value): void {
    this.value = value;
    this.nonNumber.setText(storedText(value));
    const markup = this.markupOf(value);
    const { attributes, before } = markup;
    if (attributes === this.markup?.attributes && before === this.markup.before) return;
    this.markup = markup;
    const rest = `${attributes}>${this.formula?.start ?? before}`;
    this.tag = { plain: `<c${rest}`, addressed: `"${rest}` };
    this.beforeValue.withPrefix(this.formula?.end ?? "", before);
  }

  /** Numbers recur, and spelling one out costs more than all the rest of its cell. */
  private fieldOf(number: number): Field {
    const slot = Math.imul(number * 1009.37, 0x9e3779b1) >>> (32 - SLOT_BITS);
    const field = (this.numberFields[slot] ??= new Field());
    if (this.numbers[slot] !== number) field.setText(String(number));
    this.numbers[slot] = number;
    return field;
  }

  /** A formula has its result beside it, for previews and readers that do not calculate. */
  private markupOf(value: Value): Markup {
    if (typeof value === "string" && !this.formula) {
      // The style keeps Excel from running the text when someone edits the cell.
      return textMarkup(value, /^[=+\-@']/.test(value) ? STYLE.quoted : STYLE.plain);
    }
    const type = typeof value === "number" ? "" : ` t="${typeOf(value)}"`;
    return { attributes: this.style + type, before: "<v>", after: "</v></c>" };
  }
}

/** The pieces of a formula's `<f>` element. The first and the last are texts. */
function elementOf(formula: Expression, letter: string, rowCount: number): Expression["pieces"] {
  const opening = formula.needsArray
    ? [`<f t="array" ref="${letter}`, everyRow(rowCount), `">`]
    : ["<f>"];
  return withTextsJoined([...opening, ...withText(formula, escapeXml).pieces, "</f>"]);
}

function typeOf(value: Exclude<Value, number>): string {
  return isError(value) ? "e" : typeof value === "boolean" ? "b" : "str";
}

function storedText(value: Value): string {
  if (typeof value === "string") return escapeXml(value.slice(0, LONGEST_TEXT));
  return String(typeof value === "boolean" ? Number(value) : value);
}

function textMarkup(text: string, style: number): Markup {
  return {
    attributes: style === STYLE.plain ? ` t="inlineStr"` : ` s="${style}" t="inlineStr"`,
    before: /^\s|\s$|\n/.test(text) ? `<is><t xml:space="preserve">` : "<is><t>",
    after: "</t></is></c>",
  };
}
