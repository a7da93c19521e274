import {
  type Aggregate,
  indexOf,
  isError,
  type ListQuery,
  readCriterion,
  type RowFunction,
  rowsWithKeys,
} from "../../../formula/index.ts";
import {
  type ErrorValue,
  everyRow,
  gather,
  getOrMake,
  memoize,
  type Value,
  valueAt,
  valuesOf,
  type Vector,
  vectorOf,
} from "../../../table/index.ts";
import type { Book, CellPosition } from "../book/index.ts";
import { isRange, isSingle, type Matrix, type Operand, sizeOf, Uncomputable } from "./operand.ts";

/** A function or operator with its arguments, each computed when it is first asked for. */
export interface Call {
  readonly book: Book;
  readonly name: string;
  readonly cell: CellPosition;
  readonly count: number;
  readonly operand: (position: number) => Operand;
  /** An argument where values belong. Only in an array formula does a range give several. */
  readonly matrix: (position: number) => Matrix;
  readonly value: (position: number, fallback?: Value) => Value;
  readonly number: (position: number, fallback?: number) => number | ErrorValue;
  /** All that an operand holds, row by row. */
  readonly list: (operand: Operand) => Vector;
  /** Counts values that are about to be gone through, against the limit. */
  readonly spend: (count: number) => void;
}

/** To our formulas an empty text is a blank. To these, in Excel, it is a text like any other. */
const TELLS_EMPTY_TEXT = /^([-+*/^%]|ISBLANK|ISTEXT|COUNTA|Maths|Rounding)$/;
const COMPARISON = /^[<=>]+$/;

/** `applies` says in which rows. */
function withEmptyAsText(vector: Vector, applies = (_row: number) => true): Vector {
  if (!vector.others?.includes("")) return vector;
  return {
    ...vector,
    others: vector.others.map((other, row) => (other === "" && applies(row) ? "?" : other)),
  };
}

function argumentsOf<Item>({ count }: Call, read: (position: number) => Item): Item[] {
  return Array.from({ length: count }, (_, position) => read(position));
}

export function applied({ run }: RowFunction, call: Call, category = ""): Matrix {
  const { name } = call;
  const matrices = argumentsOf(call, call.matrix);
  const [shape, ...others] = matrices.filter((matrix) => !isSingle(matrix)).map(sizeOf);
  if (others.some(({ height, width }) => height !== shape?.height || width !== shape.width))
    throw new Uncomputable("it combines ranges of different shapes");
  const isIdentity = name === "+" && call.count === 1;
  const tellsEmpty =
    !isIdentity && (TELLS_EMPTY_TEXT.test(name) || TELLS_EMPTY_TEXT.test(category));
  const vectors = matrices.map(({ values }, position) => {
    if (!COMPARISON.test(name)) return tellsEmpty ? withEmptyAsText(values) : values;
    const { values: facing } = matrices[1 - position]!;
    return withEmptyAsText(values, (row) =>
      /^(number|boolean)$/.test(typeof valueAt(facing, row % facing.numbers.length)),
    );
  });
  if (shape) call.spend(shape.height * shape.width);
  return { values: run(vectors), width: shape?.width ?? 1 };
}

/** A column of shares asks for the same total in every row. */
const totalsOf = memoize((_list: Vector) => new Map<string, Value>());

export function aggregated({ reduce, convert }: Aggregate, call: Call, first = 0): Value {
  const lists = argumentsOf(call, (position) => position)
    .slice(first)
    .map((position) => {
      const operand = call.operand(position);
      const list = call.list(operand);
      const value = valueAt(list, 0);
      const isDirect = !isRange(operand) && isSingle(operand);
      return convert && isDirect && !isError(value) ? vectorOf([convert(value)]) : list;
    });
  const all = lists.length === 1 ? lists[0]! : vectorOf(lists.flatMap(valuesOf));
  return getOrMake(totalsOf(all), call.name, (name) => {
    call.spend(all.numbers.length);
    return reduce(name === "COUNTA" ? withEmptyAsText(all) : all);
  });
}

export function queried(query: ListQuery, call: Call): Value {
  const roles = argumentsOf(call, (position) => query.role(position, call.count));
  const columns = argumentsOf(call, (at) =>
    roles[at] === "column" ? call.list(call.operand(at)) : undefined,
  );
  const values = argumentsOf(call, (at) => (roles[at] === "column" ? undefined : call.value(at)));
  const lists = columns.filter((column) => column !== undefined);
  const { length } = lists[0]!.numbers;
  if (lists.some(({ numbers }) => numbers.length !== length))
    throw new Uncomputable("it combines ranges of different shapes");
  // An argument that is left out, as in XLOOKUP(a, b, c, , -1), is a blank that is in no cell.
  const given = values.map((value, at) =>
    value === null && !isRange(call.operand(at)) ? undefined : value,
  );
  if (!roles.includes("criterion"))
    return query.prepare(lists)(call.name === "MATCH" ? values : given);

  let rows: Int32Array | undefined;
  for (const [position, value] of values.entries()) {
    if (roles[position] !== "criterion") continue;
    if (isError(value)) throw new Uncomputable("one of its criteria is an error");
    // To Excel a blank criterion is 0.
    const { matches, key } = readCriterion(value ?? 0);
    const column = columns[position - 1]!;
    rows ??=
      key && !indexOf(column).error ? rowsWithKeys([[indexOf(column), key]]) : everyRow(length);
    call.spend(rows.length);
    rows = rows.filter((row) => {
      const tested = valueAt(column, row);
      return matches(isError(tested) ? tested.code : tested);
    });
  }
  return query.prepare([gather(columns[query.reads?.(call.count) ?? 0]!, rows!)])(given);
}
