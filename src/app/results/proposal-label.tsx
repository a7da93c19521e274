import { useProposedProject } from "../state/proposal.ts";
import styles from "./results.module.css";

/** Says which numbers a part of the page shows, for as long as a proposal is being previewed. */
export function ProposalLabel({ children = "With the proposal" }: { readonly children?: string }) {
  return useProposedProject() && <span className={styles.proposalLabel}>{children}</span>;
}
