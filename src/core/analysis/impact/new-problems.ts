import { problemsOf, type Project } from "../../project/index.ts";
import type { Problem } from "../../table/index.ts";

/** The problems that a later version has gained. One that has only moved to another row is not new. */
export function newProblems(before: Project, after: Project): Problem[] {
  const later = problemsOf(after);
  if (later.length === 0) return [];
  const known = new Map<string, number>();
  for (const kind of problemsOf(before).map(kindOf)) known.set(kind, (known.get(kind) ?? 0) + 1);
  return later.filter((problem) => {
    const left = known.get(kindOf(problem)) ?? 0;
    known.set(kindOf(problem), left - 1);
    return left <= 0;
  });
}

function kindOf({ place, message }: Problem): string {
  return JSON.stringify([{ ...place, row: undefined, line: undefined }, message]);
}
