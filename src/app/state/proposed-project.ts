import { mergeEdits, peek, type Project, type StoredEdit } from "../../core/project/index.ts";
import { isSameEdition } from "./same-edition.ts";

/** Edits from the tuner or a link, which the designer can look at before taking any. */
export interface Proposal {
  readonly title: string;
  /** Each starts from what the designer had when it was proposed. */
  readonly edits: readonly StoredEdit[];
  /** Previews it on the saved files, without the designer's own edits. */
  readonly standsAlone?: boolean | undefined;
  /** The edits that the designer has unticked. */
  readonly declined: ReadonlySet<StoredEdit>;
  readonly isShown: boolean;
}

/** By the set of unticked edits, which a proposal keeps while it is only shown and hidden. */
const createMerges = () =>
  new WeakMap<Proposal["declined"], { base: Project; proposed: Project }>();

/**
 * Lays the ticked edits over a project. One whose cell has changed since it was proposed is a
 * conflict, unless it may `overrule`. Throws `Pending` until their tables have been read.
 */
export function mergeProposal(project: Project, { edits, declined }: Proposal, overrule = false) {
  const ticked = edits.filter((edit) => !declined.has(edit));
  return mergeEdits(project, ticked, { overrule });
}

/** The project that the previews draw, if a proposal makes that another than the designer's own. */
export function shownProposal({ project, proposal }: { project: Project; proposal?: Proposal }) {
  const shown = proposal?.isShown ? proposedProject(project, proposal) : project;
  return shown === project ? undefined : shown;
}

export function proposedProject(project: Project, proposal: Proposal): Project {
  const base = proposal.standsAlone ? project.saved : project;
  const merges = project.runtime.shared(createMerges);
  const known = merges.get(proposal.declined);
  if (known?.base === base) return known.proposed;
  // Merging again would make another edition, for which all that workers have answered is asked anew.
  const proposed =
    known && isSameEdition(known.base, base)
      ? renewedOver(base, known.proposed)
      : peek(() => mergeProposal(base, proposal, proposal.standsAlone).project);
  if (!proposed) return base;
  merges.set(proposal.declined, { base, proposed });
  return proposed;
}

function renewedOver(base: Project, proposed: Project): Project {
  const { files, configText, config, revisions } = proposed;
  return isSameEdition(base, proposed) ? base : base.with({ files, configText, config, revisions });
}
