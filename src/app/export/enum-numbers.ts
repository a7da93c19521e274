import { type EnumHistory, enumHistoryOf, recordMembers } from "../../core/export/index.ts";
import {
  causeOf,
  type MemberLines,
  type Folder,
  manifestBytes,
  MemoryFolder,
  memberLinesIn,
  type Project,
} from "../../core/project/index.ts";

/** A copy of a folder goes with the page, so the browser keeps the numbers given out in it. */
const storageKey = ({ name }: Folder) => `balance-enum-numbers:${name}`;

function storedText(folder: Folder): string {
  try {
    return localStorage.getItem(storageKey(folder)) ?? "";
  } catch {
    // The browser allows no storage, which `keepNumbers` reports.
    return "";
  }
}

export async function earlierNumbers(project: Project): Promise<EnumHistory> {
  const { folder } = project.runtime;
  const history = await enumHistoryOf(project, folder);
  if (!(folder instanceof MemoryFolder)) return history;
  const lines = [...history.members.values(), storedText(folder)];
  return { ...history, members: memberLinesIn(lines.join("\n")) };
}

/** Records the numbers in a download. Gives a note if it cannot. */
export async function keepNumbers(project: Project, members: MemberLines | undefined) {
  const { folder } = project.runtime;
  if (!(folder instanceof MemoryFolder) || !members?.size)
    return recordMembers(project.saved, folder, members);
  try {
    const bytes = manifestBytes([], new Map([...memberLinesIn(storedText(folder)), ...members]));
    localStorage.setItem(storageKey(folder), new TextDecoder().decode(bytes));
    return [];
  } catch (error) {
    const message = `this browser could not keep its enum numbers (${causeOf(error)}). Export from the folder itself, or they may change.`;
    return [{ place: { file: "This export" }, message }];
  }
}
