import { CONFIG_FILE, type Project } from "../../core/project/index.ts";

/** Matches the files of the same kind in the same folder. */
export function globBeside(path: string): string {
  return path.replace(/[^/]*(\.[^.]*)$/, "*$1");
}

/** Each folder's files of one kind, where there are several. The most numerous come first. */
export function folderGlobs({ files }: Project): { glob: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const path of files.keys()) {
    if (path !== CONFIG_FILE) counts.set(globBeside(path), (counts.get(globBeside(path)) ?? 0) + 1);
  }
  return [...counts]
    .map(([glob, count]) => ({ glob, count }))
    .filter(({ count }) => count > 1)
    .sort((one, other) => other.count - one.count);
}
