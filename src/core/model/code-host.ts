import type { CodeDeclaration } from "./code-schema.ts";

/** What a platform gives a runtime so that it can run a studio's code. */
export interface CodeHost {
  /**
   * Gets one model's code ready. It rejects with a `Failure` if that code cannot be run here, which
   * stands until `watch` calls back. Any other error is passed on to whoever needed the code.
   */
  load(name: string, declaration: CodeDeclaration): Promise<Code>;
  /** Calls back when `load` may give something else. Returns the way to stop. */
  watch?(onChange: () => void): () => void;
  /** Ends all that is running. */
  close?(): void;
}

/** Not a `Failure`: the data may be valid, and nothing that needs the code can be judged. */
export class NotTrusted extends Error {
  override readonly name = "NotTrusted";
}

export interface Code {
  /** Differs whenever the code may behave otherwise. Results are cached under it. */
  readonly stamp: string;
  /** Files of the project that the code has built in, and is to be given as they now are. */
  readonly imports?: readonly string[] | undefined;
  /** How many calls of `run` are worth making at once. */
  readonly parallel: number;
  /**
   * A reply for each seed, in order. It may end early, after a reply that `timedOut`. It rejects
   * with a `Failure` for what is no one seed's fault, and with the signal's reason once that aborts.
   */
  run(request: CodeRequest, signal: AbortSignal): Promise<readonly Reply[]>;
}

/** All that a model of a studio's own needs to make runs. */
export interface CodeAndData {
  readonly code: Code;
  readonly data: CodeData;
}

/** Plain data, so that it can be sent to a thread or a server. */
export interface CodeRequest {
  readonly data: CodeData;
  /** An input that is a table's row is that row's key. */
  readonly inputs: Readonly<Record<string, number | string>>;
  readonly seeds: readonly string[];
  readonly wanted: Wanted;
}

/** How much of each answer will be used. A host may send all of it, or what `trimAnswer` leaves. */
export type Wanted = "all" | "metrics" | { readonly details: string };

/** A model's tables, with unsaved edits. */
export interface CodeData {
  /** Equal whenever the rest is, so that a host need send that on only once. */
  readonly key: string;
  /** JSON on one line: by name, a list of records. */
  readonly tables: string;
  /** By path: for a command the files that hold those tables, and for a module its `imports`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export type Reply = { readonly log?: string | undefined } & (
  | { /** As the code gave it, unchecked. */ readonly answer: unknown }
  | {
      /** Completes "with the seed 7, …", and ends in a full stop. */
      readonly error: string;
      /** A batch in which most runs time out is given up. */
      readonly timedOut?: boolean;
    }
);
