import type { Check } from "../analysis/index.ts";
import {
  CONFIG_FILE,
  distinctProblems,
  type Folder,
  isExportPath,
  type Project,
  resolve,
  validOrThrow,
} from "../project/index.ts";
import { fail, Failure, orFailure, orUndefined, type Place, type Problem } from "../table/index.ts";
import { NO_HISTORY, readHistory } from "./csharp/index.ts";
import { type Generation, staleFiles } from "./generation.ts";
import { type Exported, privateFiles, tableFilesOf } from "./output/index.ts";
import { type ExportRequest, exportTables } from "./tables.ts";

/** `out` as the start of a path in the folder: empty, or ending in a slash. */
export function exportDirectory(out: string, place: Place): string {
  const steps = out.split(/[\\/]/).filter((step) => step !== "" && step !== ".");
  const directory = steps.map((step) => `${step}/`).join("");
  if (/^[\\/~]|\p{Cc}/u.test(out) || !isExportPath(`${directory}file.lua`)) {
    const message = `"${out}" is not an ordinary directory inside this folder. Write a path such as generated/lua.`;
    fail(place, message);
  }
  return directory;
}

/** The mistakes in `workbench.json` that hide its list of exports. */
export function hiddenListProblems({ config, configText }: Project): Problem[] {
  const message = "no export that it lists is rewritten or checked until that mistake is mended.";
  const mayList = configText === undefined || /exports?/i.test(configText);
  const mistakes = config.problems.filter((problem) =>
    "config" in problem.place && problem !== config.unreadable
      ? /^exports?$/i.test(problem.place.config.join("."))
      : mayList,
  );
  return mistakes.length > 0 ? [...mistakes, { place: { file: CONFIG_FILE }, message }] : [];
}

/** What earlier C# exports, listed or not, have left in the folder, and what it keeps private. */
export async function enumHistoryOf(project: Project, folder: Folder) {
  const directories = project.config.exports.flatMap(({ value, path }) =>
    value?.format === "csharp"
      ? (orUndefined(() => exportDirectory(value.out, { config: path })) ?? [])
      : [],
  );
  const history = await readHistory(project, folder, directories);
  const withheld = await privateFiles(project, folder);
  // A folder that git ignores whole, such as a build's, says nothing about any one file.
  const paths = tableFilesOf(project);
  const isAll = withheld.length > 0 && (await folder.ignored?.(paths))?.length === paths.length;
  return { ...history, withheld: isAll ? [] : withheld };
}

/** What the exports listed in `workbench.json` come to. A broken one leaves the others working. */
export function listedExports(
  project: Project,
  history = NO_HISTORY,
  onProgress?: ExportRequest["onProgress"],
): Generation & Pick<Exported, "notes"> {
  const files = new Map<string, Uint8Array>();
  const directories: string[] = [];
  const problems = hiddenListProblems(project);
  const members = new Map<string, string>();
  const notes: Problem[] = [];
  for (const declared of project.config.exports) {
    const place = { config: declared.path };
    const outcome = orFailure(() => {
      const { out, report = false, ...request } = validOrThrow(declared);
      const directory = exportDirectory(out, { config: [...declared.path, "out"] });
      // What an earlier export in the list has just numbered is taken too.
      const known = { ...history, directory, members: new Map([...history.members, ...members]) };
      const exported = exportTables(project, { ...request, report, onProgress }, place, known);
      if (exported.skipped.length > 0) throw new Failure(exported.skipped);
      const clash = [...exported.files.keys()].find((name) => files.has(directory + name));
      if (clash)
        fail(place, `an earlier export also writes ${directory}${clash}. Change one's "out".`);
      for (const [name, bytes] of exported.files) files.set(directory + name, bytes);
      directories.push(directory);
      for (const [table, lines] of exported.members ?? []) members.set(table, lines);
      notes.push(...exported.notes);
    });
    if (outcome instanceof Failure) problems.push(...outcome.problems);
  }
  // A broken export's files must not be taken for those of tables that have gone.
  const swept = problems.length > 0 ? [] : directories;
  return { files, members, problems, notes: distinctProblems(notes), isListed: true, swept };
}

/** Adds to a check the listed exports that a save would rewrite. Any such one fails it. */
export async function checkExports(check: Check, folder: Folder): Promise<Check> {
  const { project } = check;
  const history = await enumHistoryOf(project, folder);
  const generation = await resolve(project, () => listedExports(project, history));
  const stale = await staleFiles(project, folder, generation);
  const problems = distinctProblems([...check.problems, ...stale]);
  return { ...check, problems, passed: check.passed && stale.length === 0 };
}
