import { GitCompareArrows, ListChecks } from "lucide-react";
import { countOf } from "../../core/text/index.ts";
import { acceptProposal, dropProposal, reviseProposal } from "../state/proposal.ts";
import { mergeProposal, type Proposal } from "../state/proposed-project.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useDeferredProject, useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/fields.tsx";
import { Popover } from "../ui/popover.tsx";
import { ProposalReview } from "./proposal-review.tsx";
import styles from "./proposal.module.css";

interface Props {
  readonly proposal: Proposal;
}

/** The ticked edits that Accept would leave out. Undefined while their tables load. */
function useConflicts(proposal: Proposal) {
  const merged = useOutcome(useDeferredProject(), mergeProposal, proposal);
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

export function ProposalSides({ proposal, ...labels }: Props & Record<"proposed" | "own", string>) {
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

export function ProposalChoices(props: Props & Record<"onDrop" | "onAccept", () => void>) {
  const { proposal, onDrop, onAccept } = props;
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

/** A link's proposal stands alone, and is shown in the link's own banner. */
export function ProposalBanner() {
  const proposal = useWorkspace((workspace) => workspace.proposal);
  if (!proposal || proposal.standsAlone) return null;
  return (
    <section className={styles.banner} aria-label="Proposal">
      <GitCompareArrows aria-hidden />
      <p>
        <strong>{proposal.title}:</strong> <ProposalCount proposal={proposal} />
      </p>
      <ProposalSides proposal={proposal} proposed="With it" own="Without" />
      <ProposalChoices proposal={proposal} onDrop={dropProposal} onAccept={acceptProposal} />
    </section>
  );
}
