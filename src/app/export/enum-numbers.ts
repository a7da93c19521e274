import type { EnumHistory } from "../../core/export/csharp/history.ts";
import { recordMembers, withMembers } from "../../core/export/generation.ts";
import { enumHistoryOf } from "../../core/export/listed.ts";
import { causeOf, type Folder } from "../../core/project/folder/folder.ts";
import {
  type EnumMember,
  manifestBytes,
  parseMembers,
} from "../../core/project/folder/export-manifest.ts";
import { MemoryFolder } from "../../core/project/folder/memory-folder.ts";
import type { Project } from "../../core/project/state/project.ts";
import type { Problem } from "../../core/table/problem.ts";

/** A copy of a folder goes with the page, so the browser keeps the numbers given out in it. */
const storageKey = ({ name }: Folder) => `balance-enum-numbers:${name}`;

function storedMembers(folder: Folder): EnumMember[] {
  try {
    return parseMembers(new TextEncoder().encode(localStorage.getItem(storageKey(folder)) ?? ""));
  } catch {
    // The browser allows no storage, which `keepNumbers` reports.
    return [];
  }
}

export async function earlierNumbers(project: Project, folder: Folder): Promise<EnumHistory> {
  const history = await enumHistoryOf(project, folder);
  if (!(folder instanceof MemoryFolder)) return history;
  return { ...history, members: [...history.members, ...storedMembers(folder)] };
}

/** Records the numbers in a download. Gives a note if it cannot. */
export async function keepNumbers(
  project: Project,
  folder: Folder,
  members: readonly EnumMember[] = [],
): Promise<Problem[]> {
  if (!(folder instanceof MemoryFolder) || members.length === 0)
    return recordMembers(project.saved, folder, members);
  try {
    const bytes = manifestBytes([], withMembers(storedMembers(folder), members));
    localStorage.setItem(storageKey(folder), new TextDecoder().decode(bytes));
    return [];
  } catch (error) {
    const message = `this browser could not keep its enum numbers (${causeOf(error)}). Export from the folder itself, or they may change.`;
    return [{ place: { file: "This export" }, message }];
  }
}
