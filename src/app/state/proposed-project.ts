import { mergeEdits } from "../../core/project/merge.ts";
import { ifReady } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import type { StoredEdit } from "../../core/project/stored-edit.ts";

/** Edits from the tuner or a link, which the designer can look at before taking any. */
export interface Proposal {
  readonly title: string;
  readonly edits: readonly StoredEdit[];
  /** Previews it on the saved files, without the designer's own edits. */
  readonly standsAlone?: boolean | undefined;
  /** The edits that the designer has unticked. */
  readonly declined: ReadonlySet<StoredEdit>;
  readonly isShown: boolean;
}

const proposedProjects = new WeakMap<Proposal, WeakMap<Project, Project>>();

export function baseOf(project: Project, proposal: Proposal): Project {
  return proposal.standsAlone ? project.saved : project;
}

/** Lays the ticked edits over a project. Throws `Pending` while one of their tables is unread. */
export function mergeProposal(project: Project, { edits, declined }: Proposal) {
  return mergeEdits(
    project,
    edits.filter((edit) => !declined.has(edit)),
    { overrule: true },
  );
}

export function proposedProject(project: Project, proposal: Proposal): Project {
  const base = baseOf(project, proposal);
  const known = proposedProjects.get(proposal) ?? new WeakMap<Project, Project>();
  const proposed = known.get(base) ?? ifReady(() => mergeProposal(base, proposal).project) ?? base;
  proposedProjects.set(proposal, known.set(base, proposed));
  return proposed;
}
