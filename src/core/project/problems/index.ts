export { describePlace, describeProblem, pathText } from "./describe.ts";
export { distinctProblems, problemsOf, problemSteps, tableProblems } from "./problems.ts";
