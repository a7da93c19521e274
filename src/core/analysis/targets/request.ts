import { derived } from "../../project/derived.ts";
import type { Project } from "../../project/project.ts";

/** Like `derived`, for a request of plain JSON, so that a draft is cached as a declared entry is. */
export function derivedFrom<Request, Value>(
  compute: (project: Project, request: Request) => Value,
): typeof compute {
  const query = derived((project, json: string) => compute(project, JSON.parse(json)));
  return (project, request) => query(project, JSON.stringify(request));
}
