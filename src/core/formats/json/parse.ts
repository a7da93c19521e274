import { findNamed, foldName } from "../../table/names.ts";
import { fail } from "../../table/problem.ts";
import type { Reading } from "../reading.ts";
import type { ParsedText, TextTable } from "../text-document.ts";
import { findSites } from "./find-tables.ts";
import { withItemsPlaced } from "./items.ts";
import { nestedArrays, nestedSite } from "./nested.ts";
import { isToolData, isToolPath } from "./not-tables.ts";
import { listSite, type TablePlacement } from "./site.ts";
import { type JsonTable, readJsonTable } from "./table.ts";
import { JsonTree } from "./tree.ts";

interface Part {
  readonly name: string;
  readonly isListed: boolean;
  readonly findSite: () => TablePlacement;
  opened?: JsonTable & TextTable;
  nested?: Part[];
}

export function parseJson(file: string, text: string, { layout }: Reading): ParsedText {
  const isLines = /\.(jsonl|ndjson)$/i.test(file);
  if (!isLines && text.trim() === "")
    fail({ file }, "the file is empty. A table with no rows is written [].");
  const tree = new JsonTree(file, text, isLines);
  const isTool = layout === undefined && (isToolPath(file) || isToolData(tree));
  const { listed, unlisted } = isTool ? { listed: [], unlisted: [] } : findSites(tree, layout);
  const parts: Part[] = [...listed, ...unlisted].map((site) => ({
    name: site.part,
    isListed: listed.includes(site),
    findSite: () => site,
  }));

  const undetected = new Map<string, Part>();

  function open(part: Part): JsonTable & TextTable {
    if (!part.opened) {
      const saved = readJsonTable(file, tree, part.findSite());
      const paths = saved.fields.flatMap((shape, id) =>
        shape ? [[saved.table.columns[id]!.name, shape.path] as const] : [],
      );
      part.opened = {
        ...saved,
        fieldPaths: new Map(paths),
        typed: new Set(saved.site.declared?.keys()),
        placement: { format: "json", saved },
        settle: saved.site.arrays && ((revision) => withItemsPlaced(saved, revision)),
      };
    }
    return part.opened;
  }

  function nestedIn(part: Part): Part[] {
    part.nested ??= [...nestedArrays(open(part))].map(([name, path]) => ({
      name,
      isListed: false,
      findSite: () => nestedSite(open(part), name, path),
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
      findSite: () => listSite(tree, node, name),
    };
    undetected.set(name, part);
    return part;
  }

  const [main] = listed;
  const isOwnRoot =
    listed.length === 1 && tree.kind(0) === "object" && (main!.container ?? main!.records[0]) === 0;
  return {
    parts: listed.map((site) => site.part),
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
