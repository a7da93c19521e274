import {
  type Companions,
  type Document,
  readDocument,
  readEntityFiles,
  type Reading,
  readingSchema,
  type TableFile,
  type TextDocument,
} from "../../../formats/index.ts";
import { Failure, getOrMake, orFailure, type SourceTable } from "../../../table/index.ts";
import type { ProjectFile } from "../../folder/index.ts";
import { Pending, type Project, type ProjectRuntime } from "../../state/index.ts";

/** What a document is read from. */
export interface Origin {
  /** The file's path, or the glob. */
  readonly path: string;
  readonly kind: "file" | "glob" | "inline";
  readonly files: readonly ProjectFile[];
  readonly reading: Reading;
  /** Present if the format consults any. */
  readonly companions?: Companions;
}

interface Cached {
  readonly key: string;
  readonly bytes: readonly Uint8Array[];
  readonly companions: Companions | undefined;
  readonly result: Document | Failure;
}

/** The documents that start with one file. Only the latest of each reading is sure to be kept. */
interface Versions {
  readonly latest: Map<string, Cached>;
  earlier: WeakRef<Cached>[];
}

/** Edits refer to a document's rows, so the same bytes must keep giving the same document. */
const documentsByFirstFile = () => new WeakMap<Uint8Array, Versions>();

/** Keeps an earlier version for as long as any project has one of its tables. */
const versionOfTable = new WeakMap<SourceTable, Cached>();

/** Picks the options that decide how a file is read out of a table's declaration. */
export function readingOf(declaration: Reading | undefined): Reading {
  return readingSchema.parse(declaration ?? {});
}

/** Whether a document may have been made from these files. Without one they can have no edits. */
export function isOpened({ runtime }: Project, { files: [first] }: Origin): boolean {
  return first?.bytes !== undefined && runtime.shared(documentsByFirstFile).has(first.bytes);
}

export function openDocument(project: Pick<Project, "runtime">, origin: Origin): Document {
  const { runtime } = project;
  const files = loadedFiles(runtime, origin);
  expectParsers(runtime, origin);
  const [key, bytes] = [keyOf(origin), files.map((file) => file.bytes)];
  const isSame = (cached: Cached | undefined) =>
    cached?.key === key &&
    cached.companions === origin.companions &&
    cached.bytes.length === bytes.length &&
    bytes.every((each, index) => each === cached.bytes[index]);
  const versions = runtime.shared(documentsByFirstFile).get(bytes[0]!);
  const known =
    versions &&
    [versions.latest.get(key), ...versions.earlier.map((each) => each.deref())].find(isSame);
  const result = known?.result ?? orFailure(() => read(project, origin, files));
  if (!known) rememberDocument(project, origin, bytes, result);
  if (result instanceof Failure) throw result;
  return result;
}

/** As `openDocument`, for an origin that is one file. */
export function openFile(project: Pick<Project, "runtime">, origin: Origin): TextDocument {
  const document = openDocument(project, origin);
  return document.kind === "text" ? document : document.entities[0]!;
}

/** Throws `Pending` while a parser that these files need is being loaded. */
export function expectParsers(
  { formats }: ProjectRuntime,
  { files, reading }: Pick<Origin, "files" | "reading">,
): void {
  if (formats.all.every((format) => formats.isLoaded(format))) return;
  const format = files
    .flatMap(({ path }) => formats.candidates(path, reading.format))
    .find((each) => !formats.isLoaded(each));
  if (!format) return;
  const label = `Loading the ${format.name} format…`;
  throw new Pending({ key: label, label, run: () => formats.load([format]) });
}

/** Spares a second reading of files that have just been written and read back. */
export function rememberDocument(
  { runtime }: Pick<Project, "runtime">,
  origin: Origin,
  bytes: readonly Uint8Array[],
  result: Document | Failure,
) {
  const versions = getOrMake(runtime.shared(documentsByFirstFile), bytes[0]!, () => ({
    latest: new Map(),
    earlier: [],
  }));
  const cached = { key: keyOf(origin), bytes, companions: origin.companions, result };
  const replaced = versions.latest.get(cached.key);
  versions.latest.set(cached.key, cached);
  if (!replaced || replaced.result instanceof Failure) return;
  for (const table of replaced.result.tables) versionOfTable.set(table, replaced);
  versions.earlier = [new WeakRef(replaced), ...versions.earlier.filter((each) => each.deref())];
}

function keyOf({ path, reading }: Origin): string {
  return JSON.stringify([path, reading]);
}

function read(project: Pick<Project, "runtime">, origin: Origin, files: TableFile[]): Document {
  const { kind, path, reading, companions } = origin;
  const { formats } = project.runtime;
  if (kind !== "glob") return readDocument(files[0]!, reading, formats, companions);
  // The files of a table that was found have each been read already, to see what they are like.
  const isAsFound = Object.keys(reading).join() === "like";
  const found = (isAsFound ? origin.files : []).map((file) =>
    openFile(project, { ...origin, path: file.path, kind: "file", files: [file], reading: {} }),
  );
  return readEntityFiles(path, files, reading, formats, companions, found);
}

function loadedFiles(runtime: ProjectRuntime, { path: pattern, kind, files }: Origin): TableFile[] {
  const problems = files.flatMap(({ path, unreadable }) =>
    unreadable ? [{ place: { file: path }, message: unreadable }] : [],
  );
  if (files.length === 0) {
    const absent = kind === "glob" ? "no table file matches this" : "there is no such table file";
    problems.push({ place: { file: pattern }, message: `${absent} in the folder.` });
  }
  if (problems.length > 0) throw new Failure(problems);
  runtime.expectLoaded(files);
  return files.map(({ path, bytes }) => ({ path, bytes: bytes! }));
}
