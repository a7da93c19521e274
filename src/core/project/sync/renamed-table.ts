import { areVersions } from "../matching/match-rows.ts";
import { tableAt } from "../matching/table-location.ts";
import { attempt, peek, Pending } from "../state/outcome.ts";
import type { Project } from "../state/project.ts";
import { bindingOf, bindingsOf, sourceOf } from "../tables/bindings.ts";
import type { StoredTableEdit } from "./stored-edit.ts";

/** The table that an edit was made in. If its file is gone, that is the one new file most like it. */
export function findTable(project: Project, edit: StoredTableEdit): string {
  const { home, base } = edit;
  const named = peek(() => bindingOf(project, tableAt(project, edit)));
  if (!home || !base || project.files.has(home.file) || named?.origin.files.length)
    return tableAt(project, edit);
  const known = new Set(base.paths);
  const [renamed, rival] = bindingsOf(project).filter((binding) => {
    if (binding.origin.files.some(({ path }) => known.has(path))) return false;
    const source = attempt(() => sourceOf(project, binding));
    if (source.status === "pending") throw new Pending(source.job);
    return source.status === "ready" && areVersions(base, source.value);
  });
  return renamed && !rival ? renamed.name : tableAt(project, edit);
}
