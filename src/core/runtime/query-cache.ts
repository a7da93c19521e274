import { LRUCache } from "lru-cache";
import {
  type Pausable,
  peek,
  Pending,
  type Project,
  type QueryDefinition,
} from "../project/index.ts";
import { Failure, getOrMake } from "../table/index.ts";
import { isGone, type LargeResults, NO_VALUE, type Result, valueOf } from "./large-results.ts";

/** The saved, edited and proposed projects, with room for those that they have just replaced. */
const PROJECTS_KEPT = 8;
/** Results of one query and arguments, besides the saved project's: an edited and a proposed one. */
const VERSIONS_KEPT = 2;
/** For one query. More than the columns of a large project, or each check would evict the next. */
const KEYS_KEPT = 100_000;
/** Columns being computed on the call stack. Each may hold a formula nested hundreds deep. */
const MAX_NESTED_COLUMNS = 6;

/** Thrown to empty the call stack. The queries that it interrupts are run again, deepest first. */
const UNWIND = new Error("The queries are nested too deeply for the call stack.");

export type AnyQuery = QueryDefinition<string[], unknown>;

interface Call {
  readonly query: AnyQuery;
  readonly args: string[];
  readonly key: string;
}

interface CacheEntry {
  readonly result: Result;
  /** The calls that it made, by what each gave, so that a thousand reads of one column are one. */
  readonly reads: ReadonlyMap<Result, Call>;
}

/** A call that is under way. */
interface Frame extends Call {
  readonly project: Project;
  /** The project's results for this query, in which the frame stands until it has its own. */
  readonly results: Map<string, Result | Frame>;
  /** Made when it has to be computed. */
  reads: Map<Result, Call> | undefined;
  /** A result in a cycle depends on where the cycle was entered, so it is never reused. */
  isInCycle: boolean;
  /** It has proved too large for this thread. */
  isOffloaded: boolean;
  /** False for a call that is only made to see whether its result is still the same. */
  readonly needsValue: boolean;
}

/** Has another thread answer some of the queries. */
export interface Offloading {
  canAnswer(query: AnyQuery): boolean;
  /** Throws `Pending` until the answer has come. */
  answer(query: AnyQuery, project: Project, args: string[]): unknown;
}

type ResultsByQuery = Map<AnyQuery, Frame["results"]>;

interface Versions {
  saved: CacheEntry | undefined;
  edited: CacheEntry[];
}

const newMap = <Key, Value>() => new Map<Key, Value>();

/** Caches each query's result by what it read, so that an edit recomputes only what it reaches. */
export class QueryCache {
  private readonly current = new LRUCache<Project, ResultsByQuery>({ max: PROJECTS_KEPT });
  private readonly reusable = new Map<AnyQuery, Map<string, Versions>>();
  private readonly stack: Frame[] = [];
  private nestedSteps = 0;
  /** The outermost call under way that another thread could answer. */
  private offloadable: Frame | undefined;
  /** Notes the reads of a step that is taken outside any call. */
  private precomputing: Pick<Frame, "reads"> | undefined;
  offloading: Offloading | undefined;
  large: LargeResults | undefined;

  read<Args extends string[], Value>(
    query: QueryDefinition<Args, Value>,
    project: Project,
    args: Args,
  ): Value;
  read(query: AnyQuery, project: Project, args: string[]): unknown {
    const call = { query, args, key: args.join("\0") };
    const result = this.resultOf(call, project, true);
    (this.stack.at(-1) ?? this.precomputing)?.reads?.set(result, call);
    if ("error" in result) throw result.error;
    this.large?.use(result);
    return valueOf(result);
  }

  /** The first read then checks its reads as it would any earlier result's, and meets any failure. */
  *precompute(query: AnyQuery, project: Project, steps: Pausable<unknown>): Pausable {
    const byKey = getOrMake(this.reusable, query, newMap);
    const reads = new Map<Result, Call>();
    while (!byKey.has("")) {
      this.precomputing = { reads };
      let step;
      try {
        step = peek(() => steps.next());
      } finally {
        this.precomputing = undefined;
      }
      if (!step) return;
      if (!step.done) yield;
      else {
        const entry = { result: { value: step.value }, reads };
        const isSaved = project === project.saved;
        byKey.set("", { saved: isSaved ? entry : undefined, edited: isSaved ? [] : [entry] });
      }
    }
  }

  /** Has every result checked again before its next use, since pending ones may now be ready. */
  invalidate(): void {
    this.current.clear();
  }

  /** The outermost call goes, so that a chart's few points travel and not the columns behind it. */
  offloadIf(isLarge: () => boolean): void {
    const frame = this.offloadable;
    if (!frame || !isLarge()) return;
    this.dropFrames(this.stack.indexOf(frame) + 1);
    frame.isOffloaded = true;
    throw UNWIND;
  }

