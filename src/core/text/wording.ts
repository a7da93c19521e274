import { once } from "../table/memoize.ts";

const counts = once(() => new Intl.NumberFormat("en"));

/** Such as "1 change" or "1,200 rows". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${counts().format(count)} ${count === 1 ? noun : plural}`;
}
