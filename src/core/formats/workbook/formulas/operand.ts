import { type Value, valueAt, type Vector, vectorOf } from "../../../table/index.ts";
import type { Area, CellPosition } from "../book/index.ts";

export interface Range extends Area {
  readonly sheet: number;
}

/** Values in rows of one width. A single value is one by one. */
export interface Matrix {
  readonly values: Vector;
  readonly width: number;
}

/** What a part of a formula gives: cells that have yet to be read, or values. */
export type Operand = Range | Matrix;

/** A formula is beyond our evaluator. The message completes "… cannot be recomputed here, because". */
export class Uncomputable extends Error {}
export const UNREAD_SYNTAX = "it is written in a way that the workbench does not read";
export const TOO_MANY_CELLS = "it goes through too many cells";

export function isRange(operand: Operand): operand is Range {
  return "sheet" in operand;
}

export function single(value: Value): Matrix {
  return { values: vectorOf([value]), width: 1 };
}

export function rangeAt({ sheet, row, column }: CellPosition): Range {
  return { sheet, top: row, left: column, bottom: row, right: column };
}

export function sizeOf(operand: Operand): { height: number; width: number } {
  if (isRange(operand))
    return { height: operand.bottom - operand.top + 1, width: operand.right - operand.left + 1 };
  return { height: operand.values.numbers.length / operand.width, width: operand.width };
}

export function isSingle(operand: Operand): boolean {
  const { height, width } = sizeOf(operand);
  return height * width === 1;
}

/** A rectangle at an offset from an operand's first cell. That of a range may lie outside it. */
export function partOf(
  operand: Operand,
  down: number,
  across: number,
  height: number,
  width: number,
): Operand {
  if (isRange(operand)) {
    const [top, left] = [operand.top + down, operand.left + across];
    return { sheet: operand.sheet, top, left, bottom: top + height - 1, right: left + width - 1 };
  }
  const values = Array.from({ length: height * width }, (_, at) =>
    valueAt(
      operand.values,
      (down + Math.floor(at / width)) * operand.width + across + (at % width),
    ),
  );
  return { values: vectorOf(values), width };
}
