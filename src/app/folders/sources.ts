import { createStore, del, get, set, values } from "idb-keyval";
import {
  type Folder,
  MemoryFolder,
  type ServerInfo,
  unzipTables,
} from "../../core/project/index.ts";
import { type Published, PUBLISHED_META, publishedSchema } from "../../core/share/index.ts";
import { publishedModules } from "../code/module-sources.ts";
import { HandleFolder } from "./handle-folder.ts";
import { servedFolder, ServerFolder } from "./server-folder.ts";
import { foldersWithDrafts } from "./sync/draft-store.ts";

/** Past this many, the oldest are forgotten, unless they have unsaved edits. */
const RECENTS_KEPT = 8;

/** Something that can be opened as a folder. Drafts are kept by its `id`. */
export type Source = { readonly id: string; readonly name: string } & (
  | ({ readonly kind: "server" } & ServerInfo)
  | { readonly kind: "sample" }
  | ({ readonly kind: "published" } & Published)
  | { readonly kind: "handle"; readonly handle: FileSystemDirectoryHandle }
  /** `files` is there when they have just been dropped. Later they come from storage. */
  | { readonly kind: "copy"; readonly files?: Files | undefined }
);

export type Files = Readonly<Record<string, Uint8Array>>;
type Recent = Source & { readonly openedAt: number };

const SAMPLE: Source = { kind: "sample", id: "sample", name: "Sample game" };

function publishedSource(): Source | undefined {
  const content = document.querySelector(`meta[name="${PUBLISHED_META}"]`)?.getAttribute("content");
  // One host may have many sites, and they share its storage.
  const id = `site-${encodeURIComponent(new URL(".", location.href).pathname)}`;
  return content
    ? { kind: "published", id, ...publishedSchema.parse(JSON.parse(content)) }
    : undefined;
}

const served = servedFolder();
const pageSource: Source | undefined = served ? { kind: "server", ...served } : publishedSource();

/** The sources that need no choosing. A new tab opens the first. */
export const OWN_SOURCES: readonly [Source, ...Source[]] = pageSource
  ? [pageSource, SAMPLE]
  : [SAMPLE];

const recents = createStore("balance-recents", "folders");
const copies = createStore("balance-copies", "files");

export async function folderOf(source: Source): Promise<Folder> {
  switch (source.kind) {
    case "server":
      return new ServerFolder(source);
    case "sample":
      return new MemoryFolder((await import("../state/sample.ts")).SAMPLE_FILES, source.name);
    case "published":
      return Object.assign(new MemoryFolder(await publishedFiles(source), source.name), {
        modules: source.modules === undefined ? undefined : publishedModules(source.modules),
      });
    case "handle":
      return new HandleFolder(source.handle);
    case "copy": {
      const files = source.files ?? (await get<Files>(source.id, copies));
      if (!files)
        throw new Error("the browser no longer has a copy of its files. Drop them here again");
      return new MemoryFolder(files, source.name);
    }
  }
}

async function publishedFiles({ zip }: Published): Promise<Files> {
  const response = await fetch(zip);
  if (!response.ok) throw new Error(`the site has no ${zip}. Reload the page, or publish it again`);
  return unzipTables(zip, new Uint8Array(await response.arrayBuffer()));
}

/** The latest first. None if the browser's storage is switched off. */
export async function recentSources(): Promise<Source[]> {
  try {
    const all = await values<Recent>(recents);
    return all.sort((first, second) => second.openedAt - first.openedAt);
  } catch {
    return [];
  }
}

export async function remember(source: Source): Promise<void> {
  if (OWN_SOURCES.includes(source)) return;
  if (source.kind === "copy" && source.files) await set(source.id, source.files, copies);
  await set(source.id, { ...source, files: undefined, openedAt: Date.now() }, recents);
  const unsaved = await foldersWithDrafts();
  const old = (await recentSources()).slice(RECENTS_KEPT).filter(({ id }) => !unsaved.has(id));
  await Promise.all(old.flatMap(({ id }) => [del(id, recents), del(id, copies)]));
}

/** A folder that was picked before keeps its id, and so its drafts. */
export async function sourceOfHandle(handle: FileSystemDirectoryHandle): Promise<Source> {
  for (const recent of await recentSources()) {
    if (recent.kind === "handle" && (await recent.handle.isSameEntry(handle)))
      return { ...recent, handle };
  }
  return { kind: "handle", id: crypto.randomUUID(), name: handle.name, handle };
}
