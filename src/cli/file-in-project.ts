import { dirname, relative, sep } from "node:path";
import { type Binding, bindingsOf } from "../core/project/bindings.ts";
import { loadLateCode } from "../core/project/late-code.ts";
import { readFolder } from "../core/project/open.ts";
import { Project } from "../core/project/project.ts";
import type { Problem } from "../core/table/problem.ts";
import { nearestProject } from "./nearby-config.ts";
import { NodeFolder } from "./node-folder.ts";

/** What the nearest `workbench.json` says of a file. */
export interface FileInProject {
  readonly folder: NodeFolder;
  readonly path: string;
  /** The declared tables that it holds, or is a row of. */
  readonly bindings: readonly Binding[];
  /** The mistakes in `workbench.json` that may have it read otherwise than was meant. */
  readonly mistakes: readonly Problem[];
  readonly listsExports: boolean;
}

export async function findInProject(realPath: string): Promise<FileInProject | undefined> {
  const directory = nearestProject(dirname(realPath));
  if (directory === undefined) return undefined;
  const folder = new NodeFolder(directory);
  const path = relative(folder.root, realPath).replaceAll(sep, "/");
  const project = await declaredProject(folder);
  const { unreadable, problems, exports } = project.config;
  const bindings = bindingsOf(project).filter(
    ({ declared, origin }) => declared && origin.files.some((file) => file.path === path),
  );
  const isOurs = ({ place }: Problem) =>
    "config" in place &&
    place.config[0] === "tables" &&
    bindings.some(({ name }) => name === place.config[1]);
  const mistakes = unreadable ? [unreadable] : problems.filter(isOurs);
  return { folder, path, bindings, mistakes, listsExports: exports.length > 0 };
}

/** With only `workbench.json` read, since a game may have thousands of other files. */
async function declaredProject(folder: NodeFolder): Promise<Project> {
  const [listed] = await Promise.all([folder.list(), loadLateCode()]);
  const unread = new Map(listed.map((info) => [info.path, info]));
  return Project.ofFiles(await readFolder(folder, unread));
}
