import { LRUCache } from "lru-cache";

/** A smaller result is kept for as long as it is valid. */
const LARGE_BYTES = 250_000;

/**
 * A large result is held weakly, and lives on while it is among the latest used or anything else
 * holds it. Once it has gone this object still stands for it, so what was made from it stays valid.
 */
export type Result =
  | { readonly value: unknown }
  | { large: WeakRef<object>; readonly bytes: number }
  | { readonly error: unknown };

/** Stands for the value of an error, or of a large result that has gone. */
export const NO_VALUE = Symbol("no value");

export function valueOf(result: Result): unknown {
  if ("value" in result) return result.value;
  return ("large" in result && result.large.deref()) || NO_VALUE;
}

export function isGone(result: Result): boolean {
  return "large" in result && result.large.deref() === undefined;
}

/** Keeps the latest used of the large results alive. */
export class LargeResults {
  private readonly latest: LRUCache<object, true>;

  constructor(bytesKept: number) {
    this.latest = new LRUCache({ maxSize: bytesKept });
  }

  resultHolding(value: unknown, bytes = 0): Result {
    const isLarge = bytes >= LARGE_BYTES && value instanceof Object;
    return isLarge ? { large: new WeakRef(value), bytes } : { value };
  }

  use(result: Result): void {
    if (!("large" in result)) return;
    const value = result.large.deref();
    if (value && !this.latest.get(value)) this.latest.set(value, true, { size: result.bytes });
  }
}
