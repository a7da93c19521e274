import { finished, type Place } from "../../table/index.ts";
import type { Project } from "./project.ts";

type Read<Args extends string[], Value> = (project: Project, ...args: Args) => Value;

type Query<Args extends string[], Value> = Read<Args, Value> & {
  readonly definition: QueryDefinition<Args, Value>;
};

/** How a result appears in the report of a circular reference. */
interface CycleStep {
  readonly name: string;
  readonly place: Place;
}

interface QueryOptions<Args extends string[], Value> {
  /** Keeps an earlier object when the new one says the same, so its readers need not run again. */
  equal?(this: void, earlier: Value, later: Value): boolean;
  /** Given for results that may be large. The cache lets go of those that were used longest ago. */
  bytesOf?(this: void, value: Value): number;
  /** Given for the results that a designer's formulas can chain, and so lead round in a circle. */
  step?(this: void, ...args: Args): CycleStep;
}

export interface QueryDefinition<Args extends string[], Value> extends QueryOptions<Args, Value> {
  compute(this: void, project: Project, ...args: Args): Value;
  readonly isInput: boolean;
}

function define(isInput: boolean) {
  return <Args extends string[], Value>(
    compute: Read<Args, Value>,
    options?: NoInfer<QueryOptions<Args, Value>>,
  ): Query<Args, Value> => {
    const definition = { ...options, compute, isInput };
    const read: Read<Args, Value> = (project, ...args) =>
      project.runtime.read(definition, project, args);
    return Object.assign(read, { definition });
  };
}

/**
 * A memoised query. It must reach the project only through other queries. Its result is then
 * reused in any project of the same runtime where those give the very same objects.
 */
export const query = define(false);

/** A query that may read the project's own state, and so runs once in every project. */
export const inputQuery = define(true);

/** Work that yields wherever it could pause. */
export type Pausable<Value = void> = Generator<unknown, Value, undefined>;

/** A query that may be long. `inSteps` works it out ahead of its first read, and can be paused. */
export function pausableQuery<Value>(work: (project: Project) => Pausable<Value>) {
  const read = query((project) => finished(work(project)));
  const inSteps = (project: Project) =>
    project.runtime.precompute(read.definition, project, work(project));
  return Object.assign(read, { inSteps });
}
