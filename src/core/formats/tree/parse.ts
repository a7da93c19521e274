import { findNamed, foldName } from "../../table/index.ts";
import type { ParsedText, Parser, TextTable } from "../format.ts";
import type { Reading } from "../reading.ts";
import { findPlacements } from "./find-tables.ts";
import { withItemsPlaced } from "./items.ts";
import { nestedArrays, nestedPlacement } from "./nested.ts";
import { listPlacement, type TablePlacement } from "./placement.ts";
import { SpanTree } from "./span-tree.ts";
import type { Syntax } from "./syntax.ts";
import { readTreeTable, type TreeTable } from "./table.ts";
import { writeTree } from "./write.ts";

interface Part {
  readonly name: string;
  readonly isListed: boolean;
  readonly findPlacement: () => TablePlacement;
  opened?: TreeTable & TextTable;
  nested?: Part[];
}

/** The parser of a format whose files are nested records. */
export function treeParser(syntax: Syntax): Parser {
  return { parse: (file, text, reading) => tablesIn(new SpanTree(syntax, file, text), reading) };
}

function tablesIn(tree: SpanTree, { layout }: Reading): ParsedText {
  const { listed, unlisted } = findPlacements(tree, layout);
  const parts: Part[] = [...listed, ...unlisted].map((placement) => ({
    name: placement.part,
    isListed: listed.includes(placement),
    findPlacement: () => placement,
  }));

  const undetected = new Map<string, Part>();

  function open(part: Part): TreeTable & TextTable {
    if (!part.opened) {
      const saved = readTreeTable(tree, part.findPlacement());
      const paths = saved.fields.flatMap((shape, id) =>
        shape ? [[saved.table.columns[id]!.name, shape.path] as const] : [],
      );
      part.opened = {
        ...saved,
        fieldPaths: new Map(paths),
        typed: new Set(saved.placement.declared?.keys()),
        write: (edited) => writeTree(saved, edited),
        settle: saved.placement.arrays && ((revision) => withItemsPlaced(saved, revision)),
      };
    }
    return part.opened;
  }

  function nestedIn(part: Part): Part[] {
    part.nested ??= [...nestedArrays(open(part))].map(([name, path]) => ({
      name,
      isListed: false,
      findPlacement: () => nestedPlacement(open(part), name, path),
    }));
    return part.nested;
  }

  /** An array's own arrays are listed once it has been opened. */
  function allNestedIn(part: Part): Part[] {
    return nestedIn(part).flatMap((nested) => [
      nested,
      ...(nested.opened ? allNestedIn(nested) : []),
    ]);
  }

  /** Opens only the tables on the way to the one wanted. */
  function find(among: readonly Part[], name: string): Part | undefined {
    const isAbove = (part: Part) =>
      part.name === "" || foldName(name).startsWith(`${foldName(part.name)}.`);
    const below = among.filter(isAbove);
    return (
      findNamed(among, name) ?? (below.length > 0 ? find(below.flatMap(nestedIn), name) : undefined)
    );
  }

  /** Any object or array opens by its path, so a table outlives edits that make it look like none. */
  function findUndetected(name: string): Part | undefined {
    const node = name === "" ? undefined : tree.find(0, name.split("."));
    if (node === undefined || !tree.isContainer(node)) return undefined;
    const part = undetected.get(name) ?? {
      name,
      isListed: false,
      findPlacement: () => listPlacement(tree, node, name),
    };
    undetected.set(name, part);
    return part;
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
    nestedParts() {
      const deeper = parts.flatMap(allNestedIn);
      return [...parts.filter((part) => !part.isListed), ...deeper].map(({ name }) => name);
    },
    open(name) {
      const isMain = main?.name !== undefined && foldName(main.name) === foldName(name);
      const part = isMain ? parts[0] : (find(parts, name) ?? findUndetected(name));
      return part && open(part);
    },
  };
}
