import type { Project, TaskControl } from "../../../core/project/index.ts";
import type { TASKS } from "./tasks.ts";

type Tasks = typeof TASKS;
type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;
type Progress<Name extends keyof Tasks> = Parameters<NonNullable<Parameters<Tasks[Name]>[2]>>[0];

/** Has a worker do one of its tasks on a project. Throws `Failure` if the data is bad. */
export function requestJob<Name extends keyof Tasks>(
  project: Project,
  name: Name,
  request: Parameters<Tasks[Name]>[1],
  control: TaskControl<Progress<Name>>,
): Promise<Result<Name>>;
export function requestJob(
  project: Project,
  name: string,
  request: unknown,
  control: TaskControl<unknown>,
): Promise<unknown> {
  return project.runtime.runTask(project, { name, request }, control);
}
