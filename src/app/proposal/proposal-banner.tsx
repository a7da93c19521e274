import { GitCompareArrows, ListChecks } from "lucide-react";
import { useCallback } from "react";
import type { Project } from "../../core/project/project.ts";
import { acceptProposal, dropProposal, reviseProposal } from "../state/proposal.ts";
import { mergeProposal, type Proposal } from "../state/proposed-project.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useProject, useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Segments } from "../ui/fields.tsx";
import { countOf } from "../ui/format.ts";
import { Popover } from "../ui/popover.tsx";
import { ProposalList } from "./proposal-list.tsx";
import styles from "./proposal.module.css";

const SIDES = [
  { value: "proposed", label: "With it" },
  { value: "own", label: "Without" },
] as const;

export function ProposalBanner() {
  const proposal = useWorkspace((workspace) => workspace.proposal);
  return proposal && <Banner proposal={proposal} />;
}

function Banner({ proposal }: { readonly proposal: Proposal }) {
  const { title, edits, declined, isShown } = proposal;
  const merged = useOutcome(
    useProject(),
    useCallback((project: Project) => mergeProposal(project, proposal), [proposal]),
  );
  const misfits = merged.status === "ready" ? merged.value.conflicts.length : 0;
  const taken = edits.length - declined.size - misfits;

  return (
    <section className={styles.banner} aria-label="Proposal">
      <GitCompareArrows aria-hidden />
      <p>
        <strong>{title}:</strong> {countOf(edits.length, "edit")}, not yet in your tables.
        {misfits > 0 && ` ${misfits} cannot be applied here.`}
      </p>
      <Segments
        label="Preview"
        value={isShown ? "proposed" : "own"}
        options={SIDES}
        onChange={(side) => reviseProposal({ isShown: side === "proposed" })}
      />
      <Popover
        label="Proposed edits"
        align="end"
        trigger={<Button icon={ListChecks}>Review</Button>}
      >
        <ProposalList proposal={proposal} />
      </Popover>
      <Button onClick={dropProposal}>Drop</Button>
      <Button
        look="primary"
        disabled={taken === 0 || merged.status !== "ready"}
        onClick={acceptProposal}
      >
        {taken === edits.length ? "Accept" : `Accept ${taken}`}
      </Button>
    </section>
  );
}
