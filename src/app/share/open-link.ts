import { create } from "zustand";
import { causeOf, mergeEdits, resolve } from "../../core/project/index.ts";
import {
  decodeLink,
  filesIn,
  hasDataOf,
  type Link,
  proposableEdits,
  readAddress,
} from "../../core/share/index.ts";
import { fingerprintOf } from "../../core/table/index.ts";
import { goToAddress, navigate, useAddress } from "../state/address.ts";
import { propose } from "../state/proposal.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";
import { leaveTables, visitTables } from "./carried-tables.ts";

/** What has become of the link in the page's address. */
type Arrival =
  | { readonly status: "none" | "opening" }
  /** No folder could be opened, so there is nothing yet to show the link on. */
  | { readonly status: "waiting" }
  | { readonly status: "refused"; readonly reason: string }
  | { readonly status: "open"; readonly link: Link };

export const useArrival = create<Arrival>(() => ({ status: "none" }));

export function closeLink(): void {
  navigate({ link: undefined }, { replace: true });
}

interface OpenOptions {
  /** The address holds the link alone, and not a view that the reader has already been shown. */
  readonly isFresh: boolean;
  readonly firstFolder: Promise<void>;
  readonly signal: AbortSignal;
}

export async function openLink(text: string, { isFresh, firstFolder, signal }: OpenOptions) {
  try {
    const link = decodeLink(text);
    await firstFolder;
    await openProjectFor(link, signal);
    signal.throwIfAborted();
    await proposeLink(link);
    signal.throwIfAborted();
    if (isFresh) goToViewOf(link, { replace: true });
    useArrival.setState({ status: "open", link }, true);
  } catch (error) {
    if (!signal.aborted) useArrival.setState({ status: "refused", reason: causeOf(error) }, true);
  }
}

/** Stays on the open project if that has the link's data, and otherwise opens a likelier one. */
async function openProjectFor(link: Link, signal: AbortSignal): Promise<void> {
  const hasData = useWorkspace.getState().isOpen && (await hasItsData(link));
  signal.throwIfAborted();
  // Leaving a project keeps its unsaved edits but not its undo steps, so then the reader chooses.
  const { past, future } = useWorkspace.getState();
  if (!hasData && past.length + future.length === 0)
    await (link.files ? openTablesOf(link) : leaveTables());
  if (useWorkspace.getState().isOpen || signal.aborted) return;
  useArrival.setState({ status: "waiting" }, true);
  await new Promise<void>((opened) => {
    const stop = useWorkspace.subscribe(({ isOpen }) => isOpen && opened(stop()));
  });
}

/** Previews the saved files with the link's edits, leaving out the reader's own even if it has none. */
export async function proposeLink(link: Link): Promise<void> {
  const project = currentProject();
  const opened = useAddress.getState().link;
  const edits = await resolve(project.saved, (saved) => proposableEdits(saved, link.edits));
  if (useAddress.getState().link === opened && currentProject().runtime === project.runtime)
    propose({ title: "A link’s edits", edits, standsAlone: true });
}

function hasItsData(link: Link): Promise<boolean> {
  return resolve(currentProject().saved, (saved) =>
    hasDataOf(link, mergeEdits(saved, link.edits, { overrule: true }).project),
  );
}

export function openTablesOf({ files = [] }: Link): Promise<void> {
  return visitTables(fingerprintOf(files), filesIn(files));
}

export function goToViewOf({ address }: Link, options?: { replace: boolean }): void {
  const { link } = useAddress.getState();
  // The table comes first, as it does when the panes are drawn before the link is read.
  goToAddress({ table: undefined, view: "curves", ...readAddress(address), link }, options);
}
