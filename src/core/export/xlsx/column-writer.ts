import { isError } from "../../formula/index.ts";
import { everyRow, type Value, valueAt, type Vector } from "../../table/index.ts";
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

/** The XML that stands around a cell's value. */
interface Markup {
  readonly attributes: string;
  readonly before: string;
  readonly after: string;
}

/** One piece of a formula. A fixed text has neither `rows` nor `textAt`. */
interface FormulaField {
  readonly field: Field;
  readonly rows: Int32Array | undefined;
  readonly textAt: ((row: number) => string) | undefined;
}

/** Writes one column's cells. Each part of a cell is a field, since most are as in the row before. */
export class ColumnWriter {
  readonly heading: string;
  private readonly xml: RowDeflater;
  private readonly values: Vector;
  private readonly style: string;
  private readonly hasFormula: boolean;
  /** The fixed text at the formula's ends is written with the tags, and the rest is `pieces`. */
  private readonly formulaStart: string;
  private readonly formulaEnd: string;
  private readonly pieces: readonly FormulaField[];
  private readonly fields: Record<
    "address" | "row" | "addressed" | "start" | "before" | "value" | "after",
    Field
  >;
  /** What the fields hold. */
  private value: Value | undefined;
  private markup: Markup | undefined;

  constructor(xml: RowDeflater, { name, values, formula, unit }: TabColumn, index: number) {
    const letter = letterOf(index);
    const pieces = formula ? [...elementOf(formula, letter, values.numbers.length)] : [];
    const takeText = (at: number) =>
      pieces
        .splice(at, 1)
        .filter((piece) => typeof piece === "string")
        .join("");
    this.xml = xml;
    this.values = values;
    this.style = isShareUnit(unit) ? ` s="${STYLE.percent}"` : "";
    this.hasFormula = formula !== undefined;
    this.formulaStart = takeText(0);
    this.formulaEnd = takeText(-1);
    this.pieces = pieces.map((piece) => ({
      field: new Field(typeof piece === "string" ? piece : ""),
      rows: piece instanceof Int32Array ? piece : undefined,
      textAt: isRowBefore(piece) ? (row) => pieceAt(piece, row) : undefined,
    }));
    this.fields = {
      address: new Field(`<c r="${letter}`),
      row: new Field(),
      addressed: new Field(),
      start: new Field(),
      before: new Field(),
      value: new Field(),
      after: new Field(),
    };
    const { attributes, before, after } = textMarkup(name, STYLE.header);
    this.heading = `<c r="${letter}1"${attributes}>${before}${storedText(name)}${after}`;
  }

  /** Gives false for a blank, which is left out. A cell that follows another needs no address. */
  writeCell(row: number, followsCell: boolean): boolean {
    const { xml, hasFormula, pieces, fields } = this;
    const value = valueAt(this.values, row) ?? "";
    if (!hasFormula && value === "") return false;
    if (value !== this.value) this.take(value);
    if (!followsCell) {
      xml.write(fields.address);
      xml.write(fields.row.setRowNumber(row + FIRST_ROW));
    }
    xml.write(followsCell ? fields.start : fields.addressed);
    for (let at = 0; at < pieces.length; at++) {
      const { field, rows, textAt } = pieces[at]!;
      if (rows) field.setRowNumber(rows[row]! + FIRST_ROW);
      else if (textAt) field.setText(textAt(row));
      xml.write(field);
    }
    if (hasFormula) xml.write(fields.before);
    xml.write(fields.value);
    xml.write(fields.after);
    return true;
  }

  private take(value: Value): void {
    const { fields } = this;
    const hasSameMarkup = typeof value === "number" && typeof this.value === "number";
    this.value = value;
    fields.value.setText(storedText(value));
    if (hasSameMarkup) return;
    const markup = this.markupOf(value);
    const { attributes, before, after } = markup;
    if (attributes === this.markup?.attributes && before === this.markup.before) return;
    this.markup = markup;
    const start = `${attributes}>${this.hasFormula ? this.formulaStart : before}`;
    fields.start.setText(`<c${start}`);
    fields.addressed.setText(`"${start}`);
    fields.before.setText(this.formulaEnd + before);
    fields.after.setText(after);
  }

  /** A formula has its result beside it, for previews and readers that do not calculate. */
  private markupOf(value: Value): Markup {
    if (typeof value === "string" && !this.hasFormula) {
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
