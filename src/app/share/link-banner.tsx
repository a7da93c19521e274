import {
  BadgeCheck,
  Equal,
  Hourglass,
  type LucideIcon,
  Signpost,
  TriangleAlert,
  Unlink,
} from "lucide-react";
import { type ReactNode, useCallback } from "react";
import type { Project } from "../../core/project/index.ts";
import { judgeLink, type Link, type LinkComparison } from "../../core/share/index.ts";
import { useSource } from "../folders/switching.ts";
import { ProposalChoices, ProposalCount, ProposalSides } from "../proposal/proposal-banner.tsx";
import { useAddress } from "../state/address.ts";
import { acceptProposal, reviseProposal } from "../state/proposal.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { usePreviewProject, useWorkspace } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { isCarried, leaveTables } from "./carried-tables.ts";
import { closeLink, goToViewOf, openTablesOf, proposeLink, useArrival } from "./open-link.ts";
import styles from "./share.module.css";

interface LinkFrameProps {
  readonly icon: LucideIcon;
  readonly tone?: "plain" | "success" | "warning" | "danger";
  readonly headline: string;
  readonly detail?: ReactNode;
  /** The buttons. */
  readonly children?: ReactNode;
}

function LinkFrame({ icon: Icon, tone = "plain", headline, detail, children }: LinkFrameProps) {
  return (
    <section className={styles.banner} data-tone={tone} aria-label="Link">
      <p role={tone === "danger" ? "alert" : "status"}>
        <Icon aria-hidden />
        <span>
          <strong>{headline}</strong> {detail}
        </span>
      </p>
      <div>{children}</div>
    </section>
  );
}

export function ArrivalBanner() {
  const arrival = useArrival();
  switch (arrival.status) {
    case "none":
      return null;
    case "opening":
      return <LinkFrame icon={Hourglass} headline="Opening the link…" />;
    case "waiting":
      return <LinkFrame icon={Hourglass} headline="Open a folder to see this link." />;
    case "refused":
      return (
        <LinkFrame
          icon={Unlink}
          tone="danger"
          headline="This link can’t be opened."
          detail={arrival.reason}
        >
          <Button onClick={closeLink}>Close</Button>
        </LinkFrame>
      );
    case "open":
      return <LinkBanner link={arrival.link} />;
  }
}

const LOOKS: Record<LinkComparison["status"], Pick<LinkFrameProps, "icon" | "tone">> = {
  exact: { icon: BadgeCheck, tone: "success" },
  alike: { icon: Equal },
  different: { icon: TriangleAlert, tone: "warning" },
  elsewhere: { icon: Signpost, tone: "warning" },
};

/** Judges whatever the preview shows at this moment, so no change can leave a stale verdict. */
function LinkBanner({ link }: { readonly link: Link }) {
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
      {...(verdict ? LOOKS[verdict.status] : { icon: Hourglass })}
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
