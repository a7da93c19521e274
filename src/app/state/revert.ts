import { changeCount, changeListOf, type Project } from "../../core/project/index.ts";
import { type Edit, isLongWork } from "../../core/table/index.ts";
import { commitInSteps } from "./history.ts";

/** Reverts as one undo step. Where the changes are many, listing them is a step of its own. */
export function commitRevert(label: string, plan: (project: Project) => readonly Edit[]): void {
  commitInSteps(label, function* (project) {
    if (isLongWork(changeCount(project))) {
      yield 0;
      changeListOf(project);
      yield 0.5;
    }
    return plan(project);
  });
}
