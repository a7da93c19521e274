import {
  BUILT_IN_FORMATS,
  decodeText,
  extensionOf,
  foldPath,
  FormatRegistry,
  globMatcher,
  isGlob,
  normalisePath,
  stemOf,
} from "../../formats/index.ts";
import { foldName, groupBy, orUndefined } from "../../table/index.ts";
import { type Config, type Declared, jsonAt, readConfig } from "../config/index.ts";
import { isInReach, isOwnFile, isSkippedDirectory } from "./folder.ts";

/** The caches of Unity, Unreal and .NET, and what stands beside them in a project of that engine. */
const ENGINES = [
  {
    marks: [/^Assets$/, /^ProjectSettings$/],
    caches: ["Library", "Temp", "Logs", "ProjectSettings", "UserSettings", "obj"],
  },
  {
    marks: [/\.u(project|plugin)$/i],
    caches: ["Intermediate", "DerivedDataCache", "Binaries", "Saved"],
  },
  { marks: [/\.(cs|fs|vb)proj$/i], caches: ["obj"] },
];

/** The other extensions that an entry's `format` can open. A link can add entries, so none is code's. */
const DATA_FILE = /\.(dat|data|bytes|tab|tbl|psv)$/i;

/**
 * Tests paths against a table's `file`. A glob takes files of a format that often holds something
 * else only if it spells out their extension, so `enemies/*` passes over a stray `notes.xml`.
 */
export function tableMatcher(pattern: string, formats: FormatRegistry): (path: string) => boolean {
  const lower = foldPath(pattern);
  if (!isGlob(pattern)) return (path) => foldPath(path) === lower;
  const [isMatch, ending] = [globMatcher(pattern), lower.slice(lower.lastIndexOf("/") + 1)];
  return (path) =>
    isMatch(path) && (!formats.isSearched(path) || ending.includes(extensionOf(path)));
}

/** From the JSON itself, so that an entry with a mistake elsewhere in it still claims its file. */
export function writtenPath(config: Config, { path }: Declared<unknown>): string | undefined {
  const written = jsonAt(config.json, [...path, "file"]);
  if (typeof written !== "string" || written === "") return undefined;
  return normalisePath(written);
}

