import {
  type ConfigEdit,
  type Edit,
  getOrMake,
  invert,
  orUndefined,
  sameJson,
  type TableEdit,
} from "../../table/index.ts";
import { jsonAt } from "../config/index.ts";
import { locationOf, savedKey, tableAt, type TableLocation } from "../matching/index.ts";
import type { Project } from "../state/index.ts";
import { bindingOf, fileNamerOf, fileRevisionOf, openDocument } from "../tables/index.ts";
import { presentNames } from "./present-names.ts";
import { rowsAfterSave } from "./saved-rows.ts";
import { moveByName, moveBySave, type TableMove } from "./table-move.ts";

/**
 * Rewrites steps made before files were read again, so that undo and redo go on working. They come
 * oldest first, and the first `done` of them are in the project. It leaves out any edit that can no
 * longer be told where to go, rather than let it land in the wrong place.
 */
export type Renumber = (steps: readonly (readonly Edit[])[], done?: number) => Edit[][];

/** Undo can bring back a name that a table had several saves ago. */
const locationsByName = () => new Map<string, TableLocation>();

/**
 * Row and column ids are positions in a file, so they shift when it is read again. `written` names
 * the tables that a save has just written. It is absent when the files were changed from outside.
 */
export function renumbering(
  before: Project,
  after: Project,
  written?: ReadonlySet<string>,
): Renumber {
  const locations = before.runtime.shared(locationsByName);
  const moves = new Map<string, TableMove>();

  function moveOf(table: string): TableMove {
    const location =
      locationOf(before, table) ?? locationOf(before.saved, table) ?? locations.get(table);
    if (location) locations.set(table, location);
    const [old, fresh] = [before, after].map((project) =>
      orUndefined(() => {
        const name = tableAt(project, { table, home: location });
        return {
          name,
          revision: fileRevisionOf(project, name),
          inFile: fileNamerOf(project, name),
        };
      }),
    );
    if (!old || !fresh) return { carry: (edit) => (old ? undefined : edit), dropped: [] };
    const name = old.name === table ? fresh.name : table;
    const key = savedKey(before, old.name, before.revision(old.name));
    const readings = { table: name, old: old.revision, fresh: fresh.revision, key };
    const isReread = old.revision.source !== fresh.revision.source;
    const hasSavedParent = written && isReread && old.revision.source.parent;
    // Rows are renumbered even by a save that changed no byte, as when a copy took its original's place.
    if (written?.has(old.name) || hasSavedParent) {
      const document = openDocument(before, bindingOf(before, old.name)!.origin);
      const rows = rowsAfterSave(before, old.revision.source, fresh.revision.source);
      return moveBySave(readings, document, rows);
    }
    // The designer's names may have been changed from outside too.
    const move = isReread ? moveByName(readings) : undefined;
    const carry = (edit: TableEdit) => (move ? move.carry(edit) : { ...edit, table: name });
    return { carry: (edit) => carry(old.inFile(edit)), dropped: [] };
  }

  /** A place in a list, or a whole section, means something else once others have changed it. */
  function isOutdated({ path }: ConfigEdit): boolean {
    const sectionIn = ({ saved }: Project) => jsonAt(saved.config.json, path.slice(0, 1));
    return (
      !written && typeof path[1] !== "string" && !sameJson(sectionIn(before), sectionIn(after))
    );
  }

  return (steps, done = steps.length) => {
    const names = presentNames(before, steps.slice(0, done).flat(), steps.slice(done).flat());
    let position = 0;
    function carried(edit: Edit): Edit | Edit[] {
      if (edit.kind === "file") return edit;
      if (edit.kind === "config") return isOutdated(edit) ? [] : edit;
      const [name, { table }] = [names[position++], edit];
      if (name === undefined) return edit;
      const moved = getOrMake(moves, name, moveOf).carry(edit);
      return moved && name !== table ? { ...moved, table } : (moved ?? []);
    }
    const renumbered = steps.map((edits) => edits.flatMap(carried));
    // The edits on either side of the save need the columns that it dropped.
    for (const [table, { dropped }] of moves) {
      const touches = (edits: readonly Edit[]) =>
        edits.some((edit) => "table" in edit && edit.table === table);
      const last = steps.findLastIndex((edits, step) => step < done && touches(edits));
      const next = steps.findIndex((edits, step) => step >= done && touches(edits));
      renumbered[last]?.push(...dropped);
      renumbered[next]?.unshift(...invert(dropped));
    }
    return renumbered;
  };
}
