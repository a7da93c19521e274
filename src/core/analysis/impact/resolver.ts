import type { Folder } from "../../project/folder.ts";
import type { Project } from "../../project/project.ts";
import { Failure } from "../../table/problem.ts";
import { resolve, type RunMaker } from "../resolve.ts";

/** Waits for a read as `resolve` does. Where the files come from and who runs the studies is its own affair. */
export type Resolver = <Value>(
  project: Project,
  read: (project: Project) => Value,
) => Promise<{ project: Project; value: Value }>;

/** Each project is taken up where its last read left it, so that nothing is loaded or run twice. */
export function resolverOf(folder: Folder, run?: RunMaker): Resolver {
  const latest = new WeakMap<Project, { project: Project }>();
  return (start, read) => {
    const line = latest.get(start) ?? { project: start };
    const noting = (project: Project) => {
      latest.set(start, line).set(project, line);
      return read((line.project = project));
    };
    return resolve(line.project, folder, noting, run);
  };
}

/** The result of a read, or undefined where the data does not allow one. */
export async function ifSound<Value>(
  resolver: Resolver,
  project: Project,
  read: (project: Project) => Value,
): Promise<Value | undefined> {
  try {
    return (await resolver(project, read)).value;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
