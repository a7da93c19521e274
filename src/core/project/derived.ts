import { getOrMake } from "../table/maps.ts";
import { Failure, type Place } from "../table/problem.ts";
import { Pending } from "./outcome.ts";
import type { Project } from "./project.ts";
import { tenureOf } from "./tenure.ts";

/** Besides the saved project's: enough for an edited and a proposed one. */
const VERSIONS_KEPT = 2;
/** For one query. More than the columns of a large project, or each check would evict the next. */
const KEYS_KEPT = 100_000;

type Result<Value> = { readonly value: Value } | { readonly error: unknown };

/** Whether something that was read is the same in another project. */
type Read = (project: Project) => boolean;

interface Slot<Value> {
  readonly result: Result<Value>;
  readonly reads: readonly Read[];
}

/** A result in the saved project, and in the latest of those made from it. */
interface Versions<Value> {
  readonly saved: readonly Slot<Value>[];
  readonly others: readonly Slot<Value>[];
}

interface Frame {
  /** By the result that was seen, so that reading a column a thousand times is one read. */
  readonly reads: Map<unknown, Read>;
  readonly step: Step | undefined;
}

interface Step {
  readonly name: string;
  readonly place: Place;
}

interface Options<Args extends string[], Value> {
  /** Keeps an earlier object when the new one says the same, so its readers need not run again. */
  readonly equal?: (earlier: Value, later: Value) => boolean;
  /** How this result appears in the report of a cycle. */
  readonly step?: (...args: Args) => Step;
}

export type Query<Args extends string[], Value> = (project: Project, ...args: Args) => Value;

/** Evaluation is synchronous, so one stack serves every project. */
const frames: Frame[] = [];

/**
 * Caches a result by the identity of what it read. `compute` must reach the project only through
 * other queries; the result is then reused in any related project where those give the same.
 */
export function derived<Args extends string[], Value>(
  compute: Query<Args, Value>,
  options: NoInfer<Options<Args, Value>> = {},
): Query<Args, Value> {
  const slotsByTenure = new WeakMap<object, Map<string, Slot<Value> | Frame>>();
  const recentByLineage = new WeakMap<object, Map<string, Versions<Value>>>();

  function resultIn(project: Project, key: string, args: Args): Result<Value> {
    const slots = getOrMake(slotsByTenure, tenureOf(project), () => new Map());
    const known = slots.get(key);
    if (known) return "result" in known ? known.result : reportCycle(known);

    const recent = getOrMake(recentByLineage, project.lineage, () => new Map());
    const { saved = [], others = [] } = recent.get(key) ?? {};
    const candidates = [...saved, ...others];
    const frame: Frame = { reads: new Map(), step: options.step?.(...args) };
    slots.set(key, frame);
    frames.push(frame);
    try {
      const slot =
        candidates.find(({ reads }) => reads.every((read) => read(project))) ??
        run(project, args, frame, candidates);
      slots.set(key, slot);
      recent.delete(key);
      const latest = [slot, ...others.filter((other) => other !== slot)].slice(0, VERSIONS_KEPT);
      recent.set(
        key,
        project === project.saved ? { saved: [slot], others } : { saved, others: latest },
      );
      if (recent.size > KEYS_KEPT) recent.delete(recent.keys().next().value ?? key);
      return slot.result;
    } finally {
      frames.pop();
    }
  }

  function run(project: Project, args: Args, frame: Frame, earlier: Slot<Value>[]): Slot<Value> {
    try {
      const value = compute(project, ...args);
      const twin = earlier.find(
        ({ result }) => "value" in result && options.equal?.(result.value, value),
      );
      return { result: twin?.result ?? { value }, reads: [...frame.reads.values()] };
    } catch (error) {
      // A trace holds the functions that were running, and through them every earlier result.
      if (error instanceof Failure || error instanceof Pending) error.stack = String(error);
      return { result: { error }, reads: [...frame.reads.values()] };
    }
  }

  return (project, ...args) => {
    const key = args.join("\0");
    const result = resultIn(project, key, args);
    const reads = frames.at(-1)?.reads;
    if (reads && !reads.has(result)) reads.set(result, readOf(result, resultIn, key, args));
    if ("error" in result) throw result.error;
    return result.value;
  };
}

/** Made apart from its caller so that it keeps no hold on the project that was being read. */
function readOf<Args, Value>(
  seen: Result<Value>,
  resultIn: (project: Project, key: string, args: Args) => Result<Value>,
  key: string,
  args: Args,
): Read {
  return (project) => {
    const now = resultIn(project, key, args);
    return now === seen || ("value" in now && "value" in seen && now.value === seen.value);
  };
}

/** A query that may read the project's own state, and so runs once in every project. */
export function given<Args extends string[], Value>(
  read: Query<Args, Value>,
  options?: NoInfer<Options<Args, Value>>,
): Query<Args, Value> {
  return derived((project, ...args: Args) => {
    frames.at(-1)?.reads.set(neverHolds, neverHolds);
    return read(project, ...args);
  }, options);
}

const neverHolds: Read = () => false;

export function sameJson(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** A result in a cycle depends on where the cycle was entered, so it is never reused. */
function reportCycle(start: Frame): Result<never> {
  const loop = frames.slice(frames.indexOf(start));
  for (const frame of loop) frame.reads.set(neverHolds, neverHolds);
  const steps = loop.flatMap((frame) => frame.step ?? []);
  const names = steps.map((step) => step.name).filter((name, at, all) => name !== all[at - 1]);
  const message = `this depends on itself: ${[...names, names[0]].join(" → ")}.`;
  return { error: new Failure([{ place: steps[0]?.place ?? { config: [] }, message }]) };
}
