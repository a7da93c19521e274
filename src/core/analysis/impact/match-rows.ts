import { keyOf } from "../../formula/index.ts";
import { everyRow, groupBy, valueAt, type Vector } from "../../table/index.ts";

/** The columns by which one side's rows are known. */
export interface Naming {
  readonly rowCount: number;
  readonly key: readonly Vector[];
}

/**
 * For each later row, the earlier row of the same name, or -1. Rows that share a name are paired in
 * order. Each further pair of namings is tried on the rows that are still unpaired.
 */
export function matchByKey(...passes: readonly (readonly [Naming, Naming])[]): Int32Array {
  const [before, after] = passes[0]!;
  const isSame = ({ key }: Naming) =>
    key.every((values, index) => areAlike(values, after.key[index]!));
  if (before.rowCount === after.rowCount && isSame(before)) return everyRow(after.rowCount);

  const matches = new Int32Array(after.rowCount).fill(-1);
  const isTaken = new Uint8Array(before.rowCount);
  for (const [earlier, later] of passes) {
    const unpaired = everyRow(earlier.rowCount).filter((row) => !isTaken[row]);
    const waiting = groupBy(unpaired.reverse(), (row) => nameOf(earlier, row));
    for (let row = 0; row < later.rowCount; row++) {
      const match = matches[row]! < 0 ? waiting.get(nameOf(later, row))?.pop() : undefined;
      if (match === undefined) continue;
      matches[row] = match;
      isTaken[match] = 1;
    }
  }
  return matches;
}

function areAlike(first: Vector, second: Vector): boolean {
  if (first === second) return true;
  return first.numbers.every((_, row) => valueAt(first, row) === valueAt(second, row));
}

function nameOf({ key }: Naming, row: number): string {
  return key.map((values) => String(keyOf(valueAt(values, row)))).join("\0");
}
