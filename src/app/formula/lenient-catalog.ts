import { ifReady } from "../../core/project/outcome.ts";
import type { Catalog } from "../../core/table/table.ts";

/** For suggestions, where a table that is broken or still loading is simply not offered. */
export function lenient(catalog: Catalog): Catalog {
  return {
    ...catalog,
    shape: (name) => ifReady(() => catalog.shape(name)),
    formula: (name) => ifReady(() => catalog.formula(name)),
    values: (table, column) =>
      ifReady(() => catalog.values(table, column)) ?? { numbers: new Float64Array(0) },
  };
}
