import { fail, findNamed } from "../../table/index.ts";
import { shapeCatalog } from "../dependencies/index.ts";
import type { Project } from "../state/index.ts";

/** Fails unless a column may take this name. It may take another spelling of its `own`. */
export function expectFreeColumn(project: Project, table: string, name: string, own?: string) {
  if (name.trim() === "") fail({ table }, "a column needs a name.");
  const { columns = [] } = shapeCatalog(project).shape(table) ?? {};
  const others = columns.filter((column) => column.name !== own);
  const rival = findNamed(others, name);
  if (rival) fail({ table }, `there is already a column named ${rival.name}.`);
}

export function expectFreeTable(project: Project, name: string, own?: string): void {
  if (name.trim() === "") fail({ config: ["tables"] }, "a table needs a name.");
  const others = project.directory.filter((listing) => listing.name !== own);
  const rival = findNamed(others, name);
  if (rival) fail({ table: rival.name }, `there is already a ${rival.kind} named ${rival.name}.`);
}
