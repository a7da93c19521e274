import { foldPath, globMatcher, isGlob } from "../../formats/index.ts";
import { memoize } from "../../table/index.ts";
import type { Config } from "./config.ts";

/** Tests paths against one entry of `hidden`: a file, a directory, or a glob of either. */
export function hiddenMatcher(entry: string): (path: string) => boolean {
  const pattern = entry.replaceAll("\\", "/").replace(/^\.?\/|\/$/g, "");
  if (pattern === "") return () => false;
  // A name with brackets in it means itself, whatever it would mean as a glob.
  const literal = `${foldPath(pattern)}/`;
  const globs = isGlob(pattern) ? [pattern, `${pattern}/**`].map(globMatcher) : [];
  return (path) =>
    `${foldPath(path)}/`.startsWith(literal) || globs.some((matches) => matches(path));
}

/** Whether `hidden` covers a path. A table that is declared is listed all the same. */
export const hiddenTest = memoize((config: Config) => {
  const matchers = config.hidden.map(({ value = "" }) => hiddenMatcher(value));
  return (path: string) => matchers.some((matches) => matches(path));
});
