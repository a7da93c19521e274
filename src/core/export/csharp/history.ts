import {
  type MemberLines,
  type Folder,
  hasMark,
  MANIFEST_FILE,
  parseManifest,
  memberLinesIn,
  type Project,
} from "../../project/index.ts";
import { pascalCase, typeNamer } from "./names.ts";

/** Where the numbers that enum members were given before can be found. */
export interface EnumHistory {
  /** As the manifest records them. */
  readonly members: MemberLines;
  /** Generated C#, by path. */
  readonly sources: ReadonlyMap<string, string>;
  /** How the paths start of the files that this export replaces. Their numbers come first. */
  readonly directory?: string;
  /** Files whose tables are exported only when they are named, as they may be secrets. */
  readonly withheld?: readonly string[];
}

export const NO_HISTORY: EnumHistory = { members: new Map(), sources: new Map() };

/** The name of each table's C# file when all are exported. */
export function sourceNames({ directory }: Project): string[] {
  const claim = typeNamer();
  return directory.map(({ name }) => `${claim(pascalCase(name, "Table"))}.cs`);
}

/** Reads the manifest, the C# that it lists, and the C# in `directories` that it may have lost. */
export async function readHistory(
  project: Project,
  folder: Folder,
  directories: readonly string[],
): Promise<EnumHistory> {
  const read = (path: string) => folder.read(path).catch(() => undefined);
  const manifest = await read(MANIFEST_FILE);
  const paths = new Set([
    ...directories.flatMap((directory) => sourceNames(project).map((name) => directory + name)),
    ...parseManifest(manifest).flatMap(({ path }) => (path.endsWith(".cs") ? path : [])),
  ]);
  const sources = new Map<string, string>();
  for (const path of paths) {
    const bytes = await read(path);
    if (bytes && hasMark(bytes)) sources.set(path, new TextDecoder().decode(bytes));
  }
  return { members: memberLinesIn(new TextDecoder().decode(manifest)), sources };
}
