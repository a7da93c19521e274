import { type FSWatcher, watch } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { FormatRegistry } from "../../core/formats/index.ts";
import { CONFIG_FILE, FolderScope } from "../../core/project/index.ts";
import { codeOf } from "./system-errors.ts";
import { walk } from "./walk.ts";

/** Lets a burst, such as a pull or Excel's save by way of a second file, count as one change. */
const GATHER_MS = 80;
/** How often to look when the system refuses to watch, as it does past its number of watches. */
const POLL_MS = 750;

/** Linux watches one directory at a time. Elsewhere one watch covers a whole tree. */
const IS_RECURSIVE = process.platform !== "linux";

/** Calls back when a table may have changed. It watches directories, never single files. */
export function watchTables(
  root: string,
  onChange: () => void,
  formats?: FormatRegistry,
): () => void {
  const watchers = new Map<string, FSWatcher>();
  let timer: NodeJS.Timeout | undefined;
  let isCovered = false;
  let scope = new FolderScope(undefined);

  function schedule(delay: number): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (!isCovered) cover();
      onChange();
    }, delay);
  }

  function release(directory: string): void {
    watchers.get(directory)?.close();
    watchers.delete(directory);
    isCovered = false;
  }

  function notice(directory: string, event: string, name: string | null): void {
    const path = directory + (name ?? "").replaceAll(sep, "/");
    // A watch dies with its directory, even if another is made under the same name.
    const isReplaced = event === "rename" && name === basename(resolve(root, directory));
    if (isReplaced) release(directory);
    const mayBeDirectory = event === "rename" && scope.enters(`${path}/`);
    if (name === null || mayBeDirectory || path === CONFIG_FILE) isCovered = false;
    if (!isCovered || scope.holds(path)) schedule(GATHER_MS);
  }

  function addIfOpen(directory: string): void {
    try {
      const watcher = watch(resolve(root, directory), { recursive: IS_RECURSIVE }, (event, name) =>
        notice(directory, event, name),
      );
      watchers.set(directory, watcher);
      watcher.on("error", () => {
        release(directory);
        schedule(POLL_MS);
      });
    } catch (error) {
      if (codeOf(error) !== "EACCES") throw error;
    }
  }

  function cover(): void {
    try {
      const found = walk(root, formats);
      scope = found.scope;
      const wanted = new Set(IS_RECURSIVE ? [""] : found.directories);
      for (const directory of watchers.keys()) if (!wanted.has(directory)) release(directory);
      for (const directory of wanted) if (!watchers.has(directory)) addIfOpen(directory);
      isCovered = true;
    } catch {
      schedule(POLL_MS);
    }
  }

  cover();
  return () => {
    clearTimeout(timer);
    for (const directory of watchers.keys()) release(directory);
  };
}
