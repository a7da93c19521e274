import { isNumeric, once } from "../../table/index.ts";
import { holdsComment } from "./dialect.ts";
import { isBlankRow } from "./row-kinds.ts";
import { type Cell, cellValues, type Row, splitRow } from "./split.ts";
import type { DelimitedTable } from "./table.ts";

const STYLE_SAMPLE_ROWS = 50;
const INNER_QUOTES = /(?<=.)"/g;
/** The first quote of `"Run!" he said` too, which cannot be taken to open a cell. */
const SPEECH_QUOTES = /(?<=.)"|^"(?=[^"]+" *[^"\s])/g;

/** How a file quotes and spaces its cells, as its first rows show. */
export class Quoting {
  private readonly saved: DelimitedTable;
  private readonly sample: readonly Row[];
  /** The cells which show that a quote is a character like any other to the game. */
  private readonly bareQuoted: readonly Cell[];
  private readonly bareEscapes = once(() => new Set(this.saved.layout.text.match(/\\./g)));
  private readonly style = new Map<string, boolean>();

  constructor(saved: DelimitedTable) {
    this.saved = saved;
    const { text, header } = saved.layout;
    const { starts } = saved.scan;
    const length = Math.min(STYLE_SAMPLE_ROWS, starts.length);
    const rows = Array.from({ length }, (_, row) =>
      splitRow(text, starts[row]!, saved.layout),
    ).filter((row) => !isBlankRow(cellValues(row)));
    this.sample = rows.length > 0 ? rows : header.rows;
    const cells = this.sample.flatMap((row) => row.cells);
    const quotesFreely = cells.some(
      ({ isQuoted, value }) => isQuoted && !this.isNeeded(value.replaceAll('"', "'")),
    );
    this.bareQuoted = quotesFreely ? [] : cells.filter(hasBareQuotes);
  }

  get spaceAfterSeparator(): string {
    const { text, separator } = this.saved.layout;
    const [first, second] = this.sample[0]?.cells ?? [];
    return first && second && text.slice(first.end, second.start) === `${separator} ` ? " " : "";
  }

  /**
   * A cell's text. It is quoted if it must be, else as the cell that it replaces chose to be, and
   * else as `byStyle` says.
   */
  write(entry: string, old: Cell | undefined, byStyle: () => boolean): string {
    const models = old && hasBareQuotes(old) ? [old, ...this.bareQuoted] : this.bareQuoted;
    const harmless = models.some(({ value }) => value.startsWith('"'))
      ? SPEECH_QUOTES
      : INNER_QUOTES;
    const isQuoted =
      this.isNeeded(models.length > 0 ? entry.replace(harmless, "'") : entry) ||
      (old && this.wasChosen(old) && entry !== "" ? old.isQuoted : byStyle());
    return isQuoted ? this.quote(entry) : entry;
  }

  /** In quotes, escaped as the file does it. A `\n` or the like that the file leaves bare stays so. */
  quote(entry: string): string {
    const { quotes } = this.saved.layout;
    if (quotes === "none") return entry;
    if (quotes === "doubled") return inQuotes(entry);
    const isBare = (next: string) => /[^"\\]/.test(next) && this.bareEscapes().has(`\\${next}`);
    const escaped = entry.replace(/["\\]/g, (character, at: number) =>
      character === "\\" && isBare(entry.charAt(at + 1)) ? character : `\\${character}`,
    );
    return `"${escaped}"`;
  }

  /** Whether cells like this one are quoted when they need not be. A new column's position is -1. */
  isUsual(position: number, holdsNumbers: boolean, isEmpty: boolean): boolean {
    const key = [position, holdsNumbers, isEmpty].join();
    const style = this.style.get(key) ?? this.findStyle(position, holdsNumbers, isEmpty);
    this.style.set(key, style);
    return style;
  }

  private findStyle(position: number, holdsNumbers: boolean, isEmpty: boolean): boolean {
    const { table, positions } = this.saved;
    const styleAt = (among: readonly number[], ofEmpty = isEmpty) => {
      const cells = this.sample.flatMap((row) => among.flatMap((at) => row.cells[at] ?? []));
      const telling = cells.filter((cell) => (ofEmpty ? cell.value === "" : this.wasChosen(cell)));
      return telling.length > 0 ? telling.every((cell) => cell.isQuoted) : undefined;
    };
    // Unreal quotes every column but the first.
    const quotesAll = styleAt(positions.slice(1), false) ?? false;
    const alike = positions.filter((_, id) => isNumeric(table.columns[id]!.type) === holdsNumbers);
    if (isEmpty) return styleAt([position]) ?? styleAt(positions) ?? quotesAll;
    return styleAt([position]) ?? (quotesAll || (styleAt(alike) ?? false));
  }

  private isNeeded(entry: string): boolean {
    const { layout } = this.saved;
    return (
      /["\r\n]|^[ \t]|[ \t]$/.test(entry) ||
      entry.includes(layout.separator) ||
      holdsComment(entry, layout)
    );
  }

  /** The cell would have read the same with quotes or without. */
  private wasChosen({ value, isQuoted }: Cell): boolean {
    return value !== "" && !(isQuoted && (this.isNeeded(value) || /^(#|\/\/)/.test(value)));
  }
}

function hasBareQuotes({ value, isQuoted }: Cell): boolean {
  return !isQuoted && value.includes('"');
}

export function inQuotes(entry: string): string {
  return `"${entry.replaceAll('"', '""')}"`;
}
