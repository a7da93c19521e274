/**
 * Work that may be long, as a generator that yields how far it has come, from 0 to 1. Its caller can
 * pause or drop it at each yield. Short work never yields.
 */
export type Steps<Value> = Generator<number, Value, undefined>;

/** Fewer items than this take less time than a page may be held up for. */
const FEW_ITEMS = 5000;
const ITEMS_A_STEP = 250;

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
    if (items.length > FEW_ITEMS && index % ITEMS_A_STEP === 0) yield index / items.length;
  }
  return results;
}

/** The same steps as one part of longer work, in which they go `from` one share `to` another. */
export function* partOf<Value>(from: number, to: number, steps: Steps<Value>): Steps<Value> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** Takes every step without a pause. */
export function finished<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
