import {
  findNamed,
  foldName,
  getOrMake,
  memoize,
  type JsonPath,
  type Revision,
} from "../../../table/index.ts";
import type { EditedTable, ParsedText, Parser, TextTable } from "../../format.ts";
import type { Reading } from "../../reading.ts";
import { findPlacements } from "./find-tables.ts";
import { withItemsPlaced } from "./items.ts";
import { nestedArrays, nestedPlacement } from "../nested.ts";
import { listPlacement, type TablePlacement } from "../placement.ts";
import type { Shape } from "../shape.ts";
import { SpanTree } from "../span-tree.ts";
import type { Syntax } from "../syntax.ts";
import { readTreeTable, type TreeTable } from "../table.ts";
import { writeTree } from "./write.ts";

/** A table that is placed and read only when it is first opened. */
interface Part {
  readonly name: string;
  readonly place: () => TablePlacement;
  opened?: TreeTable & TextTable;
  nested?: Part[];
}

/** The parser of a format whose files are nested records. */
export function treeParser(syntax: Syntax): Parser {
  return { parse: (file, text, reading) => tablesIn(new SpanTree(syntax, file, text), reading) };
}

const pathsUnder = memoize((_root: Shape) => new Map<string, JsonPath>());

/** Files of one structure have one root, and share this too. */
function fieldPathsByRoot({ root, fields, table }: TreeTable): ReadonlyMap<string, JsonPath> {
  const paths = pathsUnder(root);
  if (paths.size === 0)
    fields.forEach((shape, id) => shape && paths.set(table.columns[id]!.name, shape.path));
  return paths;
}

/** Adds what the `Format` interface asks of a table. */
function writable(saved: TreeTable): TreeTable & TextTable {
  const { declared, arrays } = saved.placement;
  return Object.assign(saved, {
    fieldPaths: fieldPathsByRoot(saved),
    typed: declared && new Set(declared.keys()),
    write: (edited: EditedTable) => writeTree(saved, edited),
    settle: arrays && ((revision: Revision) => withItemsPlaced(saved, revision)),
  });
}

export function tablesIn(tree: SpanTree, { layout }: Reading): ParsedText {
  const { listed, unlisted } = findPlacements(tree, layout);
  const parts = [...listed, ...unlisted].map((each) => ({ name: each.part, place: () => each }));
  const undetected = new Map<string, Part>();
  const open = (part: Part) =>
    (part.opened ??= writable(readTreeTable(tree, part.place(), part === parts[0])));
  const nestedIn = (part: Part): Part[] =>
    (part.nested ??= Array.from(nestedArrays(open(part)), ([name, path]) => ({
      name,
      place: () => nestedPlacement(open(part), name, path),
    })));

  /** An array's own arrays are listed once it has been opened. */
  function allNestedIn(part: Part): Part[] {
    return nestedIn(part).flatMap((each) => (each.opened ? [each, ...allNestedIn(each)] : each));
  }

  /** Opens only the tables on the way to the one wanted. */
  function find(among: readonly Part[], name: string): Part | undefined {
    const isAbove = (part: Part) =>
      part.name === "" || foldName(name).startsWith(`${foldName(part.name)}.`);
    const below = among.filter(isAbove);
    const found = findNamed(among, name);
    return found || below.length === 0 ? found : find(below.flatMap(nestedIn), name);
  }

  /** Any object or array opens by its path, so a table outlives edits that make it look like none. */
  function findUndetected(name: string): Part | undefined {
    const node = name === "" ? undefined : tree.find(0, name.split("."));
    if (node === undefined || !tree.isContainer(node)) return undefined;
    return getOrMake(undetected, name, () => ({
      name,
      place: () => listPlacement(tree, node, name),
    }));
  }

  const [main] = listed;
  const isOwnRoot =
    listed.length === 1 && tree.kind(0) === "object" && (main!.container ?? main!.records[0]) === 0;
  return {
    parts: listed.map((placement) => placement.part),
    reading: {
      layout: layout ?? (isOwnRoot ? (main!.container === 0 ? "rows" : "record") : undefined),
    },
    tolerance: { blanksAlike: false, byPosition: false },
    nestedParts: () =>
      [...parts.slice(listed.length), ...parts.flatMap(allNestedIn)].map(({ name }) => name),
    open(name) {
      const isMain = main?.name !== undefined && foldName(main.name) === foldName(name);
      const part = isMain ? parts[0] : (find(parts, name) ?? findUndetected(name));
      return part && open(part);
    },
  };
}
