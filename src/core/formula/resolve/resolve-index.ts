import { type ArrayItems, fail, type TableShape } from "../../table/index.ts";
import { arrayItem } from "../functions/index.ts";
import {
  FormulaError,
  type NameNode,
  parseFormula,
  type Segment,
  writeName,
  writePath,
} from "../syntax/index.ts";
import { mention, refuse, type Scope, sharedRange, textOf } from "./scope.ts";
import { makeTerm, rangeOf, type Term } from "./term.ts";

/** A column of arrays that a name has led to. */
interface ArrayRead {
  readonly name: string;
  readonly items: ArrayItems;
  readonly cell: Term;
  /** The steps after the column's name. */
  readonly rest: readonly Segment[];
  /** Reads a path in each row of a range. */
  readonly read: (at: Term, shape: TableShape, path: readonly Segment[], scope: Scope) => Term;
}

/** `hero.params[2][level]`, or `hero.learnings[0].level`: a lookup in the table of the array's items. */
export function resolveIndex(array: ArrayRead, node: NameNode, scope: Scope): Term {
  const { name, items, cell, rest } = array;
  const { table, ownerColumns, depth } = items;
  const shape = scope.catalog.shape(table) ?? fail({ table }, "this table cannot be read.");
  const address = shape.columns.slice(0, ownerColumns + depth).map((column) => column.name);
  const fields = shape.columns.slice(address.length).filter(({ origin }) => origin === "file");
  const isValues = fields.length === 1 && (fields[0]!.fileName ?? fields[0]!.name) === "value";
  if (rest.length < depth + Number(!isValues)) {
    const field = fields[0]?.name ?? "value";
    const example =
      writeName(name) + "[0]".repeat(depth) + (isValues ? "" : writePath("_", field).slice(1));
    const message = `${name} is an array. Pick one value, as in ${example}, or read them all in ${writePath(table, field)}.`;
    return refuse(scope, node, message);
  }
  const indexes = rest.slice(0, depth).map((segment) => resolveSegment(segment, scope));

  const unwritten = unwrittenScope(scope, table);
  mention(unwritten, { kind: "table", table }, node);
  const over = rangeOf(table, false);
  const at = makeTerm({ kind: "row" }, node, [], over);
  const implied = (column: string) => array.read(at, shape, [{ ...node, name: column }], unwritten);
  const path = rest.slice(depth);
  const result = path.length > 0 ? array.read(at, shape, path, scope) : implied(fields[0]!.name);

  const values = [cell, ...indexes];
  const args = [...values, ...address.map(implied), result];
  // As a call, it is explained by its arguments and by the cell that it finds.
  const call = { ...node, kind: "call", callee: { ...node, name }, args: [] } as const;
  const detail = { kind: "query", query: arrayItem(name, items), args, over } as const;
  return makeTerm(detail, call, args, sharedRange(values, scope));
}

/** For the names that indexing depends on, which are not in the text for a rename to rewrite. */
export function unwrittenScope(scope: Scope, table: string): Scope {
  return { ...scope, callers: [...scope.callers, { name: `${table}[]` }] };
}

/** An index is written like a name in brackets, and read as a formula. */
export function resolveSegment(segment: Segment, scope: Scope): Term {
  const written = textOf(scope, segment);
  const isBracketed = written.startsWith("[");
  const text = isBracketed ? written.slice(1, -1) : written;
  try {
    // The padding gives each part the offset that it has in the whole formula.
    const tree = parseFormula(" ".repeat(segment.start + Number(isBracketed)) + text);
    return scope.resolve(tree, scope);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return refuse(scope, { ...segment, kind: "literal", value: null }, error.message);
  }
}
