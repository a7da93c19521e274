import { type Files, OWN_SOURCES, type Source } from "../folders/sources.ts";
import { switchTo, useSource } from "../folders/switching.ts";
import { useWorkspace } from "../state/workspace.ts";

const ID_PREFIX = "link-";

/** What was open before a link's own tables. */
let previous = OWN_SOURCES[0];

export function isCarried(source: Source | undefined): boolean {
  return source?.id.startsWith(ID_PREFIX) ?? false;
}

/** Opens a self-contained link's tables as a project of their own, which is held in the browser. */
export function visitTables(id: string, files: Files): Promise<void> {
  const { source } = useSource.getState();
  if (source && !isCarried(source)) previous = source;
  return switchTo(() => ({ kind: "copy", id: ID_PREFIX + id, name: "Tables from a link", files }));
}

export async function leaveTables(): Promise<void> {
  if (isCarried(useSource.getState().source)) await switchTo(() => previous);
}

/** A reader who has edited a link's tables, or taken its edits into them, stays with them. */
export function leaveUntouchedTables(): void {
  const { project } = useWorkspace.getState();
  if (project === project.saved) void leaveTables();
}
