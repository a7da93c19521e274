export { describePlace, describeProblem, pathText, simulationPlace } from "./describe.ts";
export {
  COLUMN_CHECKS,
  distinctProblems,
  otherWarningsOf,
  problemsOf,
  problemSteps,
  tableProblems,
} from "./problems.ts";