  private dropFrames(from: number): void {
    for (const { results, key } of this.stack.splice(from)) results.delete(key);
    this.offloadable = undefined;
  }

  private resultOf({ query, args, key }: Call, project: Project, needsValue: boolean): Result {
    const byQuery = getOrMake<Project, ResultsByQuery>(this.current, project, newMap);
    const results = getOrMake(byQuery, query, newMap);
    const known = results.get(key);
    if (known && "query" in known) return this.reportCycle(known);
    if (known && !(needsValue && isGone(known))) return known;

    const frame: Frame = {
      query,
      args,
      key,
      project,
      results,
      reads: undefined,
      isInCycle: false,
      isOffloaded: false,
      needsValue,
    };
    if (!this.offloadable && this.offloading?.canAnswer(query)) this.offloadable = frame;
    results.set(key, frame);
    if (this.stack.push(frame) === 1) return this.finishAll();
    if (!query.step) return this.finish(frame);
    if (this.nestedSteps === MAX_NESTED_COLUMNS) throw UNWIND;
    this.nestedSteps++;
    const result = this.finish(frame);
    this.nestedSteps--;
    return result;
  }

  /** Works from the top of the stack down, so that a chain of any length needs few nested calls. */
  private finishAll(): Result {
    for (;;) {
      this.nestedSteps = 0;
      try {
        const result = this.finish(this.stack.at(-1)!);
        if (this.stack.length === 0) return result;
      } catch (error) {
        if (error === UNWIND) continue;
        this.dropFrames(0);
        throw error;
      }
    }
  }

  private finish(frame: Frame): Result {
    const { query, key, project } = frame;
    const byKey = getOrMake(this.reusable, query, newMap);
    const versions = byKey.get(key) ?? { saved: undefined, edited: [] };
    const earlier = versions.saved ? [versions.saved, ...versions.edited] : versions.edited;
    const entry = this.entryFor(frame, earlier);
    frame.results.set(key, entry.result);
    if (this.stack.pop() === this.offloadable) this.offloadable = undefined;
    if (frame.isInCycle || ("error" in entry.result && entry.result.error instanceof Pending))
      return entry.result;

    if (project === project.saved) versions.saved = entry;
    else
      versions.edited = [entry, ...versions.edited.filter((other) => other !== entry)].slice(
        0,
        VERSIONS_KEPT,
      );
    // A map lists its keys in the order that they were added, so the first is the least recently used.
    byKey.delete(key);
    if (byKey.set(key, versions).size > KEYS_KEPT) byKey.delete(byKey.keys().next().value!);
    return entry.result;
  }

  private entryFor(frame: Frame, earlier: readonly CacheEntry[]): CacheEntry {
    if (frame.isOffloaded) return this.compute(frame, earlier);
    const valid =
      !frame.query.isInput && earlier.find(({ reads }) => this.holdIn(frame.project, reads));
    if (valid && !(frame.needsValue && isGone(valid.result))) return valid;
    const fresh = this.compute(frame, earlier);
    if (!valid || !("large" in valid.result && "large" in fresh.result)) return fresh;
    // The same reads gave the same value, so its readers need not run again.
    valid.result.large = fresh.result.large;
    return valid;
  }

  /** Whether each of these calls gives the same in this project as it did then. */
  private holdIn(project: Project, reads: CacheEntry["reads"]): boolean {
    for (const [then, call] of reads) {
      const now = this.resultOf(call, project, false);
      if (now !== then && (valueOf(now) === NO_VALUE || valueOf(now) !== valueOf(then)))
        return false;
    }
    return true;
  }

  private reportCycle(start: Frame): Result {
    const cycle = this.stack.slice(this.stack.indexOf(start));
    for (const frame of cycle) frame.isInCycle = true;
    const steps = cycle.flatMap(({ query, args }) => query.step?.(...args) ?? []);
    const names = steps.map((step) => step.name).filter((name, at, all) => name !== all[at - 1]);
    const message = `this depends on itself: ${[...names, names[0]].join(" → ")}.`;
    const place = steps[0]?.place ?? { config: [] };
    return { error: new Failure([{ place, message, isCircle: true }]) };
  }

  private compute(frame: Frame, earlier: readonly CacheEntry[]): CacheEntry {
    const { query, project, args } = frame;
    const reads = (frame.reads = new Map());
    try {
      const value = frame.isOffloaded
        ? this.offloading!.answer(query, project, args)
        : query.compute(project, ...args);
      const equalEntry = earlier.find(
        ({ result }) => "value" in result && query.equal?.(result.value, value),
      );
      const result = equalEntry?.result ?? this.large?.resultHolding(value, query.bytesOf?.(value));
      return { result: result ?? { value }, reads };
    } catch (error) {
      if (error === UNWIND) throw error;
      // A trace holds the functions that were running, and through them every earlier result.
      if (error instanceof Failure || error instanceof Pending) error.stack = String(error);
      return { result: { error }, reads };
    }
  }
}
