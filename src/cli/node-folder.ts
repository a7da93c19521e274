import * as fs from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import {
  causeOf,
  expectUnchanged,
  type FileInfo,
  type Folder,
  isExportPath,
} from "../core/project/folder.ts";
import { expectMarked, needsMark } from "../core/project/generated.ts";
import { fail } from "../core/table/problem.ts";
import { replaceFile } from "./replace-file.ts";
import { plainly } from "./system-errors.ts";
import { walk } from "./walk.ts";
import { watchTables } from "./watch-tables.ts";

const ANYONE_MAY_WRITE = 0o222;

/**
 * A folder on disk. It reaches only table files and generated exports whose real path lies inside
 * it. Its work is synchronous, so nothing in this process can come between a write and its check.
 */
export class NodeFolder implements Folder {
  readonly name: string;
  /** The real, absolute path. */
  readonly root: string;

  /** Throws a `Failure` if there is no such folder. */
  constructor(directory: string) {
    const place = { file: directory };
    if (!fs.existsSync(directory)) fail(place, "there is no such folder.");
    if (!fs.statSync(directory).isDirectory())
      fail(place, "this is a file. Name the folder that it is in.");
    this.root = fs.realpathSync.native(directory);
    this.name = basename(this.root) || this.root;
  }

  async list(): Promise<FileInfo[]> {
    if (!fs.existsSync(this.root)) throw new Error(`the folder ${this.root} is no longer there`);
    try {
      return plainly(() => walk(this.root)).files.flatMap((path) => this.infoOf(path) ?? []);
    } catch (error) {
      throw new Error(`the folder ${this.root} cannot be read: ${causeOf(error)}`, {
        cause: error,
      });
    }
  }

  async read(path: string): Promise<Uint8Array> {
    const bytes = plainly(() => readBytes(this.realPath(path)));
    expectMarked(path, bytes);
    return bytes;
  }

  async write(path: string, bytes: Uint8Array | undefined, expected: string | undefined) {
    plainly(() => {
      const real = this.realPath(path);
      const current = fs.existsSync(real) ? readBytes(real) : undefined;
      expectMarked(path, current, bytes);
      expectUnchanged(current, expected);
      if (current) expectWritable(real);
      if (bytes) replaceFile(real, bytes);
      else fs.rmSync(join(this.root, path), { force: true });
    });
  }

  watch(onChange: () => void): () => void {
    return watchTables(this.root, onChange);
  }

  private infoOf(path: string): FileInfo | undefined {
    try {
      const own = fs.lstatSync(join(this.root, path));
      const stats = own.isSymbolicLink() ? fs.statSync(this.realPath(path)) : own;
      const { size, mtimeMs, ctimeMs, ino } = stats;
      return stats.isFile()
        ? { path, size, stamp: [size, mtimeMs, ctimeMs, ino].join() }
        : undefined;
    } catch {
      // It has just been removed, or it is a link that leads nowhere or out of the folder.
      return undefined;
    }
  }

  private realPath(path: string): string {
    if (!isExportPath(path)) throw new Error("it is not a table file in this folder");
    const real = resolveLinks(join(this.root, path));
    const target = relative(this.root, real).replaceAll(sep, "/");
    if (!isExportPath(target) || needsMark(target) !== needsMark(path))
      throw new Error("it is a link to something other than a table file in this folder");
    return real;
  }
}

/** The real path of a file that may not exist yet. */
function resolveLinks(path: string): string {
  return fs.lstatSync(path, { throwIfNoEntry: false }) || dirname(path) === path
    ? fs.realpathSync.native(path)
    : join(resolveLinks(dirname(path)), basename(path));
}

/** A plain array, since a `Buffer`'s `slice` would share its memory. */
function readBytes(path: string): Uint8Array {
  if (!fs.statSync(path).isFile()) throw new Error("it is not an ordinary file");
  return new Uint8Array(fs.readFileSync(path));
}

/** Replacing a file by renaming would get round its read-only flag, which Perforce relies on. */
function expectWritable(path: string): void {
  if ((fs.statSync(path).mode & ANYONE_MAY_WRITE) === 0) throw new Error("it is read-only");
  fs.accessSync(path, fs.constants.W_OK);
}
