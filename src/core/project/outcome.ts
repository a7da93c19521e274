import { Failure, type Problem } from "../table/problem.ts";
import type { Runs } from "./batch.ts";

/** What has to be fetched or run before a result can be had. */
export type Need = { readonly files: readonly string[] } | { readonly code: "late" } | Runs;

/** Thrown by a read that has to wait. */
export class Pending extends Error {
  readonly need: Need;

  constructor(need: Need) {
    super("This result is not ready yet. Ask for it through `resolve`.");
    this.need = need;
  }
}

export type Outcome<Value> =
  | { readonly status: "ready"; readonly value: Value }
  | { readonly status: "pending"; readonly need: Need }
  | { readonly status: "failed"; readonly problems: readonly Problem[] };

/** Turns a read that may fail or have to wait into a value that says which. */
export function attempt<Value>(read: () => Value): Outcome<Value> {
  try {
    return { status: "ready", value: read() };
  } catch (error) {
    if (error instanceof Pending) return { status: "pending", need: error.need };
    if (error instanceof Failure) return { status: "failed", problems: error.problems };
    throw error;
  }
}

/** The result of a read, or undefined if it fails or has to wait. */
export function ifReady<Value>(read: () => Value): Value | undefined {
  const outcome = attempt(read);
  return outcome.status === "ready" ? outcome.value : undefined;
}
