import {
  type ColumnShape,
  fail,
  findNamed,
  type JsonPath,
  sameJson,
  type TableShape,
  type Vector,
  vectorOf,
} from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { type AxisDeclaration, type SheetDeclaration, validOrThrow } from "../config/index.ts";
import { inputQuery } from "../state/index.ts";

/** Counted before `where` takes any out. */
const MAX_SHEET_ROWS = 5_000_000;

/** What sheets and studies share: a cross product of axes, a filter and formula columns. */
export interface CrossProduct extends SheetDeclaration {
  readonly kind: "sheet" | "study";
  readonly path: JsonPath;
}

export const crossProductOf = inputQuery(
  (project, name: string): CrossProduct => {
    const sheet = findNamed(project.config.sheets, name);
    const declared =
      sheet ??
      findNamed(project.config.studies, name) ??
      fail({ table: name }, "there is no such sheet.");
    const { note, for: axes, where, columns } = validOrThrow(declared);
    const kind = sheet ? "sheet" : "study";
    return { kind, path: declared.path, note, for: axes, where, columns };
  },
  { equal: sameJson },
);

export interface SheetAxis {
  readonly name: string;
  readonly size: number;
  /** The table whose rows it runs over, or else its declared values. */
  readonly over: string | Exclude<AxisDeclaration, string>;
}

export function axesOf(
  crossProduct: CrossProduct,
  shapeOf: (name: string) => TableShape | undefined,
): SheetAxis[] {
  const axes = Object.entries(crossProduct.for ?? {}).map(([name, over]): SheetAxis => {
    const place = { config: [...crossProduct.path, "for", name] };
    if (typeof over === "string") {
      const shape = shapeOf(over) ?? fail(place, `there is no table or sheet named ${over}.`);
      return { name, size: shape.rowCount, over: shape.name };
    }
    if (Array.isArray(over)) return { name, size: over.length, over };
    if (over.to < over.from)
      fail(place, `the range ends at ${over.to}, before it starts at ${over.from}.`);
    // The margin keeps 0.3 in a range from 0.1 by steps of 0.1.
    return { name, size: Math.floor((over.to - over.from) / (over.step ?? 1) + 1e-9) + 1, over };
  });
  const size = Math.max(sizeOf(axes), ...axes.map((axis) => axis.size));
  if (size > MAX_SHEET_ROWS) {
    const sizes = axes.map((axis) => formatCount(axis.size)).join(" × ");
    const limit = formatCount(MAX_SHEET_ROWS);
    const place = { config: [...crossProduct.path, "for"] };
    fail(place, `${sizes} rows is past the limit of ${limit}. Drop an axis or narrow one.`);
  }
  return axes;
}

export function sizeOf(axes: readonly SheetAxis[]): number {
  return axes.reduce((size, axis) => size * axis.size, 1);
}

/** For each of `rows` of the cross product, or for all of them, its position along one axis. */
export function positionsAlong(
  axes: readonly SheetAxis[],
  index: number,
  rows: Int32Array | undefined,
) {
  const stride = sizeOf(axes.slice(index + 1));
  const { size } = axes[index]!;
  if (rows) return rows.map((row) => Math.floor(row / stride) % size);
  const positions = new Int32Array(sizeOf(axes));
  if (positions.length === 0) return positions;
  for (let position = 0; position < size; position++) {
    positions.fill(position, position * stride, (position + 1) * stride);
  }
  for (let filled = size * stride; filled < positions.length; filled *= 2) {
    positions.copyWithin(filled, 0, filled);
  }
  return positions;
}

export function declaredValues(over: Exclude<AxisDeclaration, string>, size: number): Vector {
  if (Array.isArray(over)) return vectorOf(over);
  const { from, step = 1 } = over;
  const isExact = Number.isInteger(from) && Number.isInteger(step);
  const numbers = new Float64Array(size).map((_, index) => from + index * step);
  return { numbers: isExact ? numbers : numbers.map((number) => Math.round(number * 1e12) / 1e12) };
}

export function axisColumns(axes: readonly SheetAxis[]): ColumnShape[] {
  return axes.map(({ name, over }) => ({
    name,
    origin: "axis",
    ref: typeof over === "string" ? over : undefined,
  }));
}

export function formulaColumns({ columns = {}, for: axes = {}, path }: CrossProduct) {
  return Object.entries(columns).map(([name, column]): ColumnShape => {
    const place = { config: [...path, "columns", name] };
    if (Object.hasOwn(axes, name))
      fail(place, `an axis is already named ${name}. Rename one of them.`);
    const traits = typeof column === "string" ? { formula: column } : column;
    return { name, origin: "formula", ...traits };
  });
}
