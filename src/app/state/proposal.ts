import type { Project } from "../../core/project/index.ts";
import { commit } from "./history.ts";
import { mergeProposal, type Proposal, shownProposal } from "./proposed-project.ts";
import { useWorkspace } from "./workspace.ts";

/** Shows edits in every preview without making them, in place of any earlier proposal. */
export function propose(proposal: Pick<Proposal, "title" | "edits" | "standsAlone">): void {
  useWorkspace.setState({ proposal: { ...proposal, declined: new Set(), isShown: true } });
}

export function reviseProposal(change: Partial<Pick<Proposal, "declined" | "isShown">>): void {
  useWorkspace.setState(({ proposal }) => ({ proposal: proposal && { ...proposal, ...change } }));
}

/** Makes the ticked edits, as one undo step, but for any that would overwrite a later change. */
export function acceptProposal(): void {
  const { proposal } = useWorkspace.getState();
  if (proposal && commit(proposal.title, (project) => mergeProposal(project, proposal).edits))
    dropProposal();
}

export function useProposedProject(): Project | undefined {
  return useWorkspace(shownProposal);
}

export function dropProposal(): void {
  useWorkspace.setState({ proposal: undefined });
}
