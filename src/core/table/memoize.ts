import { getOrMake } from "./maps.ts";

/** Puts work off until it is first asked for, and keeps its result. */
export function once<Result>(compute: () => Result): () => Result {
  let known: { readonly result: Result } | undefined;
  return () => (known ??= { result: compute() }).result;
}

/** While results are temporary: what forgets each of those made so far. */
let forgetters: (() => unknown)[] | undefined;

/** Remembers what a pure function gives for an immutable object, for as long as that object lives. */
export function memoize<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, { readonly result: Result }>();
  return (key) =>
    getOrMake(results, key, () => {
      forgetters?.push(() => results.delete(key));
      return { result: compute(key) };
    }).result;
}

/**
 * Does work whose memoised results are forgotten at its end, or, within such work, are kept after
 * all. Only a full collection frees a weak map's entries, and tens of thousands make it a long pause.
 */
export function withMemos<Value>(lifetime: "temporary" | "lasting", work: () => Value): Value {
  const outer = forgetters;
  const own: typeof forgetters = (forgetters = lifetime === "temporary" ? [] : undefined);
  try {
    return work();
  } finally {
    forgetters = outer;
    for (const forget of own ?? []) forget();
  }
}
