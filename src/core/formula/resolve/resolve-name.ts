import { type Catalog, type ColumnShape, findNamed, type TableShape } from "../../table/index.ts";
import { findBuiltIn } from "../functions/index.ts";
import {
  didYouMean,
  type NameNode,
  nearestName,
  type Segment,
  writeName,
  writePath,
} from "../syntax/index.ts";
import { originsOf } from "./resolve-dice.ts";
import { resolveIndex, unwrittenScope } from "./resolve-index.ts";
import { findShortArray, resolveShortArray } from "./resolve-short-array.ts";
import { mention, refuse, type Scope, STORED_TEXT, textOf } from "./scope.ts";
import {
  type ColumnName,
  makeTerm,
  rangeOf,
  type Term,
  unaliased,
  type ValueOrigin,
} from "./term.ts";

/** The row that a column's value names: one of another table, or by its key the row itself. */
export function rowNamedBy(
  { table, column, namesRow }: ColumnName,
  catalog: Catalog,
): { readonly shape: TableShape; readonly isOwn: boolean } | undefined {
  const own = catalog.shape(table)!;
  if (namesRow) return { shape: own, isOwn: true };
  const { ref } = findNamed(own.columns, column)!;
  const shape = ref === undefined ? undefined : catalog.shape(ref);
  if (shape) return { shape, isOwn: false };
  return own.key.length === 1 && own.key[0] === column ? { shape: own, isOwn: true } : undefined;
}

/** Before a dot: a parameter, an axis or reference column, then a table. */
export function resolveName(node: NameNode, scope: Scope): Term {
  const { catalog, shape } = scope;
  const [first, ...rest] = node.path;
  // EVALUATE may be given a whole path as a name, such as `a.atk`.
  for (let used = node.path.length; used > 0 && scope.locals.length > 0; used--) {
    const steps = node.path.slice(0, used).map((segment) => segment.name);
    const local = findNamed(scope.locals, steps.join("."));
    if (local) return follow(local.term, node.path.slice(used), node, scope);
  }

  const own = shape && findNamed(shape.columns, first.name);
  const isOwn = own && (rest.length === 0 || own.ref !== undefined);
  const table = isOwn || rest.length === 0 ? undefined : catalog.shape(first.name);
  if (table && !(shape && isNestedField(shape, table, node))) {
    mention(scope, { kind: "table", table: table.name }, first);
    const at = makeTerm({ kind: "row" }, node, [], rangeOf(table.name, false));
    return read(at, [], table, rest, node, scope);
  }
  const found = shape && findColumn(shape, node.path);
  if (shape && (found || findShortArray(shape, node.path, scope))) {
    const isMany = scope.by && !(found && scope.by.includes(found.column.name));
    const at = makeTerm({ kind: "row" }, node, [], isMany ? rangeOf(shape.name, true) : undefined);
    return read(at, [], shape, node.path, node, scope);
  }
  if (rest.length === 0 && catalog.formula(first.name)) {
    const call = {
      kind: "call",
      callee: first,
      args: [],
      start: node.start,
      end: node.end,
    } as const;
    return scope.resolve(call, scope);
  }
  return refuseUnknown(node, scope);
}

/** `stats.hp` may be a JSON table's own nested field even though a table is called `stats`. */
function isNestedField(own: TableShape, table: TableShape, { path }: NameNode): boolean {
  return !findColumn(table, path.slice(1)) && (findColumn(own, path)?.used ?? 0) > 1;
}

/** The column that a path starts with. A nested field such as `params.0` takes several steps. */
function findColumn(
  shape: TableShape,
  path: readonly Segment[],
): { readonly column: ColumnShape; readonly used: number } | undefined {
  const first = findNamed(shape.columns, path[0]!.name);
  if (first?.ref !== undefined) return { column: first, used: 1 };
  for (let used = path.length; used > 0; used--) {
    const steps = path.slice(0, used).map((segment) => segment.name);
    const column = findNamed(shape.columns, steps.join("."));
    if (column) return { column, used };
  }
  return undefined;
}

function read(
  at: Term,
  path: readonly ColumnName[],
  shape: TableShape,
  segments: readonly Segment[],
  node: NameNode,
  scope: Scope,
): Term {
  const first = segments[0]!;
  const found = findColumn(shape, segments);
  const short = found ? undefined : findShortArray(shape, segments, scope);
  if (short) {
    const unwritten = unwrittenScope(scope, shape.name);
    const readItem = (column: string) => {
      const cell = read(at, path, shape, [{ ...node, name: column }], node, unwritten);
      // What follows is written once, and so is mentioned for one column only.
      const after = column === short.items[0]!.column ? scope : unwritten;
      return follow(cell, short.rest, node, after);
    };
    return resolveShortArray(short, readItem, node, scope);
  }
  if (!found) {
    const known = shape.columns.map((column) => column.name);
    const nearest = nearestName(first.name, known);
    const message = `${shape.name} has no column named ${first.name}.${didYouMean(nearest)}`;
    return refuse(scope, node, message, first, nearest && writeName(nearest));
  }
  const name = { table: shape.name, column: found.column.name };
  const span = { start: first.start, end: segments[found.used - 1]!.end };
  mention(scope, { kind: "column", ...name }, span);
  const { items } = found.column;
  const own = items ? { ...node, end: span.end } : node;
  const cell = makeTerm({ kind: "cell", at, path: [...path, name] }, own, [at], at.range);
  if (items) {
    const array = { name: name.column, items, cell, rest: segments.slice(found.used) };
    return resolveIndex(
      { ...array, read: (row, table, steps, inside) => read(row, [], table, steps, node, inside) },
      node,
      scope,
    );
  }
  return found.used < segments.length
    ? follow(cell, segments.slice(found.used), node, scope)
    : cell;
}

