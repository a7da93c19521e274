import { findLink, MAX_LINK_LENGTH } from "../../core/share/index.ts";
import { goToAddress } from "../state/address.ts";
import { notify } from "../ui/notices.ts";

/** Opens the link in some text on this page, whatever site it points to. Says if there was one. */
export function openLinkIn(text: string): boolean {
  const link = findLink(text);
  if (link !== undefined) goToAddress({ link });
  return link !== undefined;
}

export async function openLinkFile(file: File): Promise<void> {
  // Enough to hold the longest link, and to tell that a longer one is too long.
  const start = await file.slice(0, 2 * MAX_LINK_LENGTH).text();
  if (!openLinkIn(start)) notify(`${file.name}: there is no link to the workbench in it.`, "error");
}
