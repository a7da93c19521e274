import { lineEndNear, lineStartAt } from "../../lines.ts";

/** How a JSON text is laid out, for where a new value has no neighbour to follow. */
export interface JsonStyle {
  readonly newline: string;
  /** One level of indentation. */
  readonly step: string;
  /** Between a name and its value. */
  readonly colon: string;
  /** After a comma within a line. */
  readonly space: string;
  /** Inside the braces of an object on one line. */
  readonly padding: string;
  /** Whether a new object or array stays on one line. */
  readonly isInline: boolean;
}

const SAMPLE_LENGTH = 20_000;

export function styleOf(text: string): JsonStyle {
  const outline = text.slice(0, SAMPLE_LENGTH).replace(/"(?:[^"\\]|\\.)*"|\/\/.*/g, '""');
  const colon = /"( ?: ?)/.exec(outline)?.[1] ?? ": ";
  return {
    newline: lineEndNear(text),
    step: /[\r\n]([ \t]+)["{[]/.exec(outline)?.[1] ?? "  ",
    colon,
    space: colon.endsWith(" ") ? " " : "",
    padding: outline.includes('{"') ? "" : " ",
    isInline: /\{ ?"/.test(outline),
  };
}

/** The same for a syntax whose names need no quotes. `sign` stands between a name and its value. */
export function styleOfBare(text: string, sign: string): JsonStyle {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/"(?:[^"\\\r\n]|\\.)*"|\/\/.*|--.*/g, '""');
  const named = new RegExp(String.raw`(?:[\w$-]{1,99}|\[?""\]?)( ?)${sign}(?!=)`, "g");
  const style = styleOf(sample.replace(named, '""$1:'));
  return { ...style, colon: style.colon.replace(":", sign) };
}

/** The indent of the line that holds an offset. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStartAt(text, offset), offset))![0];
}

/** Fits a value of several lines, written from the margin, to a line with that indent. */
export function indented(value: string, indent: string, { newline, step }: JsonStyle): string {
  const lines = value.split(/\r\n?|\n/);
  // A value that closes at an indent was taken from this text, and already fits.
  if (lines.length === 1 || /^[ \t]/.test(lines.at(-1)!)) return lines.join(newline);
  const ownStep = styleOf(value).step;
  const restep = (line: string) =>
    line.replace(/^[ \t]+/, (space) => space.replaceAll(ownStep, step));
  return lines
    .map((line, index) => (index === 0 || line === "" ? line : indent + restep(line)))
    .join(newline);
}
