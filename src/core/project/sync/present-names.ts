import { type Edit, getOrMake, invert, orUndefined } from "../../table/index.ts";
import type { Project } from "../state/index.ts";
import { bindingOf } from "../tables/index.ts";
import { replacesText } from "./fold-edits.ts";

/**
 * For each table edit of an undo history, in order, what its table is called in `project`. It is
 * undefined where the table's text has been replaced in between: undo or redo puts that text back,
 * so such an edit's row ids still hold.
 */
export function presentNames(project: Project, past: readonly Edit[], future: readonly Edit[]) {
  return [...namesAlong(project, invert(past)).reverse(), ...namesAlong(project, future)];
}

/** Follows edits that lead away from `project`. */
function namesAlong(project: Project, edits: readonly Edit[]): (string | undefined)[] {
  const names = new Map<string, string>();
  const passed: Edit[] = [];
  const isReplaced = (table: string) => {
    const binding = orUndefined(() => bindingOf(project, table));
    return binding !== undefined && passed.some((edit) => replacesText(edit, binding));
  };
  const replaced = new Map<string, boolean>();
  return edits.flatMap((edit, at) => {
    if ("table" in edit) {
      const name = names.get(edit.table) ?? edit.table;
      return [getOrMake(replaced, name, isReplaced) ? undefined : name];
    }
    passed.push(edit);
    replaced.clear();
    const [to, from] = [entryNamed(edit), entryNamed(edits[at + 1])];
    const isRename = edit.before === undefined && edit.after === edits[at + 1]?.before;
    if (isRename && to !== undefined && from !== undefined) names.set(to, names.get(from) ?? from);
    return [];
  });
}

/** The table whose whole entry in `workbench.json` an edit sets. */
function entryNamed(edit: Edit | undefined): string | undefined {
  const isEntry = edit?.kind === "config" && edit.path.length === 2 && edit.path[0] === "tables";
  return isEntry ? String(edit.path[1]) : undefined;
}
