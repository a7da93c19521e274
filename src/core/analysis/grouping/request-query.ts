import { type Project, query } from "../../project/index.ts";

/** Like `query`, for a request of plain JSON, so that a draft is cached as a declared entry is. */
export function requestQuery<Request, Value>(
  compute: (project: Project, request: Request) => Value,
): typeof compute {
  const byRequest = query((project, json: string) => compute(project, JSON.parse(json)));
  return (project, request) => byRequest(project, JSON.stringify(request));
}
