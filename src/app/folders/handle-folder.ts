import {
  causeOf,
  expectUnchanged,
  type FileInfo,
  type Folder,
  isExportPath,
  isProjectPath,
  isSkippedDirectory,
} from "../../core/project/folder.ts";
import { expectMarked } from "../../core/project/generated.ts";

/** For browsers that cannot report changes. A folder that is slow to list is listed less often. */
const POLL_MS = 700;
const REST_PER_LISTING_MS = 3;

const CAUSES = new Map([
  ["NotFoundError", "it is no longer there"],
  ["NotAllowedError", "the browser has no permission for it"],
  ["NotReadableError", "it is open in another program"],
  ["NoModificationAllowedError", "it is read-only, or open in another program"],
  ["InvalidStateError", "it is being changed by another program"],
  ["QuotaExceededError", "the disk is full"],
  ["TypeMismatchError", "a file and a folder have the same name"],
]);

function explain(error: unknown): never {
  const cause = error instanceof DOMException ? CAUSES.get(error.name) : undefined;
  throw new Error(cause ?? causeOf(error), { cause: error });
}

/** A folder that the designer has picked in the browser. */
export class HandleFolder implements Folder {
  readonly name: string;
  private readonly root: FileSystemDirectoryHandle;
  private listingMs = 0;

  constructor(root: FileSystemDirectoryHandle) {
    this.name = root.name;
    this.root = root;
  }

  async list(): Promise<FileInfo[]> {
    const start = performance.now();
    const files = await listUnder(this.root, "").catch(explain);
    this.listingMs = performance.now() - start;
    return files;
  }

  async read(path: string): Promise<Uint8Array> {
    return this.bytesAt(path).catch(explain);
  }

  async write(path: string, bytes: Uint8Array | undefined, expected: string | undefined) {
    // The lock keeps another tab from writing between the check and the write.
    await navigator.locks
      .request("balance-write", async () => {
        const current = await this.bytesAt(path).catch((error: unknown) =>
          error instanceof DOMException && error.name === "NotFoundError"
            ? undefined
            : explain(error),
        );
        expectMarked(path, bytes);
        expectUnchanged(current, expected);
        const { directory, name } = await this.locate(path, true);
        if (!bytes) return directory.removeEntry(name);
        try {
          await replace(await directory.getFileHandle(name, { create: true }), bytes);
        } catch (error) {
          if (!current) await directory.removeEntry(name).catch(() => undefined);
          throw error;
        }
      })
      .catch(explain);
  }

  watch(onChange: () => void): () => void {
    const stopping = new AbortController();
    const { signal } = stopping;
    const poll = () => {
      if (signal.aborted) return;
      if (!document.hidden) onChange();
      setTimeout(poll, Math.max(POLL_MS, this.listingMs * REST_PER_LISTING_MS));
    };
    const observer =
      window.FileSystemObserver &&
      new window.FileSystemObserver((changes) => {
        if (changes.some(({ type }) => type === "errored")) poll();
        else if (changes.some(mayTouchTables)) onChange();
      });
    if (observer) observer.observe(this.root, { recursive: true }).then(onChange, poll);
    else poll();
    // Network drives report nothing.
    addEventListener("focus", onChange, { signal });
    return () => {
      stopping.abort();
      observer?.disconnect();
    };
  }

  private async bytesAt(path: string): Promise<Uint8Array> {
    const { directory, name } = await this.locate(path, false);
    const file = await (await directory.getFileHandle(name)).getFile();
    const bytes = new Uint8Array(await file.arrayBuffer());
    expectMarked(path, bytes);
    return bytes;
  }

  private async locate(path: string, create: boolean) {
    if (!isExportPath(path)) throw new Error("it is not a table file in this folder");
    const steps = path.split("/");
    let directory = this.root;
    for (const step of steps.slice(0, -1))
      directory = await directory.getDirectoryHandle(step, { create });
    return { directory, name: steps.at(-1)! };
  }
}

function mayTouchTables({ type, relativePathComponents: steps }: FileSystemChange): boolean {
  if (type === "modified") return isProjectPath(steps.join("/"));
  return type === "moved" || !steps.some(isSkippedDirectory);
}

/** The browser writes to a file beside it, which takes its place only on closing. */
async function replace(file: FileSystemFileHandle, bytes: Uint8Array): Promise<void> {
  await new Blob([bytes.slice()]).stream().pipeTo(await file.createWritable());
}

async function listUnder(
  directory: FileSystemDirectoryHandle,
  prefix: string,
): Promise<FileInfo[]> {
  const found: Promise<FileInfo[]>[] = [];
  for await (const entry of directory.values()) {
    const path = prefix + entry.name;
    if (entry.kind === "file" ? !isProjectPath(path) : isSkippedDirectory(entry.name)) continue;
    const infos = entry.kind === "file" ? describe(entry, path) : listUnder(entry, `${path}/`);
    // One entry that has just been removed, or is closed to us, must not hide the others.
    found.push(infos.catch(() => []));
  }
  return (await Promise.all(found)).flat();
}

async function describe(handle: FileSystemFileHandle, path: string): Promise<FileInfo[]> {
  const { size, lastModified } = await handle.getFile();
  return [{ path, size, stamp: `${size},${lastModified}` }];
}
