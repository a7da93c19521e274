import { typeMismatch } from "../../project/index.ts";
import {
  type Column,
  isHugeInteger,
  type Plain,
  type Problem,
  type Reference,
  type Table,
} from "../../table/index.ts";
import { gameValue } from "../output/index.ts";
import { isInt32, type Member } from "./enums.ts";
import { stringLiteral } from "./names.ts";

/** A column as C# holds it. */
export interface Typing {
  readonly type: string;
  /** Whether a value type needs its `?`. */
  readonly isNullable: boolean;
  readonly literal: (row: number) => string;
}

/** The enum whose members a reference column names. */
export interface ReferencedEnum {
  readonly type: string;
  readonly members: readonly Member[];
  readonly link: Reference;
}

const isWhole = (value: Plain) => Number.isSafeInteger(value) || isHugeInteger(value);

function within(least: bigint, most: bigint): (value: Plain) => boolean {
  return (value) => isWhole(value) && BigInt(value!) >= least && BigInt(value!) <= most;
}

const WHOLE_TYPES = [
  { type: "int", suffix: "", holds: isInt32 },
  { type: "long", suffix: "L", holds: within(-(2n ** 63n), 2n ** 63n - 1n) },
  { type: "ulong", suffix: "UL", holds: within(0n, 2n ** 64n - 1n) },
];
const DOUBLE = { type: "double", suffix: "d", holds: (value: Plain) => typeof value === "number" };
const BOOL = { type: "bool", suffix: "", holds: (value: Plain) => typeof value === "boolean" };

/** From the narrowest. A suffix gives a literal its type even where it is passed as an object. */
const CANDIDATES = {
  integer: [...WHOLE_TYPES, DOUBLE],
  number: [DOUBLE],
  boolean: [BOOL],
  text: [],
};

export function typingOf(
  table: Table,
  column: Column,
  target: ReferencedEnum | undefined,
  notes: Problem[],
): Typing {
  const values = Array.from({ length: table.rowCount }, (_, row) => gameValue(table, column, row));
  const note = (row: number, message: string) =>
    notes.push({ place: { table: table.name, row, column: column.name }, message });

  if (target) {
    const { type, members, link } = target;
    const stray = values.findIndex((key, row) => link.rows[row]! < 0 && key !== null && key !== "");
    const literal = (row: number) => {
      const member = members[link.rows[row]!];
      return member ? `${type}.${member.name}` : "null";
    };
    if (stray < 0) return { type, isNullable: link.rows.includes(-1), literal };
    note(stray, `${link.table} has no such row, so the column holds plain keys and not its enum.`);
  }

  const fitting = CANDIDATES[column.type].find(({ holds }) =>
    values.every((value) => value === null || holds(value)),
  );
  if (fitting) {
    const literal = (row: number) =>
      values[row] === null ? "null" : String(values[row]) + fitting.suffix;
    return { type: fitting.type, isNullable: values.includes(null), literal };
  }
  if (column.type !== "text") {
    const row = values.findIndex((value) => typeMismatch(value, column.type));
    const huge = values.findIndex(isHugeInteger);
    if (row >= 0)
      note(row, `${typeMismatch(values[row]!, column.type)} So the column holds strings.`);
    else note(Math.max(0, huge), "no C# number holds all its digits, so the column holds strings.");
  }
  const literal = (row: number) =>
    values[row] === null ? "null" : stringLiteral(String(values[row]));
  return { type: "string", isNullable: false, literal };
}
