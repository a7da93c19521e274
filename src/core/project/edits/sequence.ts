import type { Edit } from "../../table/index.ts";
import type { Project } from "../state/index.ts";

export type Gesture = (project: Project) => readonly Edit[];

/** Several gestures as one, each made on the result of those before it. */
export function inSequence(project: Project, gestures: readonly Gesture[]): Edit[] {
  let current = project;
  return gestures.flatMap((gesture, index) => {
    const edits = gesture(current);
    if (index < gestures.length - 1) current = current.apply(edits);
    return edits;
  });
}
