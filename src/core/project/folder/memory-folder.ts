import { BUILT_IN_FORMATS } from "../../formats/index.ts";
import { getOrMake } from "../../table/index.ts";
import { CONFIG_FILE } from "../config/index.ts";
import { expectUnchanged, type FileInfo, type Folder } from "./folder.ts";
import { ignoredByRules } from "./gitignore.ts";
import { pathsInScope } from "./scope.ts";

const stamps = new WeakMap<Uint8Array, string>();
let lastStamp = 0;

/** Bytes are replaced, never changed in place, so their identity will do. */
function stampOf(bytes: Uint8Array): string {
  return getOrMake(stamps, bytes, () => String(++lastStamp));
}

/** A folder of files held in memory: the bundled sample, dropped files, or a game's own assets. */
export class MemoryFolder implements Folder {
  readonly name: string;
  readonly files: Map<string, Uint8Array>;
  formats = BUILT_IN_FORMATS;
  private readonly watchers = new Set<() => void>();

  constructor(files: Readonly<Record<string, string | Uint8Array>>, name = "tables") {
    this.name = name;
    this.files = new Map(
      Object.entries(files).map(([path, content]) => [
        path,
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      ]),
    );
  }

  async list(): Promise<FileInfo[]> {
    const paths = pathsInScope([...this.files.keys()], this.files.get(CONFIG_FILE), this.formats);
    return paths.map((path) => {
      const bytes = this.files.get(path)!;
      return { path, size: bytes.length, stamp: stampOf(bytes) };
    });
  }

  async ignored(paths: readonly string[]): Promise<string[]> {
    return ignoredByRules(paths, async (path) => this.files.get(path));
  }

  async read(path: string): Promise<Uint8Array> {
    const bytes = this.files.get(path);
    if (!bytes) throw new Error("there is no such file");
    return bytes;
  }

  async write(path: string, bytes: Uint8Array | undefined, expected: string | undefined) {
    expectUnchanged(this.files.get(path), expected);
    if (bytes) this.files.set(path, bytes);
    else this.files.delete(path);
    for (const onChange of this.watchers) onChange();
  }

  watch(onChange: () => void): () => void {
    this.watchers.add(onChange);
    return () => this.watchers.delete(onChange);
  }
}
