import { DEVICE_NAMES } from "../../formats/index.ts";
import { NOT_AVAILABLE } from "../../formula/index.ts";
import { type MemberLines, GENERATED_MARK } from "../../project/index.ts";
import {
  type Column,
  ErrorValue,
  fail,
  NameSet,
  type Plain,
  type Problem,
  type Table,
  valueAt,
} from "../../table/index.ts";

/** By path. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Exported {
  readonly files: Files;
  /** Where the format could not hold what the workbench has, and what stands there instead. */
  readonly notes: readonly Problem[];
  /** The numbers that enum members were given, for the next export to keep. */
  readonly members?: MemberLines;
}

export const GENERATED_NOTICE = `${GENERATED_MARK}. Edit the tables, not this file.`;

/** The escapes that Lua's and C#'s strings share. */
export const STRING_ESCAPES = new Map([
  ['"', '\\"'],
  ["\\", "\\\\"],
  ["\n", "\\n"],
  ["\t", "\\t"],
]);

const CHUNK_LENGTH = 1 << 16;

/** Encodes as it goes, since a big table's text would be past the longest string. */
export function* chunksOf(pieces: Iterable<string>): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHUNK_LENGTH) continue;
    yield encoder.encode(text);
    text = "";
  }
  yield encoder.encode(text);
}

export function bytesOf(pieces: Iterable<string>): Uint8Array {
  return joinBytes([...chunksOf(pieces)]);
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export const namer = (reserved?: readonly string[]) => new NameSet(reserved).claim;

const LONGEST_STEM = 60;

/** A name that any disk takes. It has no dot, which Lua's `require` would read as a slash. */
export function fileStem(name: string): string {
  const characters = Array.from(name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "_"));
  return characters.slice(0, LONGEST_STEM).join("") || "_";
}

export function filePerTable(
  tables: readonly Table[],
  extension: string,
  write: (table: Table) => Iterable<string>,
): Exported {
  const claim = namer(DEVICE_NAMES);
  const pathOf = ({ name }: Table) => `${claim(fileStem(name))}.${extension}`;
  return { files: new Map(tables.map((each) => [pathOf(each), bytesOf(write(each))])), notes: [] };
}

/** A cell for the game to load. `NA()` means no answer; any other error must not reach players. */
export function gameValue(table: Table, column: Column, row: number): Plain {
  const value = valueAt(column.values, row);
  if (!(value instanceof ErrorValue)) return value;
  if (value === NOT_AVAILABLE) return null;
  return fail(value.cell ?? { table: table.name, row, column: column.name }, value.cause);
}

/** A cell for a person to read, where an error is its code. */
export function reportValue(column: Pick<Column, "values">, row: number): Plain {
  const value = valueAt(column.values, row);
  return value instanceof ErrorValue ? value.code : value;
}

export function readerOf(table: Table, isReport = false): (column: Column, row: number) => Plain {
  return isReport ? reportValue : (column, row) => gameValue(table, column, row);
}
