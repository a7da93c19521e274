import { type Context, findDependencies, writePath } from "../../../core/formula/index.ts";
import type { SimulationDeclaration } from "../../../core/model/index.ts";
import { type Catalog, findNamed, freeNameAmong } from "../../../core/table/index.ts";
import { axisNameFor } from "../stats/relations.ts";

/**
 * A simulation whose result is a formula that rolls dice. A table's row becomes an input, as does
 * each axis of a sheet, and the columns that the formula reads become lines.
 */
export function asSimulation(
  source: string,
  context: Context,
  catalog: Catalog,
): SimulationDeclaration {
  const shape = "table" in context ? catalog.shape(context.table) : undefined;
  const inputs: NonNullable<SimulationDeclaration["inputs"]> = {};
  const start: Record<string, string> = {};
  const seen = new Set<string>();

  function bringIn(formula: string): void {
    for (const read of findDependencies({ source: formula, context }, catalog)) {
      const isOwn = read.kind === "column" && read.table === shape?.name;
      const column = isOwn ? findNamed(shape.columns, read.column) : undefined;
      if (!shape || !column || seen.has(column.name)) continue;
      seen.add(column.name);
      const { name, origin, ref } = column;
      const numbers = origin === "axis" ? catalog.values(shape.name, name).numbers.toSorted() : [];
      const [min = NaN, max = NaN] = [numbers[0], numbers.at(-1)];
      if (origin === "axis" && ref !== undefined) inputs[name] = ref;
      else if (Number.isFinite(max - min)) inputs[name] = { default: min, min, max };
      else if (shape.kind === "sheet" && column.formula !== undefined) {
        bringIn(column.formula);
        start[name] = column.formula;
      } else {
        const row = freeNameAmong(shape.columns, axisNameFor(shape.name));
        inputs[row] = shape.name;
        start[name] = writePath(row, name);
      }
    }
  }

  bringIn(source);
  return { inputs, start, results: { value: source } };
}
