import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";

/**
 * Replaces a file whole or not at all, keeping its mode and owner. The write-file-atomic package
 * will not do: it takes a short write, as on a full disk, for a complete one.
 */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // Hidden, so that neither the watcher nor a game engine picks it up.
  const temporary = join(dirname(path), `.balance-${randomUUID()}.tmp`);
  fs.mkdirSync(dirname(path), { recursive: true });
  try {
    fs.writeFileSync(temporary, bytes, { flag: "wx", mode: old?.mode, flush: true });
    if (old) {
      whereAllowed(() => fs.chownSync(temporary, old.uid, old.gid));
      whereAllowed(() => fs.chmodSync(temporary, old.mode));
    }
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function whereAllowed(change: () => void): void {
  try {
    change();
  } catch {
    // Only root may give a file away, and some disks have no owners or modes.
  }
}
