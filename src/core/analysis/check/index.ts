export { type Check, type CheckedTarget, checkProject } from "./check.ts";
export { entryProblemSteps } from "./entry-problems.ts";
