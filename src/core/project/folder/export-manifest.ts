import { comparePaths } from "../../formats/index.ts";
import { groupBy } from "../../table/index.ts";
import { type FileInfo, type Folder, MANIFEST_FILE } from "./folder.ts";

export interface ManifestEntry {
  readonly path: string;
  /** Of what was written. */
  readonly hash: string;
  /** Whether `workbench.json` asked for it, rather than one command. */
  readonly isListed: boolean;
}

/** The number that a row has in its table's C# enum, which is never given to another row. */
export interface EnumMember {
  readonly table: string;
  readonly key: string;
  readonly number: number;
  /** A short hash of each other cell, to know the row by if its key is renamed. None once it has gone. */
  readonly cells: readonly string[];
}

const HEADING =
  "# Files that Balance Workbench generated. It may rewrite them, and does not open them as tables.";

/** Skips any other line, so that a merge's conflict markers lose neither side. */
export function parseManifest(bytes: Uint8Array | undefined): ManifestEntry[] {
  const lines = new TextDecoder().decode(bytes).matchAll(/^([0-9a-f]+) (listed|once) (.+)$/gm);
  return Array.from(lines, ([, hash, kind, path]) => ({
    path: path!,
    hash: hash!,
    isListed: kind === "listed",
  }));
}

const MEMBERS_HEADING =
  "# The numbers of C# enum members. Scenes and saved games hold them, so keep these lines.";

/**
 * By table, the manifest's lines for its enum members. They stay text but while they are numbered,
 * since tens of thousands of objects are slow to pass between threads.
 */
export type MemberLines = ReadonlyMap<string, string>;

const MEMBER_LINE = /^enum (\S+) (-?\d+) (\S+)(.*)$/gm;

export function memberLinesIn(text: string): MemberLines {
  const byTable = groupBy([...text.matchAll(MEMBER_LINE)], ([, table]) => table!);
  return new Map(
    [...byTable].map(([table, lines]) => [
      unescaped(table),
      lines.map(([line]) => line).join("\n"),
    ]),
  );
}

export function parseMembers(lines = ""): EnumMember[] {
  return Array.from(lines.matchAll(MEMBER_LINE), ([, table, number, key, cells]) => ({
    table: unescaped(table!),
    key: unescaped(key!),
    number: Number(number),
    cells: cells!.match(/\w+/g) ?? [],
  }));
}

export function membersText(members: readonly EnumMember[]): string {
  return members
    .map(({ table, number, key, cells }) =>
      ["enum", escaped(table), number, escaped(key), ...cells].join(" "),
    )
    .join("\n");
}

const escaped = (text: string) => text.replace(/[\s%]/g, encodeURIComponent);

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Written by hand, with a bare percent sign.
    return text;
  }
}

export function manifestBytes(entries: readonly ManifestEntry[], members: MemberLines): Uint8Array {
  const lines = entries
    .toSorted(comparePaths)
    .map(({ path, hash, isListed }) => `${hash} ${isListed ? "listed" : "once"} ${path}`);
  const numbers = [...members.values()];
  if (numbers.length > 0) numbers.unshift(MEMBERS_HEADING);
  return new TextEncoder().encode([HEADING, ...new Set(lines), ...numbers, ""].join("\n"));
}

/** A folder's listing, without manifests and the files that they name. */
export async function listOwnFiles(folder: Folder): Promise<FileInfo[]> {
  const listed = await folder.list();
  const manifests = listed.filter(({ path }) => path.split("/").at(-1) === MANIFEST_FILE);
  const generated = new Set<string>();
  for (const { path } of manifests) {
    generated.add(path);
    const directory = path.slice(0, -MANIFEST_FILE.length);
    // A manifest that cannot be read must not keep the tables from opening.
    const bytes = await folder.read(path).catch(() => undefined);
    for (const entry of parseManifest(bytes)) generated.add(directory + entry.path);
  }
  return listed.filter(({ path }) => !generated.has(path));
}
