import { BadgeCheck, Equal, Hourglass, Signpost, TriangleAlert } from "lucide-react";
import { useCallback } from "react";
import type { Project } from "../../core/project/index.ts";
import { judgeLink, type Link, type LinkComparison } from "../../core/share/index.ts";
import { useSource } from "../folders/switching.ts";
import { ProposalChoices, ProposalCount, ProposalSides } from "../proposal/proposal-parts.tsx";
import { useAddress } from "../state/address.ts";
import { acceptProposal, reviseProposal } from "../state/proposal.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { usePreviewProject, useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { closeLink } from "./arrival.ts";
import { isCarried, leaveTables } from "./carried-tables.ts";
import { LinkFrame, type LinkFrameProps } from "./link-frame.tsx";
import { goToViewOf, openTablesOf, proposeLink } from "./open-link.ts";

const LOOKS: Record<LinkComparison["status"], Pick<LinkFrameProps, "icon" | "tone">> = {
  exact: { icon: BadgeCheck, tone: "success" },
  alike: { icon: Equal, tone: "plain" },
  different: { icon: TriangleAlert, tone: "warning" },
  elsewhere: { icon: Signpost, tone: "warning" },
};

/** Judges whatever the preview shows at this moment, so no change can leave a stale verdict. */
export function LinkBanner({ link }: { readonly link: Link }) {
  const address = useAddress();
  const outcome = useOutcome(
    usePreviewProject(),
    useCallback((project: Project) => judgeLink(link, project, address), [link, address]),
  );
  const verdict = outcome.status === "ready" ? outcome.value : undefined;
  const proposal = useWorkspace((workspace) =>
    workspace.proposal?.standsAlone ? workspace.proposal : undefined,
  );
  const hasOwnEdits = useWorkspace(({ project }) => project !== project.saved);
  const isVisiting = useSource(({ source }) => isCarried(source));
  const hasEdits = Boolean(proposal?.edits.length);
  const isAsSent = proposal?.isShown && proposal.declined.size === 0;
  const hasStrayed = verdict?.status === "elsewhere" || (verdict?.status !== "exact" && !isAsSent);
  const waiting = outcome.status === "failed" ? "This link cannot be checked here." : "Checking…";

  const detail = (
    <>
      {verdict?.detail} {isVisiting && "The tables came with the link. "}
      {proposal?.isShown && hasOwnEdits && "Your unsaved edits are kept out of the preview. "}
      {proposal && hasEdits && (
        <>
          The link has <ProposalCount proposal={proposal} />
        </>
      )}
    </>
  );
  return (
    <LinkFrame
      {...(verdict ? LOOKS[verdict.status] : { icon: Hourglass, tone: "plain" })}
      headline={verdict?.headline ?? waiting}
      detail={detail}
    >
      {hasStrayed && <Button onClick={() => showAsSent(link)}>Back to the link</Button>}
      {isVisiting && <Button onClick={() => void leaveTables()}>Try on my tables</Button>}
      {link.files && !isVisiting && verdict?.status !== "exact" && (
        <Button onClick={() => void openTablesOf(link)}>Open the link’s tables</Button>
      )}
      {proposal && (hasEdits || hasOwnEdits) && (
        <ProposalSides proposal={proposal} proposed="The link’s" own="Mine" />
      )}
      {proposal && hasEdits ? (
        <ProposalChoices proposal={proposal} onDrop={closeLink} onAccept={accept} />
      ) : (
        <Button onClick={closeLink}>Close</Button>
      )}
    </LinkFrame>
  );
}

function showAsSent(link: Link): void {
  // The open proposal knows what the reader had when it came, which a new one would forget.
  if (useWorkspace.getState().proposal?.standsAlone)
    reviseProposal({ declined: new Set(), isShown: true });
  else void proposeLink(link);
  goToViewOf(link);
}

function accept(): void {
  acceptProposal();
  if (!useWorkspace.getState().proposal) closeLink();
}
