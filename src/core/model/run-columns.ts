import { type Plain, type Problem, vectorOf } from "../table/index.ts";
import type { RunColumns } from "./model.ts";

/** Lays out as columns what each seed's run gave: its rows as records, or why it failed. */
export function runColumns<Source>(
  runs: readonly Source[],
  measures: readonly string[],
  rowsOf: (run: Source) => readonly Readonly<Record<string, Plain>>[] | Problem,
): RunColumns {
  const seedOfRow: number[] = [];
  const columns = measures.map((): Plain[] => []);
  const failures = new Map<number, Problem>();
  runs.forEach((run, index) => {
    const rows = rowsOf(run);
    if ("place" in rows) return void failures.set(index, rows);
    for (const row of rows) {
      seedOfRow.push(index);
      for (let at = 0; at < measures.length; at++) {
        const name = measures[at]!;
        columns[at]!.push(Object.hasOwn(row, name) ? (row[name] ?? null) : null);
      }
    }
  });
  return {
    columns: new Map(measures.map((name, at) => [name, vectorOf(columns[at]!)])),
    seedOfRow: Int32Array.from(seedOfRow),
    failures,
  };
}
