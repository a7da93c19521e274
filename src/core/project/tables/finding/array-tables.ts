import { isTreeTable, type LongArray, longArraysOf } from "../../../formats/index.ts";
import {
  findNamed,
  foldName,
  freeName,
  groupBy,
  memoize,
  orUndefined,
} from "../../../table/index.ts";
import { peek, type Project } from "../../state/index.ts";
import type { Binding } from "./bindings.ts";
import { isOpened, openDocument } from "./documents.ts";

/** A long array, and the table of its items. That is there whether or not it has been declared. */
interface ArrayTable {
  readonly array: LongArray;
  readonly binding: Binding;
}

/** What decides the names of arrays' tables. */
interface Listed {
  readonly bindings: readonly Binding[];
  readonly isTaken: (name: string) => boolean;
}

export const byPath = memoize((bindings: readonly Binding[]) =>
  groupBy(bindings, ({ origin }) => origin.path),
);

function longArraysIn(project: Project, { origin, part }: Binding): readonly LongArray[] {
  const { kind, path, reading } = origin;
  const format = project.runtime.formats.formatOf(path, reading.format);
  // Such a file is not read until it is needed, and has no nested records.
  if (kind === "inline" || format?.isOneTable?.(path)) return [];
  const document = orUndefined(() => openDocument(project, origin));
  if (document?.kind === "entities") return part ? [] : document.longArrays;
  const own = part ?? document?.tables[0]?.part;
  const table = document?.kind === "text" && own !== undefined && document.parsed.open(own);
  return table && isTreeTable(table) ? longArraysOf(table) : [];
}

export function arrayTablesOf(project: Project, listed: Listed, parent: Binding): ArrayTable[] {
  const { origin } = parent;
  return longArraysIn(project, parent).map((array) => {
    const { part } = array;
    const declared = byPath(listed.bindings)
      .get(origin.path)
      ?.find((other) => foldName(other.part ?? "") === foldName(part));
    const name = freeName(`${parent.name}_${array.name.replaceAll(".", "_")}`, listed.isTaken);
    return { array, binding: declared ?? { name, origin, part, declared: undefined } };
  });
}

/** The undeclared table of an array, which is named after its parent: `Classes_params`. */
export function findArrayTable(
  project: Project,
  listed: Listed,
  name: string,
  parents = listed.bindings,
): Binding | undefined {
  const folded = foldName(name);
  const below = (folded.includes("_") ? parents : [])
    .filter((parent) => folded.startsWith(`${foldName(parent.name)}_`))
    .flatMap((parent) => arrayTablesOf(project, listed, parent).map(({ binding }) => binding));
  if (below.length === 0) return undefined;
  return findNamed(below, name) ?? findArrayTable(project, listed, name, below);
}

/**
 * One file's tables, or else those of every file that has been opened, and then their arrays'
 * tables. A file that is not loaded has none.
 */
export function* withArrayTables(project: Project, listed: Listed, file?: string) {
  const tables = listed.bindings.filter(({ origin }) =>
    file === undefined ? isOpened(project, origin) : origin.path === file,
  );
  const queue = [...tables];
  yield* tables;
  for (const parent of queue) {
    for (const { binding } of peek(() => arrayTablesOf(project, listed, parent)) ?? []) {
      if (binding.declared) continue;
      queue.push(binding);
      yield binding;
    }
  }
}
