import { type Plain, type Problem, type Table, valueText } from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { gameValue, namer } from "../output/index.ts";
import { pascalCase } from "./names.ts";

/** A type holds 65,535 fields, and compilers slow down long before that. */
const MOST_MEMBERS = 10_000;

export interface Member {
  readonly name: string;
  readonly key: Plain;
  readonly displayName: string;
}

export function isInt32(value: Plain): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/** A member for each row of a table with one key column, unless a note says why there is none. */
export function membersOf(table: Table, notes: Problem[]): Member[] | undefined {
  const named = (wanted: string | undefined) => table.columns.find(({ name }) => name === wanted);
  const column = named(table.key[0]);
  if (!column || table.key.length > 1 || table.kind !== "table" || table.rowCount === 0)
    return undefined;
  const keys = Array.from({ length: table.rowCount }, (_, row) => gameValue(table, column, row));
  const obstacle = obstacleTo(keys);
  if (obstacle) {
    const message = `it is an array with no enum, because ${obstacle}.`;
    notes.push({ place: { table: table.name }, message });
    return undefined;
  }
  const label = named(table.label);
  const isNumbered = keys.every(isInt32);
  const claim = namer();
  return keys.map((key, row) => {
    const displayName = (label && valueText(gameValue(table, label, row))) || valueText(key);
    const text = isNumbered ? displayName : valueText(key);
    const name = claim(pascalCase(text, pascalCase(column.name, "Key")));
    return { name, key, displayName };
  });
}

function obstacleTo(keys: readonly Plain[]): string | undefined {
  if (keys.length > MOST_MEMBERS) return `it has over ${formatCount(MOST_MEMBERS)} rows`;
  if (keys.some((key) => key === null || key === "")) return "a row has no key";
  return new Set(keys).size < keys.length ? "two rows have the same key" : undefined;
}
