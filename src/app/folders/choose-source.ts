import { sourceOfChosen, sourceOfDropped } from "./loose-files.ts";
import { openLinkFile } from "./pasted-link.ts";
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

export function chooseFiles(): void {
  askForFiles({ multiple: true });
}

function askForFiles(options: { multiple: true } | { webkitdirectory: true }): void {
  const input = Object.assign(document.createElement("input"), { type: "file" }, options);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    if (openIfLinkFile(files)) return;
    void switchTo(() => sourceOfChosen(files));
  });
  input.click();
}

export function openDropped(transfer: DataTransfer): void {
  // The browser empties the transfer as soon as the event is over.
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = [...transfer.files];
  if (openIfLinkFile(files)) return;
  void switchTo(() => sourceOfDropped(entries, files));
}

function openIfLinkFile([file, ...others]: readonly File[]): boolean {
  if (!file || others.length > 0 || !/\.html$/i.test(file.name)) return false;
  void openLinkFile(file);
  return true;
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