function follow(term: Term, segments: readonly Segment[], node: NameNode, scope: Scope): Term {
  if (segments.length === 0)
    return makeTerm({ kind: "alias", inner: term }, node, [term], term.range);
  const cell = unaliased(term);
  if (cell.kind === "unknown") return makeTerm({ kind: "unknown" }, node);
  const target = cell.kind === "cell" ? rowNamedBy(cell.path.at(-1)!, scope.catalog) : undefined;
  if (cell.kind !== "cell" || !target) {
    const keyed = tableKeyedBy(originsOf(term), scope.catalog);
    if (keyed !== undefined) return lookUp(term, keyed, segments, node, scope);
    const { name } = node.path[node.path.length - segments.length - 1]!;
    const message = `${name} is a plain value, not a row of a table, so it has no ${segments[0]!.name}.`;
    return refuse(scope, node, message);
  }
  const path = target.isOwn ? cell.path.slice(0, -1) : cell.path;
  return read(rowOf(term)!, path, target.shape, segments, node, scope);
}

/** The one table whose keys come from these origins, if there is just one. */
export function tableKeyedBy(
  origins: readonly ValueOrigin[],
  catalog: Catalog,
): string | undefined {
  const [table, ...others] = new Set(origins.flatMap((origin) => tableAt(origin, catalog) ?? []));
  return others.length === 0 ? table : undefined;
}

function tableAt([table = "", ...steps]: ValueOrigin, catalog: Catalog): string | undefined {
  let shape = catalog.shape(table);
  for (let path = steps.map((name) => ({ name, start: 0, end: 0 })); shape && path.length > 0;) {
    const found = findColumn(shape, path);
    shape = found && rowNamedBy({ table: shape.name, column: found.column.name }, catalog)?.shape;
    path = path.slice(found?.used);
  }
  return shape?.key.length === 1 ? shape.name : undefined;
}

/** `foe.hp`, where a simulation's `foe` holds a key, is XLOOKUP(foe, enemies.id, enemies.hp). */
function lookUp(
  key: Term,
  table: string,
  segments: readonly Segment[],
  node: NameNode,
  scope: Scope,
): Term {
  const [shape, over, query] = [
    scope.catalog.shape(table)!,
    rangeOf(table, false),
    findBuiltIn("XLOOKUP"),
  ];
  if (query?.kind !== "query") throw new Error("XLOOKUP is a query.");
  const at = makeTerm({ kind: "row" }, node, [], over);
  const keys = makeTerm(
    { kind: "cell", at, path: [{ table, column: shape.key[0]! }] },
    node,
    [at],
    over,
  );
  const named = makeTerm({ kind: "alias", inner: key }, { ...node, end: node.path[0].end }, [key]);
  const args = [named, keys, read(at, [], shape, segments, node, scope)];
  // As a call, it is explained by its key and by the cell that it finds.
  const call = { ...node, kind: "call", callee: node.path[0], args: [] } as const;
  return makeTerm({ kind: "query", query, args, over }, call, args);
}

/** The row that a cell's path starts at, over the rows that any `FILTER` around it keeps. */
export function rowOf(term: Term): Term | undefined {
  const cell = unaliased(term);
  if (cell.kind !== "cell") return undefined;
  if (cell.at.range === term.range) return cell.at;
  return makeTerm({ kind: "alias", inner: cell.at }, term.node, [term], term.range);
}

function refuseUnknown(node: NameNode, scope: Scope): Term {
  const { catalog, shape } = scope;
  const [first, ...rest] = node.path;
  const table = rest.length === 0 ? catalog.shape(first.name) : undefined;
  if (table) {
    const example = writePath(table.name, table.columns.at(-1)?.name ?? "column");
    return refuse(
      scope,
      node,
      `${table.name} is a table. Name one of its columns, as in ${example}.`,
    );
  }
  if (scope.callers.at(-1) === STORED_TEXT) {
    const nearest = nearestName(
      first.name,
      scope.locals.map(({ name }) => name),
    );
    const message = `EVALUATE was not given the name ${textOf(scope, node)}.${didYouMean(nearest)}`;
    return refuse(scope, node, message, first, nearest);
  }
  const columns = shape?.columns ?? [];
  const linked = columns.filter((column) => column.ref !== undefined);
  const owner = linked.find(
    (column) =>
      rest.length === 0 && findNamed(catalog.shape(column.ref!)?.columns ?? [], first.name),
  );
  const names = [...scope.locals, ...(rest.length === 0 ? columns : linked)].map(
    ({ name }) => name,
  );
  const others = rest.length === 0 ? catalog.formulaNames() : catalog.tableNames();
  const nearest = nearestName(first.name, [...names, ...others]);
  const suggestion = owner ? writePath(owner.name, first.name) : nearest && writeName(nearest);
  const message =
    rest.length > 0
      ? `there is no table, axis or reference named ${first.name}.`
      : shape
        ? `${shape.name} has no column named ${first.name}.`
        : `there is no ${scope.callers.length > 0 ? "parameter" : "input or earlier line"} named ${first.name}.`;
  return refuse(scope, node, message + didYouMean(suggestion), first, suggestion);
}
