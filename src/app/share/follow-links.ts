import { type Address, useAddress } from "../state/address.ts";
import { dropProposal, reviseProposal } from "../state/proposal.ts";
import { useWorkspace } from "../state/workspace.ts";
import { leaveUntouchedTables } from "./carried-tables.ts";
import { openLink, proposeLink, useArrival } from "./open-link.ts";

/** A link is open for as long as the address holds it, so Back, reloading and pasting all work. */
export function followLinks(firstFolder: Promise<void>): void {
  let opening = new AbortController();

  function follow({ link, view }: Address, before: Address): void {
    // A link as it was sent names no view. The page adds one, and later the reader may change it.
    const isFresh = view === undefined;
    const isPastedAgain = link !== undefined && isFresh && before.view !== undefined;
    if (link === before.link && !isPastedAgain) return;
    opening.abort();
    opening = new AbortController();
    useArrival.setState({ status: link === undefined ? "none" : "opening" }, true);
    if (useWorkspace.getState().proposal?.standsAlone) dropProposal();
    if (link === undefined) leaveUntouchedTables();
    else void openLink(link, { isFresh, firstFolder, signal: opening.signal });
  }

  follow(useAddress.getState(), {});
  useAddress.subscribe(follow);
  useWorkspace.subscribe((now, before) => {
    const arrival = useArrival.getState();
    if (arrival.status !== "open") return;
    const hasEdited = now.past !== before.past && now.project.saved === before.project.saved;
    if (now.project.runtime !== before.project.runtime) void proposeLink(arrival.link);
    // Whoever edits a cell expects the preview to follow it.
    else if (hasEdited && now.proposal?.standsAlone) reviseProposal({ isShown: false });
  });
}