/** The directory that every match of a glob is under, or the whole of a plain path. */
function fixedPart(pattern: string): string {
  return foldPath(pattern.replace(/[^/]*[*?{].*/, ""));
}

/** Whether a declared path or glob could name a file under a directory, which ends in a slash. */
export function reachesInto(pattern: string, directory: string): boolean {
  const [fixed, lower] = [fixedPart(pattern), foldPath(directory)];
  const isDeepEnough =
    pattern.includes("**") || pattern.split("/").length >= directory.split("/").length;
  return fixed.startsWith(lower) || (lower.startsWith(fixed) && isDeepEnough);
}

/**
 * Decides what a folder lists. Hidden directories, dependencies and an engine's caches are skipped,
 * but not the ones that a table's `file` spells out. Paths of directories end in a slash.
 */
export class FolderScope {
  private readonly formats: FormatRegistry;
  /** For each entry that names its `format`, a test of the files that it claims. */
  private readonly formatted: readonly ((path: string) => boolean)[];
  private readonly claims: readonly ((path: string) => boolean)[];
  /** An entry with no `file` takes the file that has its name. */
  private readonly stems: ReadonlySet<string>;
  private readonly declared: readonly string[];
  private readonly fixedParts: readonly string[];
  private readonly caches = new Set<string>();

  /** Takes the bytes of `workbench.json`. */
  constructor(bytes: Uint8Array | undefined, formats = BUILT_IN_FORMATS) {
    const config = readConfig(bytes && orUndefined(() => decodeText({ path: "", bytes }).text));
    this.declared = config.tables
      .flatMap((table) => writtenPath(config, table) ?? [])
      .filter((path) => !/^\/|^[a-z]:|\0|(^|\/)(\.\.?|\.git)\//i.test(path));
    this.fixedParts = this.declared.map(fixedPart);
    this.formats = formats;
    this.claims = config.tables.flatMap((table) => {
      const path = !table.value?.like && writtenPath(config, table);
      return path ? tableMatcher(path, formats) : [];
    });
    const unplaced = config.tables.filter(
      (each) => !writtenPath(config, each) && !each.value?.rows,
    );
    this.stems = new Set(unplaced.map(({ name }) => foldName(name)));
    this.formatted = config.tables.flatMap((table) => {
      const path = table.value?.format && writtenPath(config, table);
      return path ? globMatcher(path) : [];
    });
  }

  get hasTables(): boolean {
    return this.declared.length > 0;
  }

  /** Call it with the names in each directory, before asking about any of them. */
  visit(directory: string, names: readonly string[]): void {
    for (const { marks, caches } of ENGINES) {
      if (!marks.every((mark) => names.some((name) => mark.test(name)))) continue;
      for (const name of caches) this.caches.add(`${directory}${name}/`);
    }
  }

  enters(directory: string): boolean {
    const lower = foldPath(directory);
    return !this.isSkipped(directory) || this.fixedParts.some((fixed) => fixed.startsWith(lower));
  }

  holds(path: string): boolean {
    if (!this.formats.isListed(path) && !isOwnFile(path))
      return (
        isInReach(path) && DATA_FILE.test(path) && this.formatted.some((claims) => claims(path))
      );
    if (this.fixedParts.includes(foldPath(path))) return true;
    return isInReach(path.slice(this.spelledOut(path))) && !this.isSkipped(path);
  }

  /** Whether a table's entry takes this file, be it a table or not. */
  declares(path: string): boolean {
    return this.stems.has(foldName(stemOf(path))) || this.claims.some((claims) => claims(path));
  }

  /** Whether a declared table may have rows in this file or directory. */
  isWanted(path: string): boolean {
    if (path.endsWith("/")) return this.declared.some((pattern) => reachesInto(pattern, path));
    const directory = path.replace(/[^/]*$/, "");
    return this.declared.some((pattern) =>
      isGlob(pattern) ? reachesInto(pattern, directory) : fixedPart(pattern) === foldPath(path),
    );
  }

  /** The length of the directory at the start of a path that a glob spells out. */
  private spelledOut(path: string): number {
    const lower = foldPath(path);
    const starts = this.fixedParts.filter((part) => part.endsWith("/") && lower.startsWith(part));
    // Folding may change a name's length, so it goes by the number of directories.
    const depth = Math.max(0, ...starts.map((start) => start.split("/").length - 1));
    return depth && path.split("/", depth).join("/").length + 1;
  }

  private isSkipped(path: string): boolean {
    let directory = path.slice(0, this.spelledOut(path));
    const steps = path.slice(directory.length).split("/").slice(0, -1);
    return steps.some(
      (name) => isSkippedDirectory(name) || this.caches.has((directory += `${name}/`)),
    );
  }
}

/** Of all the files in a zip, a drop or a revision, the paths that a folder on disk would list. */
export function pathsInScope(
  paths: readonly string[],
  config: Uint8Array | undefined,
  formats?: FormatRegistry,
): string[] {
  const scope = new FolderScope(config, formats);
  const steps = paths.flatMap((path) =>
    Array.from(path.matchAll(/[^/]+/g), ({ 0: name, index }) => ({
      name,
      directory: path.slice(0, index),
    })),
  );
  for (const [directory, entries] of groupBy(steps, (step) => step.directory))
    scope.visit(directory, [...new Set(entries.map(({ name }) => name))]);
  return paths.filter((path) => scope.holds(path));
}

/** As `pathsInScope`, with the `.gitignore` files that a zip made from the copy has to heed. */
export function pathsToCopy(paths: readonly string[], config: Uint8Array | undefined): string[] {
  const tables = pathsInScope(paths, config);
  const isAboveTable = (path: string) =>
    /(^|\/)\.gitignore$/.test(path) &&
    tables.some((table) => table.startsWith(path.slice(0, -".gitignore".length)));
  return [...tables, ...paths.filter(isAboveTable)];
}
