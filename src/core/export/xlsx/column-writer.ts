import { isError } from "../../formula/index.ts";
import { type Value, valueAt, type Vector } from "../../table/index.ts";
import { isShareUnit } from "../../text/index.ts";
import { letterOf, type TabColumn } from "./book.ts";
import { type Expression, FIRST_ROW, pieceAt, withText } from "./expression.ts";
import { escapeXml, STYLE } from "./package.ts";
import { Field, type RowDeflater } from "./row-deflater.ts";

export const LONGEST_TEXT = 32_767;

/** The XML that stands around a cell's value. */
interface Markup {
  readonly attributes: string;
  readonly before: string;
  readonly after: string;
}

/** Writes one column's cells. Each part of a cell is a field, since most are as in the row before. */
export class ColumnWriter {
  readonly heading: string;
  private readonly xml: RowDeflater;
  private readonly letter: string;
  private readonly values: Vector;
  private readonly style: string;
  private readonly formula: Expression | undefined;
  /** The formula's pieces, less the fixed text at its ends, which is written with the tags. */
  private readonly pieces: Expression["pieces"];
  private readonly formulaStart: string;
  private readonly formulaEnd: string;
  private readonly pieceFields: Field[];
  private readonly fields = {
    start: new Field(),
    before: new Field(),
    value: new Field(),
    after: new Field(),
  };
  /** The latest value, and what was made from it. */
  private value: Value | undefined;
  private text = "";
  private markup: Markup = { attributes: "", before: "", after: "" };
  private usualStart = "";

  constructor(xml: RowDeflater, { name, values, formula, unit }: TabColumn, index: number) {
    this.xml = xml;
    this.letter = letterOf(index);
    this.values = values;
    this.style = isShareUnit(unit) ? ` s="${STYLE.percent}"` : "";
    this.formula = formula;
    const pieces = formula ? [...withText(formula, escapeXml).pieces] : [];
    function takeText(at: number): string {
      const piece = pieces.at(at);
      if (typeof piece !== "string") return "";
      pieces.splice(at, 1);
      return piece;
    }
    this.formulaStart = takeText(0);
    this.formulaEnd = formula ? `${takeText(-1)}</f>` : "";
    this.pieces = pieces;
    this.pieceFields = pieces.map(() => new Field());
    const { attributes, before, after } = textMarkup(name, STYLE.header);
    this.heading = `<c r="${this.letter}1"${attributes}>${before}${storedText(name)}${after}`;
  }

  /** Gives false for a blank, which is left out. A cell that follows another needs no address. */
  writeCell(row: number, followsCell: boolean): boolean {
    const { xml, formula, pieces, fields } = this;
    const value = valueAt(this.values, row) ?? "";
    if (value === "" && !formula) return false;
    if (value !== this.value) this.take(value);
    const isUsual = followsCell && !formula?.needsArray;
    xml.write(
      isUsual ? this.usualStart : this.startOf(this.letter + (row + FIRST_ROW)),
      fields.start,
    );
    for (let at = 0; at < pieces.length; at++)
      xml.write(pieceAt(pieces[at]!, row), this.pieceFields[at]);
    if (formula) xml.write(this.markup.before, fields.before);
    xml.write(this.text, fields.value);
    xml.write(this.markup.after, fields.after);
    return true;
  }

  private take(value: Value): void {
    const hasSameMarkup = typeof value === "number" && typeof this.value === "number";
    this.value = value;
    this.text = storedText(value);
    if (hasSameMarkup) return;
    const markup = this.markupOf(value);
    if (markup.attributes === this.markup.attributes && markup.before === this.markup.before)
      return;
    this.markup = markup;
    this.usualStart = this.startOf();
  }

  /** A formula has its result beside it, for previews and readers that do not calculate. */
  private markupOf(value: Value): Markup {
    if (typeof value === "string" && !this.formula) {
      // The style keeps Excel from running the text when someone edits the cell.
      return textMarkup(value, /^[=+\-@']/.test(value) ? STYLE.quoted : STYLE.plain);
    }
    const type = typeof value === "number" ? "" : ` t="${typeOf(value)}"`;
    return { attributes: this.style + type, before: `${this.formulaEnd}<v>`, after: "</v></c>" };
  }

  /** All that comes before the cell's value, or before the first row number in its formula. */
  private startOf(address?: string): string {
    const { formula, markup } = this;
    const tag = `<c${address ? ` r="${address}"` : ""}${markup.attributes}>`;
    if (!formula) return tag + markup.before;
    return `${tag}<f${formula.needsArray ? ` t="array" ref="${address}"` : ""}>${this.formulaStart}`;
  }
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
