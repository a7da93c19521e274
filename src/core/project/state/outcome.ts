import { Failure, type Problem } from "../../table/index.ts";
import type { Job } from "./job.ts";

/** Thrown by a read that has to wait. */
export class Pending extends Error {
  readonly job: Job;

  constructor(job: Job) {
    super("This result is not ready yet. Ask for it through `resolve`.");
    this.job = job;
  }
}

export type Outcome<Value> =
  | { readonly status: "ready"; readonly value: Value }
  | { readonly status: "pending"; readonly job: Job }
  | { readonly status: "failed"; readonly problems: readonly Problem[] };

/** Turns a read that may fail or have to wait into a value that says which. */
export function attempt<Value>(read: () => Value): Outcome<Value> {
  try {
    return { status: "ready", value: read() };
  } catch (error) {
    if (error instanceof Pending) return { status: "pending", job: error.job };
    if (error instanceof Failure) return { status: "failed", problems: error.problems };
    throw error;
  }
}

/**
 * What can be shown at this moment: undefined for a read that fails or has to wait. It is for
 * labels and hints. Whatever decides, writes or judges must use `orUndefined`, and so wait.
 */
export function peek<Value>(read: () => Value): Value | undefined {
  const outcome = attempt(read);
  return outcome.status === "ready" ? outcome.value : undefined;
}
