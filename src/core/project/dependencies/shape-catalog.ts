import { orUndefined } from "../../table/problem.ts";
import type { Catalog, TableShape } from "../../table/table.ts";
import { listingOf } from "../tables/directory.ts";
import { formulaColumns, crossProductOf } from "../sheets/cross-product.ts";
import type { Project } from "../state/project.ts";
import { studyColumns } from "../studies/study-table.ts";

/** For resolving names: it runs no study and no filter, and leaves out whatever is broken. */
export function shapeCatalog(project: Project): Catalog {
  function shapeOf(name: string): TableShape | undefined {
    const listing = listingOf(project, name);
    if (!listing || listing.kind === "table") return project.catalog.shape(name);
    const shape = project.catalogFor(listing.name).shape(name);
    if (!shape || listing.kind === "sheet") return shape;
    const results = [
      ...studyColumns(project, shape.name),
      ...formulaColumns(crossProductOf(project, name)),
    ];
    return { ...shape, columns: [...shape.columns, ...results] };
  }
  return {
    ...project.catalog,
    shape: (name) => orUndefined(() => shapeOf(name)),
    formula: (name) => orUndefined(() => project.catalog.formula(name)),
  };
}
