import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import * as fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { withLock } from "../disk/lock.ts";
import { readIfPresent, replaceFile } from "../disk/replace-file.ts";
import { plainly, quietly } from "../disk/system-errors.ts";

const SECRET_BYTES = 32;

/** Where the server keeps what must outlast it and what no other account may read. */
export function stateDirectory(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const base = XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), ".local", "state");
  const usual = join(base, "balance-workbench");
  // In a container the user may have no home.
  const fallback = join(tmpdir(), `balance-workbench-${process.getuid?.()}`);
  const directory = [usual, fallback].find((each) => quietly(() => makePrivate(each)));
  if (directory) return directory;
  throw new Error(
    `The server's key cannot be kept in ${usual}. Set XDG_STATE_HOME to a directory of your own.`,
  );
}

function makePrivate(directory: string): boolean {
  fs.mkdirSync(directory, { recursive: true, mode: 0o700 });
  const stats = fs.lstatSync(directory);
  if (!stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) return false;
  fs.chmodSync(directory, 0o700);
  return true;
}

/** Writes a file of the state directory, and gives its path. */
export function keepPrivately(name: string, content: Uint8Array | string): string {
  const path = join(stateDirectory(), name);
  plainly(() => replaceFile(path, Buffer.from(content), 0o600));
  return path;
}

/** This user's secret, made on first use. Deleting it changes every key. */
export function userSecret(): Promise<Uint8Array> {
  const directory = stateDirectory();
  return withLock([directory], "lock", () => {
    const kept = readIfPresent(join(directory, "secret"));
    if (kept?.length === SECRET_BYTES) return kept;
    const secret = randomBytes(SECRET_BYTES);
    keepPrivately("secret", secret);
    return secret;
  });
}

export function sign(key: Uint8Array | string, text: string): string {
  return createHmac("sha256", key).update(text).digest("hex").slice(0, 32);
}

/** The same after a restart, and of no use for another folder or on another port. */
export function keyFor(secret: Uint8Array, root: string, port: number): string {
  return sign(secret, `${port} ${root}`);
}

/** The time that it takes tells nothing about the key. */
export function isKey(given: string | undefined, key: string): boolean {
  return timingSafeEqual(Buffer.from(sign(given ?? "", "")), Buffer.from(sign(key, "")));
}
