import { Failure } from "./problem.ts";

/**
 * Work that may be long, as a generator that yields how far it has come, from 0 to 1. Its caller can
 * pause or drop it at each yield. Short work never yields.
 */
export type Steps<Value> = Generator<number, Value, undefined>;

/** Fewer items than this take less time than a page may be held up for. */
const FEW_ITEMS = 5000;
const ITEMS_A_STEP = 250;

export const isLongWork = (items: number) => items > FEW_ITEMS;

/** Maps items, and leaves out the undefined results. `length` may be more than there prove to be. */
export function* mapInSteps<Item, Result>(
  items: Iterable<Item> & { readonly length: number },
  map: (item: Item, index: number) => Result | undefined,
): Steps<Result[]> {
  const results: Result[] = [];
  let index = 0;
  for (const item of items) {
    const result = map(item, index++);
    if (result !== undefined) results.push(result);
    if (isLongWork(items.length) && index % ITEMS_A_STEP === 0) yield index / items.length;
  }
  return results;
}

/** A stable merge sort. Short pieces are left to the engine. */
export function* sortInSteps<Item>(
  items: readonly Item[],
  compare: (first: Item, second: Item) => number,
): Steps<Item[]> {
  if (items.length <= FEW_ITEMS) return items.toSorted(compare);
  const middle = items.length >> 1;
  const left = yield* withProgressRange(0, 0.45, sortInSteps(items.slice(0, middle), compare));
  const right = yield* withProgressRange(0.45, 0.9, sortInSteps(items.slice(middle), compare));
  yield 0.9;
  if (compare(left.at(-1)!, right[0]!) <= 0) return left.concat(right);
  const merged: Item[] = [];
  for (let [fromLeft, fromRight] = [0, 0]; merged.length < items.length;) {
    const isLeft =
      fromRight === right.length ||
      (fromLeft < left.length && compare(left[fromLeft]!, right[fromRight]!) <= 0);
    merged.push(isLeft ? left[fromLeft++]! : right[fromRight++]!);
    if (merged.length % FEW_ITEMS === 0) yield 0.9 + (0.1 * merged.length) / items.length;
  }
  return merged;
}

/** The same steps as one part of longer work, in which they go `from` one share `to` another. */
export function* withProgressRange<Value>(
  from: number,
  to: number,
  steps: Steps<Value>,
): Steps<Value> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** As `orFailure`. */
export function* orFailureInSteps<Value>(steps: Steps<Value>): Steps<Value | Failure> {
  try {
    return yield* steps;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** Takes every step without a pause. */
export function finished<Value>(steps: Iterator<unknown, Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets other work on this thread in, at most once in `ms`, and says whether it did. */
export function pauser(ms = 25): () => Promise<boolean> {
  let due = performance.now() + ms;
  return async () => {
    if (performance.now() < due) return false;
    await new Promise((resume) => setTimeout(resume));
    due = performance.now() + ms;
    return true;
  };
}
