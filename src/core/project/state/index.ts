export type {
  BatchProgress,
  Job,
  JobControl,
  JobListener,
  JobQueue,
  TaskCall,
  TaskControl,
  WaitOptions,
} from "./job.ts";
export { isLarge } from "./large.ts";
export { attempt, type Outcome, peek, Pending } from "./outcome.ts";
export {
  type Listing,
  loadAll,
  type Project,
  type ProjectRuntime,
  type ProjectState,
  readTogether,
  resolve,
  resolveOrUndefined,
} from "./project.ts";
export { inputQuery, type Pausable, pausableQuery, query, type QueryDefinition } from "./query.ts";
