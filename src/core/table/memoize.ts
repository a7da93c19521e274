import { getOrMake } from "./maps.ts";

/** Puts work off until it is first asked for, and keeps its result. */
export function once<Result>(compute: () => Result): () => Result {
  let known: { readonly result: Result } | undefined;
  return () => (known ??= { result: compute() }).result;
}

/** Remembers what a pure function gives for an immutable object, for as long as that object lives. */
export function memoize<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, { readonly result: Result }>();
  return (key) => getOrMake(results, key, () => ({ result: compute(key) })).result;
}
