import { GitCompareArrows } from "lucide-react";
import { acceptProposal, dropProposal } from "../state/proposal.ts";
import type { Proposal } from "../state/proposed-project.ts";
import { useWorkspace } from "../state/workspace.ts";
import { ProposalChoices, ProposalCount, ProposalSides } from "./proposal-parts.tsx";
import styles from "./proposal.module.css";

/** A link's proposal stands alone, and is shown in the link's own banner. */
export function ProposalBanner() {
  const proposal = useWorkspace((workspace) => workspace.proposal);
  return proposal && !proposal.standsAlone && <Banner proposal={proposal} />;
}

function Banner({ proposal }: { readonly proposal: Proposal }) {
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
