import { mergeEdits } from "../../core/project/sync/merge.ts";
import { resolve } from "../../core/project/state/project.ts";
import { readAddress } from "../../core/share/address.ts";
import { filesIn } from "../../core/share/carried.ts";
import { decodeLink } from "../../core/share/encoding.ts";
import type { Link } from "../../core/share/link.ts";
import { proposableEdits } from "../../core/share/proposable.ts";
import { hasDataOf } from "../../core/share/verdict.ts";
import { fingerprintOf } from "../../core/table/fingerprint.ts";
import { goToAddress, useAddress } from "../state/address.ts";
import { propose } from "../state/proposal.ts";
import { currentProject, useWorkspace } from "../state/workspace.ts";
import { useArrival } from "./arrival.ts";
import { leaveTables, visitTables } from "./carried-tables.ts";

interface Circumstances {
  /** The address holds the link alone, and not a view that the reader has already been shown. */
  readonly isFresh: boolean;
  readonly firstFolder: Promise<void>;
  readonly signal: AbortSignal;
}

/** Throws `BadLink`. */
export async function openLink(text: string, { isFresh, firstFolder, signal }: Circumstances) {
  const link = decodeLink(text);
  await firstFolder;
  const isAtHome = await hasItsData(link);
  signal.throwIfAborted();
  // Leaving a project keeps its unsaved edits but not its undo steps, so then the reader chooses.
  const { past, future } = useWorkspace.getState();
  if (!isAtHome && past.length + future.length === 0)
    await (link.files ? openTablesOf(link) : leaveTables());
  signal.throwIfAborted();
  await proposeLink(link);
  signal.throwIfAborted();
  if (isFresh) goToViewOf(link, { replace: true });
  useArrival.setState({ status: "open", link }, true);
}

/** Previews the saved files with the link's edits, leaving out the reader's own even if it has none. */
export async function proposeLink(link: Link): Promise<void> {
  const { project, folder } = useWorkspace.getState();
  const opened = useAddress.getState().link;
  const edits = await resolve(project.saved, (saved) => proposableEdits(saved, link.edits));
  if (useAddress.getState().link === opened && useWorkspace.getState().folder === folder)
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
