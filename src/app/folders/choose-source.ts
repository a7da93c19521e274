import { findLink, MAX_LINK_LENGTH } from "../../core/share/index.ts";
import { goToAddress } from "../state/address.ts";
import { notify } from "../ui/notices.ts";
import { sourceOfChosen, sourceOfDropped } from "./loose-files.ts";
import { type Source, sourceOfHandle } from "./sources.ts";
import { switchTo, useSource } from "./switching.ts";

export const CAN_SAVE_TO_FOLDERS = window.showDirectoryPicker !== undefined;

export function chooseFolder(): void {
  if (!CAN_SAVE_TO_FOLDERS) return askForFiles({ webkitdirectory: true });
  void switchTo(async () => {
    const handle = await window
      .showDirectoryPicker?.({ id: "tables", mode: "readwrite" })
      .catch((error: unknown) => {
        const isCancelled = error instanceof DOMException && error.name === "AbortError";
        if (!isCancelled) throw error;
      });
    return handle ? sourceOfHandle(handle) : undefined;
  });
}

export const chooseFiles = () => askForFiles({ multiple: true });

function askForFiles(options: { multiple: true } | { webkitdirectory: true }): void {
  const input = Object.assign(document.createElement("input"), { type: "file" }, options);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    openFiles(files, () => sourceOfChosen(files));
  });
  input.click();
}

export function openDropped(transfer: DataTransfer): void {
  // The browser empties the transfer as soon as the event is over.
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = [...transfer.files];
  openFiles(files, () => sourceOfDropped(entries, files));
}

/** One HTML file on its own is taken for a link. */
function openFiles([file, ...others]: readonly File[], asSource: () => Promise<Source>): void {
  if (file && others.length === 0 && /\.html$/i.test(file.name)) void openLinkFile(file);
  else void switchTo(asSource);
}

/** Opens the link in some text on this page, whatever site it points to. Says if there was one. */
export function openLinkIn(text: string): boolean {
  const link = findLink(text);
  if (link !== undefined) goToAddress({ link });
  return link !== undefined;
}

async function openLinkFile(file: File): Promise<void> {
  // Enough to hold the longest link, and to tell that a longer one is too long.
  const start = await file.slice(0, 2 * MAX_LINK_LENGTH).text();
  if (!openLinkIn(start)) notify(`${file.name}: there is no link to the workbench in it.`, "error");
}

/** Call it from a click: only then will a browser ask for a folder's permission again. */
export function reopen(source: Source): void {
  if (source.id === useSource.getState().source?.id) return;
  void switchTo(async () => {
    if (source.kind !== "handle") return source;
    const permission = await source.handle.requestPermission({ mode: "readwrite" });
    if (permission !== "granted") throw new Error("the browser has no permission for it");
    return source;
  });
}
