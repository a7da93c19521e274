import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { isProjectPath, isSkippedDirectory } from "../core/project/folder.ts";

/**
 * The directories that may hold tables and the files that may be tables, as paths from the root.
 * It goes by names alone, so a game's other files cost next to nothing. Links to directories are
 * not followed: what they lead to is either listed under its own name or outside the folder.
 */
export function walk(root: string): { directories: string[]; files: string[] } {
  const directories = [""];
  const files: string[] = [];
  for (const directory of directories) {
    for (const entry of entriesOf(root, directory)) {
      const path = directory + entry.name;
      if (!entry.isDirectory()) {
        if (isProjectPath(path)) files.push(path);
      } else if (!isSkippedDirectory(entry.name)) directories.push(`${path}/`);
    }
  }
  return { directories, files };
}

function entriesOf(root: string, directory: string): Dirent[] {
  try {
    return readdirSync(join(root, directory), { withFileTypes: true });
  } catch (error) {
    // One directory that is closed to us, or has just been removed, must not hide the others.
    if (directory !== "") return [];
    throw error;
  }
}
