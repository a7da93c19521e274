import { resolve } from "../analysis/resolve.ts";
import type { Check } from "../analysis/targets/check.ts";
import { sound } from "../project/config.ts";
import { type Folder, isExportPath } from "../project/folder.ts";
import { attempt, Pending } from "../project/outcome.ts";
import type { Project } from "../project/project.ts";
import { distinctProblems } from "../project/problems.ts";
import { fail, Failure, type Place, type Problem } from "../table/problem.ts";
import type { Exported } from "./exported.ts";
import { type Generation, staleFiles } from "./generation.ts";
import { exportTables } from "./tables.ts";

/** `out` as the start of a path in the folder: empty, or ending in a slash. */
export function directoryOf(out: string, place: Place): string {
  const steps = out.split(/[\\/]/).filter((step) => step !== "" && step !== ".");
  const directory = steps.map((step) => `${step}/`).join("");
  if (/^[\\/~]|\p{Cc}/u.test(out) || !isExportPath(`${directory}file.lua`)) {
    const message = `"${out}" is not an ordinary directory inside this folder. Write a path such as generated/lua.`;
    fail(place, message);
  }
  return directory;
}

/** What the exports listed in `workbench.json` come to. A broken one leaves the others working. */
export function listedExports(project: Project): Generation & Pick<Exported, "notes"> {
  const files = new Map<string, Uint8Array>();
  const directories: string[] = [];
  const problems: Problem[] = [];
  const notes: Problem[] = [];
  for (const declared of project.config.exports) {
    const place = { config: declared.path };
    const outcome = attempt(() => {
      const { out, ...request } = sound(declared);
      const directory = directoryOf(out, { config: [...declared.path, "out"] });
      const exported = exportTables(project, request, place);
      if (exported.skipped.length > 0) throw new Failure(exported.skipped);
      const clash = [...exported.files.keys()].find((name) => files.has(directory + name));
      if (clash)
        fail(place, `an earlier export also writes ${directory}${clash}. Change one's "out".`);
      for (const [name, bytes] of exported.files) files.set(directory + name, bytes);
      directories.push(directory);
      notes.push(...exported.notes);
    });
    if (outcome.status === "pending") throw new Pending(outcome.need);
    if (outcome.status === "failed") problems.push(...outcome.problems);
  }
  // A broken export's files must not be taken for those of tables that have gone.
  const swept = problems.length > 0 ? [] : directories;
  return { files, problems, notes: distinctProblems(notes), isListed: true, swept };
}

/** Adds to a check the listed exports that a save would rewrite. Any such one fails it. */
export async function checkExports(check: Check, folder: Folder): Promise<Check> {
  const { project, value } = await resolve(check.project, folder, listedExports);
  const stale = await staleFiles(project, folder, value);
  const problems = distinctProblems([...check.problems, ...stale]);
  return { ...check, problems, passed: check.passed && stale.length === 0 };
}
