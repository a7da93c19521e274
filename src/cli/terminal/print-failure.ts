import { describeProblem } from "../../core/project/index.ts";
import { Failure } from "../../core/table/index.ts";

export function printFailure({ problems }: Failure): void {
  for (const problem of problems) console.error(describeProblem(problem));
}
