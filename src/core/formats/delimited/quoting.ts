import { getOrMake, isNumeric, once } from "../../table/index.ts";
import { holdsComment } from "./dialect.ts";
import { isBlankRow } from "./row-kinds.ts";
import { type Cell, cellValues, splitRow } from "./split.ts";
import type { DelimitedTable } from "./table.ts";

const STYLE_SAMPLE_ROWS = 50;
const INNER_QUOTES = /(?<=.)"/g;
/** The first quote of `"Run!" he said` too, which cannot be taken to open a cell. */
const SPEECH_QUOTES = /(?<=.)"|^"(?=[^"]+" *[^"\s])/g;

/** How a file quotes and spaces its cells, as its first rows show. */
export function quotingOf({ layout, scan, table, positions }: DelimitedTable) {
  const { text, separator, quotes, header } = layout;
  const length = Math.min(STYLE_SAMPLE_ROWS, scan.starts.length);
  const first = Array.from({ length }, (_, row) => splitRow(text, scan.starts[row]!, layout));
  const filled = first.filter((row) => !isBlankRow(cellValues(row)));
  const sample = filled.length > 0 ? filled : header.rows;

  const isNeeded = (entry: string) =>
    /["\r\n]|^[ \t]|[ \t]$/.test(entry) || entry.includes(separator) || holdsComment(entry, layout);
  /** The cell would have read the same with quotes or without. */
  const wasChosen = ({ value, isQuoted }: Cell) =>
    value !== "" && !(isQuoted && (isNeeded(value) || /^(#|\/\/)/.test(value)));

  const sampled = sample.flatMap((row) => row.cells);
  const quotesFreely = sampled.some(
    ({ isQuoted, value }) => isQuoted && !isNeeded(value.replaceAll('"', "'")),
  );
  /** The cells which show that a quote is a character like any other to the game. */
  const bareQuoted = quotesFreely ? [] : sampled.filter(hasBareQuotes);
  const bareEscapes = once(() => new Set(text.match(/\\./g)));

  /**
   * A cell's text. It is quoted if it must be, else as the cell that it replaces chose to be, and
   * else as `byStyle` says.
   */
  function write(entry: string, old: Cell | undefined, byStyle: () => boolean): string {
    const models = old && hasBareQuotes(old) ? [old, ...bareQuoted] : bareQuoted;
    const hasSpeech = models.some(({ value }) => value.startsWith('"'));
    const harmless = hasSpeech ? SPEECH_QUOTES : INNER_QUOTES;
    const isQuoted =
      isNeeded(models.length > 0 ? entry.replace(harmless, "'") : entry) ||
      (old && wasChosen(old) && entry !== "" ? old.isQuoted : byStyle());
    return isQuoted ? quote(entry) : entry;
  }

  /** In quotes, escaped as the file does it. A `\n` or the like that the file leaves bare stays so. */
  function quote(entry: string): string {
    if (quotes === "none") return entry;
    if (quotes === "doubled") return inQuotes(entry);
    const isBare = (next: string) => /[^"\\]/.test(next) && bareEscapes().has(`\\${next}`);
    const escaped = entry.replace(/["\\]/g, (character, at: number) =>
      character === "\\" && isBare(entry.charAt(at + 1)) ? character : `\\${character}`,
    );
    return `"${escaped}"`;
  }

  const styles = new Map<string, boolean>();
  /** Whether cells like this one are quoted when they need not be. A new column's position is -1. */
  const isUsual = (position: number, holdsNumbers: boolean, isEmpty: boolean) =>
    getOrMake(styles, [position, holdsNumbers, isEmpty].join(), () => {
      const styleAt = (among: readonly number[], ofEmpty = isEmpty) => {
        const cells = sample.flatMap((row) => among.flatMap((at) => row.cells[at] ?? []));
        const telling = cells.filter((cell) => (ofEmpty ? cell.value === "" : wasChosen(cell)));
        return telling.length > 0 ? telling.every((cell) => cell.isQuoted) : undefined;
      };
      // Unreal quotes every column but the first.
      const quotesAll = styleAt(positions.slice(1), false) ?? false;
      const alike = positions.filter(
        (_, id) => isNumeric(table.columns[id]!.type) === holdsNumbers,
      );
      if (isEmpty) return styleAt([position]) ?? styleAt(positions) ?? quotesAll;
      return styleAt([position]) ?? (quotesAll || (styleAt(alike) ?? false));
    });

  const [left, right] = sample[0]?.cells ?? [];
  const isSpaced = left && right && text.slice(left.end, right.start) === `${separator} `;
  return { write, quote, isUsual, spaceAfterSeparator: isSpaced ? " " : "" };
}

function hasBareQuotes({ value, isQuoted }: Cell): boolean {
  return !isQuoted && value.includes('"');
}

export function inQuotes(entry: string): string {
  return `"${entry.replaceAll('"', '""')}"`;
}
