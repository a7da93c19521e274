import type { Catalog, TableShape } from "../../table/table.ts";
import { listingOf } from "../directory.ts";
import { attempt, Pending } from "../outcome.ts";
import { formulaColumns, productOf } from "../product.ts";
import type { Project } from "../project.ts";
import { studyColumns } from "../study-table.ts";

/** For resolving names: it runs no study and no filter, and leaves out whatever is broken. */
export function shapeCatalog(project: Project): Catalog {
  function shapeOf(name: string): TableShape | undefined {
    const listing = listingOf(project, name);
    if (!listing || listing.kind === "table") return project.catalog.shape(name);
    const shape = project.catalogFor(listing.name).shape(name);
    if (!shape || listing.kind === "sheet") return shape;
    const results = [
      ...studyColumns(project, shape.name),
      ...formulaColumns(productOf(project, name)),
    ];
    return { ...shape, columns: [...shape.columns, ...results] };
  }
  return {
    ...project.catalog,
    shape: (name) => unlessBroken(() => shapeOf(name)),
    formula: (name) => unlessBroken(() => project.catalog.formula(name)),
  };
}

/** Undefined for a read that fails. One that has to wait still does. */
export function unlessBroken<Value>(read: () => Value): Value | undefined {
  const outcome = attempt(read);
  if (outcome.status === "pending") throw new Pending(outcome.need);
  return outcome.status === "ready" ? outcome.value : undefined;
}
