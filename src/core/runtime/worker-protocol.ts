import { LRUCache } from "lru-cache";
import type { Batch, BatchRows, Code, CodeRequest, Reply } from "../model/index.ts";
import type { Held, ProjectFile } from "../project/index.ts";
import { Failure, type Problem } from "../table/index.ts";
import type { Changeset } from "./changeset.ts";
import type { Packed } from "./packed-vector.ts";
import type { RunRange } from "./run-batch.ts";

/** A `Failure` loses its class between threads, so it travels as its problems. */
export type Sent<Value> = { readonly value: Value } | { readonly problems: readonly Problem[] };

export async function sent<Value>(work: () => Promise<Value>): Promise<Sent<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Failure) return { problems: error.problems };
    throw error;
  }
}

export function received<Value>(result: Sent<Value>): Value {
  if ("problems" in result) throw new Failure(result.problems);
  return result.value;
}

/** A batch, and the edits under which it is to be run. */
export interface BatchOrder {
  readonly key: string;
  readonly batch: Batch;
  readonly changeset: Changeset;
}

/** One of the offloaded queries, by its place in their list, asked of a project that a worker holds. */
export interface QueryCall {
  readonly edition: string;
  readonly query: number;
  readonly args: string[];
}

/** A file with some of its bytes, which begin at `offset` of `length` in all. */
export interface FilePiece extends ProjectFile {
  readonly offset: number;
  readonly length: number;
}

export function* piecesOf(files: readonly ProjectFile[], mostBytes: number): Generator<FilePiece> {
  for (const file of files) {
    const length = file.bytes?.length ?? 0;
    for (let offset = 0; offset === 0 || offset < length; offset += mostBytes) {
      // A view would be sent with all of its buffer.
      const bytes = file.bytes && new Uint8Array(file.bytes.subarray(offset, offset + mostBytes));
      yield { ...file, bytes, offset, length };
    }
  }
}

/** Puts a piece in its place among files that are arriving, by path. */
export function addPiece(files: Map<string, ProjectFile>, { offset, length, ...file }: FilePiece) {
  const { path, bytes } = file;
  if (!bytes || bytes.length === length) return void files.set(path, file);
  if (offset === 0) files.set(path, { ...file, bytes: new Uint8Array(length) });
  files.get(path)!.bytes!.set(bytes, offset);
}

/** What a worker does for its pool. It is given one piece of work at a time. */
export interface WorkerApi {
  /** Sends saved files that the worker lacks or has otherwise, for the next `setFiles`. */
  addPieces(pieces: readonly FilePiece[]): void;
  /** Lists the saved files. */
  setFiles(paths: readonly string[]): void;
  addBatch(order: BatchOrder): Promise<Sent<void>>;
  runSlice(key: string, range: RunRange): Promise<Sent<BatchRows>>;
  addEdition(edition: string, changeset: Changeset): Promise<Sent<void>>;
  runQuery(call: QueryCall): Promise<Sent<Packed>>;
  runTask(name: string, changeset: Changeset, request: unknown): Promise<Sent<unknown>>;
  /** Asks the task in hand for its best result so far. */
  stop(): void;
  cancel(): void;
}

/** What a worker may ask of the thread that gave it its work. */
export interface HostApi {
  readFile(path: string): Promise<Uint8Array>;
  runBatch(order: BatchOrder): Promise<Sent<BatchRows>>;
  /** A studio's code runs only where the pool's own runtime runs it. */
  loadCode(model: string): Promise<Sent<Omit<Code, "run">>>;
  runCode(model: string, request: CodeRequest): Promise<Sent<readonly Reply[]>>;
  report(progress: unknown): void;
}

/** The batches that a worker holds, by key. It and its pool each keep one, and so agree on which. */
export function heldBatches<Value extends {}>(): Held<Value> {
  return new LRUCache({ max: 12 });
}

/** The same for projects: the saved, the edited and a proposed one. New files empty it. */
export function heldEditions<Value extends {}>(): Held<Value> {
  return new LRUCache({ max: 3 });
}
