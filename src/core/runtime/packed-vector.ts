import { ErrorValue, getOrMake, type NonNumber, type Vector } from "../table/index.ts";

type PlainError = Pick<ErrorValue, "code" | "cause" | "cell">;

/** A thread copies typed arrays at once, and any other list an item at a time. */
interface PackedVector {
  readonly numbers: Float64Array;
  /** For each row, where its value is in `others` if it is not a number. */
  readonly positions: Int32Array;
  readonly others: readonly (Exclude<NonNumber, ErrorValue> | PlainError | undefined)[];
}

export type Packed = { readonly plain: unknown } | PackedVector;

export function isVector(value: unknown): value is Vector {
  return value instanceof Object && "numbers" in value && value.numbers instanceof Float64Array;
}

export function packed(value: unknown): Packed {
  if (!isVector(value) || !value.others) return { plain: value };
  const { numbers, others } = value;
  const positions = new Int32Array(numbers.length);
  const known = new Map<NonNumber | undefined, number>();
  const next = () => known.size;
  for (let row = 0; row < positions.length; row++)
    positions[row] = getOrMake(known, others[row], next);
  return { numbers, positions, others: [...known.keys()] };
}

export function unpacked(value: Packed): unknown {
  if ("plain" in value) return value.plain;
  const { numbers, positions } = value;
  // An error has lost its class on the way.
  const distinct = value.others.map((other) =>
    other && typeof other === "object"
      ? new ErrorValue(other.code, other.cause, other.cell)
      : other,
  );
  const others = new Array<NonNumber | undefined>(numbers.length);
  for (let row = 0; row < others.length; row++) others[row] = distinct[positions[row]!];
  return { numbers, others } satisfies Vector;
}
