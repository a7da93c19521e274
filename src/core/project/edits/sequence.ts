import { type Edit, withProgressRange, type Steps } from "../../table/index.ts";
import type { Project } from "../state/index.ts";

export type Gesture = (project: Project) => readonly Edit[];

/** A gesture whose edits may be many. It gives them at once, or in steps. */
export type LongGesture = (project: Project) => readonly Edit[] | Steps<readonly Edit[]>;

export function* plannedInSteps(gesture: LongGesture, project: Project): Steps<readonly Edit[]> {
  const made = gesture(project);
  return "next" in made ? yield* made : made;
}

/** Several gestures as one, each made on the result of those before it. */
export function inSequence(project: Project, gestures: readonly Gesture[]): Edit[] {
  let current = project;
  return gestures.flatMap((gesture, index) => {
    const edits = gesture(current);
    if (index < gestures.length - 1) current = current.apply(edits);
    return edits;
  });
}

/** The same for gestures that may be long. */
export function* inSequenceOfSteps(
  project: Project,
  gestures: readonly LongGesture[],
): Steps<readonly Edit[]> {
  let [current, edits]: [Project, readonly Edit[]] = [project, []];
  for (const [index, gesture] of gestures.entries()) {
    const made = yield* withProgressRange(
      index / gestures.length,
      (index + 1) / gestures.length,
      plannedInSteps(gesture, current),
    );
    edits = index === 0 ? made : edits.concat(made);
    if (index < gestures.length - 1) current = current.apply(made);
  }
  return edits;
}
