import { type ColumnAddress, fail, type Vector } from "../../table/index.ts";

/** Columns being computed on the call stack. Each may hold a formula nested hundreds deep. */
const MAX_NESTED = 6;
/** Thrown to empty the call stack. The columns that it interrupts are begun again, deepest first. */
const UNWIND = new Error("The columns are nested too deeply for the call stack.");

const keyOf = ({ table, column }: ColumnAddress) => `${table}\0${column}`;

/** Remembers columns that are computed from one another, in a chain of any length. */
export function memoizeColumns(compute: (address: ColumnAddress) => Vector): typeof compute {
  /** Undefined while a column waits for those that it reads. */
  const results = new Map<string, Vector | undefined>();
  const waiting: ColumnAddress[] = [];
  let outermost = 0;

  function finishLast(): Vector {
    const values = compute(waiting.at(-1)!);
    results.set(keyOf(waiting.pop()!), values);
    return values;
  }

  function finishAll(): Vector {
    for (;;) {
      outermost = waiting.length;
      try {
        const values = finishLast();
        if (waiting.length === 0) return values;
      } catch (error) {
        if (error === UNWIND) continue;
        for (const address of waiting.splice(0)) results.delete(keyOf(address));
        throw error;
      }
    }
  }

  return (address) => {
    const key = keyOf(address);
    if (results.has(key)) return results.get(key) ?? fail(address, "this depends on itself.");
    results.set(key, undefined);
    if (waiting.push(address) === 1) return finishAll();
    if (waiting.length - outermost > MAX_NESTED) throw UNWIND;
    return finishLast();
  };
}
