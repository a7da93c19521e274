import type { Catalog, Vector } from "../../table/index.ts";
import type { Term } from "../resolve/index.ts";
import type { Visits } from "../syntax/index.ts";

/** The rows that a term is computed for, all at once. */
export interface Frame {
  readonly count: number;
  /** Which row of the table each is. Undefined for all of them in order. */
  readonly rows: Int32Array | undefined;
  /** A named formula's arguments, or what an aggregate's insides take from outside it. */
  readonly inputs: readonly Vector[];
}

/** Gives `frame.count` values, or one that stands for them all. It reads no catalog. */
export type Program = (frame: Frame) => Vector;

/** What a term is compiled against. */
export interface CompileContext {
  readonly catalog: Catalog;
  /** The rows of the group that starts at a row, where rows are grouped. */
  readonly groupAt: ((firstRow: number) => Int32Array) | undefined;
  /** Inside an aggregate: gathers the terms to compute outside it, as the frame's inputs. */
  readonly outside: Term[] | undefined;
  readonly visits: Visits;
  readonly compile: (term: Term, compiler: CompileContext) => Program;
}

export function wholeFrame(count: number): Frame {
  return { count, rows: undefined, inputs: [] };
}
