import type { Project } from "../../core/project/index.ts";

/** Whether nothing was edited or saved between two projects. The end of a job only renews one. */
export function isSameEdition(first: Project, second: Project): boolean {
  return (
    first.files === second.files &&
    first.config === second.config &&
    (first.revisions === second.revisions || first.revisions.size + second.revisions.size === 0)
  );
}
