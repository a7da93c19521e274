import { LRUCache } from "lru-cache";
import {
  inputQuery,
  type JobControl,
  Pending,
  type Project,
  type ProjectState,
} from "../project/index.ts";
import { getOrMake, memoize } from "../table/index.ts";
import { isVector, unpacked } from "./packed-vector.ts";
import type { AnyQuery, Offloading } from "./query-cache.ts";
import type { Runner } from "./runner.ts";
import type { Runtime } from "./runtime.ts";
import { type BatchOrder, type QueryCall, received, type Sent, sent } from "./worker-protocol.ts";

/** The saved and edited settings, and those that dialogs are trying. */
const SETTINGS_KEPT = 16;

/** Queries whose results are plain data or one vector. A runtime and its workers get the same list. */
export type OffloadedQueries = readonly { readonly definition: AnyQuery }[];

/** `awaits` stands in for an answer that needs a study, and throws `Pending` until that has run. */
type Answer = Sent<unknown> | { readonly awaits: () => unknown };

/** Has a worker answer the queries that are too large for the page. */
export class Offloader implements Offloading {
  private readonly runtime: Runtime;
  private readonly runner: Runner;
  private readonly positions: ReadonlyMap<AnyQuery, number>;
  private editionCount = 0;

  constructor(runtime: Runtime, runner: Runner, queries: OffloadedQueries) {
    this.runtime = runtime;
    this.runner = runner;
    this.positions = new Map(queries.map(({ definition }, position) => [definition, position]));
  }

  canAnswer(query: AnyQuery): boolean {
    return this.positions.has(query);
  }

  answer(query: AnyQuery, project: Project, args: string[]): unknown {
    const call = { edition: this.editionOf(project), query: this.positions.get(query)!, args };
    const [key, { answers }] = [JSON.stringify(call), this.stateOf(project)];
    const known = answers.get(key);
    if (known && !("awaits" in known)) {
      // The query cache takes a column over, and lets go of it once it is out of use.
      if ("value" in known && isVector(known.value)) answers.delete(key);
      return received(known);
    }
    known?.awaits();
    const run = async (control: JobControl) => {
      if (answers.get(key) === known) answers.set(key, await this.ask(project, call, control));
    };
    throw new Pending({ key, label: "Calculating…", isOffloaded: true, run });
  }

  /**
   * Answers last as long as some project has the tables for which they were given. Settings go by
   * their text, since a dialog makes its trial of one anew each time that an answer comes.
   */
  private readonly states = memoize((_revisions: ProjectState["revisions"]) =>
    memoize((_files: ProjectState["files"]) => new LRUCache<string, State>({ max: SETTINGS_KEPT })),
  );

  private stateOf({ revisions, configText = "", files }: Project): State {
    const make = () => ({ id: ++this.editionCount, answers: new Map() });
    return getOrMake<string, State>(this.states(revisions)(files), configText, make);
  }

  /** Only the worker knows what an answer has read, so here it holds until anything is edited. */
  private readonly editionOf = inputQuery(
    (project) => `${this.stateOf(project).id} ${this.runtime.codeVersion}`,
  );

  /** A study may take minutes, so the worker gives up a read that needs one and is asked again. */
  private async ask(project: Project, call: QueryCall, control: JobControl): Promise<Answer> {
    let awaits: (() => unknown) | undefined;
    const runBatch = ({ batch, key }: BatchOrder) =>
      sent(async () => {
        const rowsOf = () => this.runtime.rowsOf(project, batch, key);
        try {
          return rowsOf();
        } catch (error) {
          if (error instanceof Pending) awaits = rowsOf;
          throw error;
        }
      });
    try {
      const answer = await this.runner.runQuery!(project, call, control, runBatch);
      return "value" in answer ? { value: unpacked(answer.value) } : answer;
    } catch (error) {
      if (awaits) return { awaits };
      throw error;
    }
  }
}

interface State {
  readonly id: number;
  readonly answers: Map<string, Answer>;
}
