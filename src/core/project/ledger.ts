import type { FileInfo, Folder } from "./folder.ts";

/** Lists the files generated inside a folder, since CSV and JSON have no place for a mark. */
export const LEDGER_FILE = "workbench-exports.txt";

export interface LedgerEntry {
  readonly path: string;
  /** Of what was written. */
  readonly hash: string;
  /** Whether `workbench.json` asked for it, rather than one command. */
  readonly isListed: boolean;
}

const HEADING =
  "# Files that Balance Workbench generated. It may rewrite them, and does not open them as tables.";

/** Skips any other line, so that a merge's conflict markers lose neither side. */
export function parseLedger(bytes: Uint8Array | undefined): LedgerEntry[] {
  const lines = new TextDecoder().decode(bytes).matchAll(/^([0-9a-f]+) (listed|once) (.+)$/gm);
  return Array.from(lines, ([, hash, kind, path]) => ({
    path: path!,
    hash: hash!,
    isListed: kind === "listed",
  }));
}

export function ledgerBytes(entries: readonly LedgerEntry[]): Uint8Array {
  const lines = entries
    .toSorted(
      (first, second) => Number(first.path > second.path) - Number(first.path < second.path),
    )
    .map(({ path, hash, isListed }) => `${hash} ${isListed ? "listed" : "once"} ${path}`);
  return new TextEncoder().encode([HEADING, ...new Set(lines), ""].join("\n"));
}

/** A folder's listing, without ledgers and the files that they name. */
export async function listOwnFiles(folder: Folder): Promise<FileInfo[]> {
  const listed = await folder.list();
  const ledgers = listed.filter(({ path }) => path.split("/").at(-1) === LEDGER_FILE);
  const generated = new Set<string>();
  for (const { path } of ledgers) {
    generated.add(path);
    const directory = path.slice(0, -LEDGER_FILE.length);
    // A ledger that cannot be read must not keep the tables from opening.
    const bytes = await folder.read(path).catch(() => undefined);
    for (const entry of parseLedger(bytes)) generated.add(directory + entry.path);
  }
  return listed.filter(({ path }) => !generated.has(path));
}
