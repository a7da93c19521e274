import { orUndefined } from "../../table/index.ts";
import { areVersions, tableAt } from "../matching/index.ts";
import type { Project } from "../state/index.ts";
import { bindingOf, bindingsOf, sourceOf } from "../tables/index.ts";
import type { StoredTableEdit } from "./stored-edit.ts";

/** The table that an edit was made in. If its file is gone, that is the one new file most like it. */
export function findTable(project: Project, edit: StoredTableEdit): string {
  const { home: location, base } = edit;
  const named = orUndefined(() => bindingOf(project, tableAt(project, edit)));
  if (!location || !base || project.files.has(location.file) || named?.origin.files.length)
    return tableAt(project, edit);
  const known = new Set(base.paths);
  const [renamed, rival] = bindingsOf(project).filter((binding) => {
    if (binding.origin.files.some(({ path }) => known.has(path))) return false;
    const source = orUndefined(() => sourceOf(project, binding));
    return source !== undefined && areVersions(base, source);
  });
  return renamed && !rival ? renamed.name : tableAt(project, edit);
}
