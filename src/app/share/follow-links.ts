import { causeOf } from "../../core/project/folder/folder.ts";
import { type Address, useAddress } from "../state/address.ts";
import { dropProposal, reviseProposal } from "../state/proposal.ts";
import { useWorkspace } from "../state/workspace.ts";
import { useArrival } from "./arrival.ts";
import { leaveUntouchedTables } from "./carried-tables.ts";

let opening: AbortController | undefined;

/** A link is open for as long as the address holds it, so Back, reloading and pasting all work. */
export function followLinks(firstFolder: Promise<void>): void {
  function follow({ link, view }: Address, before: Address): void {
    // A link as it was sent names no view. The page adds one, and later the reader may change it.
    const isFresh = view === undefined;
    const isPastedAgain = link !== undefined && isFresh && before.view !== undefined;
    if (link === before.link && !isPastedAgain) return;
    opening?.abort();
    useArrival.setState({ status: link === undefined ? "none" : "opening" }, true);
    if (useWorkspace.getState().proposal?.standsAlone) dropProposal();
    if (link === undefined) leaveUntouchedTables();
    else void open(link, isFresh, firstFolder, (opening = new AbortController()).signal);
  }

  follow(useAddress.getState(), {});
  useAddress.subscribe(follow);
  useWorkspace.subscribe((now, before) => {
    const arrival = useArrival.getState();
    if (arrival.status !== "open") return;
    const hasEdited = now.past !== before.past && now.project.saved === before.project.saved;
    if (now.folder !== before.folder)
      void import("./open-link.ts").then(({ proposeLink }) => proposeLink(arrival.link));
    // Whoever edits a cell expects the preview to follow it.
    else if (hasEdited && now.proposal?.standsAlone) reviseProposal({ isShown: false });
  });
}

async function open(
  text: string,
  isFresh: boolean,
  firstFolder: Promise<void>,
  signal: AbortSignal,
) {
  try {
    const { openLink } = await import("./open-link.ts");
    await openLink(text, { isFresh, firstFolder, signal });
  } catch (error) {
    if (!signal.aborted) useArrival.setState({ status: "refused", reason: causeOf(error) }, true);
  }
}
