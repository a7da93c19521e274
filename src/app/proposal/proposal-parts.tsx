import { ListChecks } from "lucide-react";
import { useCallback } from "react";
import type { Project } from "../../core/project/index.ts";
import { countOf } from "../../core/text/index.ts";
import { reviseProposal } from "../state/proposal.ts";
import { mergeProposal, type Proposal } from "../state/proposed-project.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useDeferredProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/fields.tsx";
import { Popover } from "../ui/popover.tsx";
import { ProposalReview } from "./proposal-review.tsx";

interface Props {
  readonly proposal: Proposal;
}

/** The ticked edits that Accept would leave out. Undefined while their tables load. */
function useConflicts(proposal: Proposal) {
  const merged = useOutcome(
    useDeferredProject(),
    useCallback((project: Project) => mergeProposal(project, proposal), [proposal]),
  );
  return merged.status === "ready" ? merged.value.conflicts : undefined;
}

export function ProposalCount({ proposal }: Props) {
  const conflicts = useConflicts(proposal) ?? [];
  const clashes = conflicts.filter(({ theirs }) => theirs).length;
  const mismatches = conflicts.length - clashes;
  return (
    <>
      {countOf(proposal.edits.length, "edit")}, not yet in your tables.
      {clashes > 0 && ` Accept leaves out ${clashes} that would overwrite a change of yours.`}
      {mismatches > 0 && ` ${mismatches} cannot be applied here.`}
    </>
  );
}

export function ProposalSides({
  proposal,
  ...labels
}: Props & { readonly proposed: string; readonly own: string }) {
  return (
    <Segments
      label="Preview"
      value={proposal.isShown ? "proposed" : "own"}
      options={[
        { value: "proposed", label: labels.proposed },
        { value: "own", label: labels.own },
      ]}
      onChange={(side) => reviseProposal({ isShown: side === "proposed" })}
    />
  );
}

export function ProposalChoices({
  proposal,
  onDrop,
  onAccept,
}: Props & { readonly onDrop: () => void; readonly onAccept: () => void }) {
  const { edits, declined } = proposal;
  const conflicts = useConflicts(proposal);
  const taken = edits.length - declined.size - (conflicts?.length ?? 0);
  return (
    <>
      <Popover
        label="Proposed edits"
        align="end"
        trigger={<Button icon={ListChecks}>Review</Button>}
      >
        <ProposalReview proposal={proposal} />
      </Popover>
      <Button onClick={onDrop}>Drop</Button>
      <Button look="primary" disabled={taken <= 0 || !conflicts} onClick={onAccept}>
        {taken === edits.length ? "Accept" : `Accept ${Math.max(0, taken)}`}
      </Button>
    </>
  );
}
