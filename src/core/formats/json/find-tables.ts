import type { ColumnType } from "../../table/value.ts";
import { columnNames } from "../cells/column-names.ts";
import type { Reading } from "../reading.ts";
import type { JsonNode, JsonTree } from "./tree.ts";

/** Where a table stands in a JSON text. */
export interface Site {
  readonly part: string;
  /** The name of the property that holds it, which opens it even when it is the file's only table. */
  readonly name?: string;
  readonly records: readonly JsonNode[];
  /** The array or object whose members are the rows, when rows can be added to it. */
  readonly container?: JsonNode;
  /** Columns that say where a record stands, and are no part of it. */
  readonly address?: readonly { readonly name: string; readonly entries: readonly string[] }[];
  /** Nodes in the records that belong to other tables. */
  readonly skipped?: ReadonlySet<JsonNode>;
  /** Fields that the file declares, whether or not a record has them. */
  readonly declared?: ReadonlyMap<string, ColumnType | undefined>;
  readonly rowsLocked?: string;
}

export interface Sites {
  readonly listed: readonly Site[];
  /** Tables that open when asked for. */
  readonly unlisted: readonly Site[];
}

/** Properties that describe a file rather than the game. */
const ABOUT_FILE =
  /^([$_/#].*|(schema|format|file)?_?version|comments?|notes?|description|meta(data)?)$/i;
/** Beside a list, fewer loose values than this are taken for details of the export. */
const FEWEST_SETTINGS = 3;
/** An object with more members than these is a list by key. */
const MOST_SETTINGS = 500;
const MOST_TABLES = 200;

export function findSites(tree: JsonTree, layout: Reading["layout"]): Sites {
  const only = (site: Site) => ({ listed: [site], unlisted: [] });
  if (!tree.isContainer(0)) return { listed: [], unlisted: [] };
  if (layout === "record" && !tree.isLines) return only(recordSite(""));
  if (tree.kind(0) === "array") return only(listSite(tree, 0, ""));
  if (layout === "rows") return only(listSite(tree, 0, "", true));
  const sheets = castleSheets(tree);
  if (sheets) return { listed: sheets, unlisted: [] };

  const found = tablesUnder(tree, 0, []);
  if (isKeyed(tree, 0) && (found.length === 0 || contents(tree, 0).length > 1))
    return only(listSite(tree, 0, ""));
  if (found.length > MOST_TABLES) return only(listSite(tree, 0, ""));
  const skipped = new Set(found.map(({ node }) => node));
  const loose = looseValues(tree, 0, skipped);
  const hasSettings = loose >= FEWEST_SETTINGS;
  const tables = found.filter(({ node }) => !hasSettings || tree.children(node).length > 0);
  if (tables.length === 0) {
    const isList = tree.children(0).length > MOST_SETTINGS || contents(tree, 0).length === 0;
    return only(isList ? listSite(tree, 0, "", true) : recordSite(""));
  }

  const names = columnNames([...tables.map(({ name }) => name), "settings"]);
  const settings = { ...recordSite(names.at(-1)!), skipped };
  const isAlone = tables.length === 1 && !hasSettings;
  const lists = tables.map(({ node }, index) => ({
    ...listSite(tree, node, isAlone ? "" : names[index]!),
    name: names[index]!,
  }));
  if (hasSettings) return { listed: [...lists, settings], unlisted: [] };
  return { listed: lists, unlisted: loose > 0 ? [settings] : [] };
}

function recordSite(part: string): Site {
  return { part, records: [0], rowsLocked: "The file holds one record." };
}

/** A null, such as RPG Maker's first item, is no row; nor is a note among keyed records. */
function listSite(tree: JsonTree, container: JsonNode, part: string, takesValues = false): Site {
  const members = tree.children(container);
  if (takesValues) return { part, container, records: members };
  if (tree.kind(container) === "object")
    return { part, container, records: contents(tree, container) };
  // Among plain values, a null is a blank cell.
  const isValues = members.length > 1 && !members.some((node) => tree.isContainer(node));
  return { part, container, records: isValues ? members : contents(tree, container) };
}

/** The members of an object or array, less nulls and what describes the file. */
function contents(tree: JsonTree, node: JsonNode): JsonNode[] {
  return tree.children(node).filter((child) => {
    const key = tree.key(child) ?? "";
    if (tree.kind(child) === "null") return false;
    return tree.kind(child) === "object"
      ? !/^([$_]*meta(data)?|\$.*)$/i.test(key)
      : !ABOUT_FILE.test(key);
  });
}

/** Records keyed by id have fields in common, where sections of settings do not. */
function isKeyed(tree: JsonTree, node: JsonNode): boolean {
  if (tree.kind(node) !== "object") return false;
  const members = contents(tree, node);
  if (members.length === 0 || members.some((member) => tree.kind(member) !== "object"))
    return false;
  const fields = members
    .slice(0, 100)
    .map((member) => tree.children(member).map((field) => tree.key(field)));
  const uses = new Map<string | undefined, number>();
  for (const key of fields.flat()) uses.set(key, (uses.get(key) ?? 0) + 1);
  const alike = fields.filter(
    (keys) => keys.length === 0 || keys.some((key) => uses.get(key)! > 1),
  );
  return members.length === 1 || alike.length >= fields.length / 2;
}

function tablesUnder(
  tree: JsonTree,
  parent: JsonNode,
  path: readonly string[],
): { node: JsonNode; name: string }[] {
  const members = contents(tree, parent);
  const isList = (node: JsonNode) =>
    tree.kind(node) === "array" &&
    contents(tree, node).every((item) => tree.kind(item) === "object");
  // Within one record, `drops: [{…}]` is a nested array and no table of the file.
  if (
    path.length > 0 &&
    members.filter((node) => !tree.isContainer(node)).length >= FEWEST_SETTINGS
  )
    return [];
  return members.flatMap((node) => {
    const steps = [...path, tree.key(node)!];
    const isTable =
      isList(node) ||
      (isKeyed(tree, node) &&
        (contents(tree, node).length > 1 || (path.length === 0 && members.length > 1)));
    if (isTable) return [{ node, name: steps.join(".") }];
    return tree.kind(node) === "object" ? tablesUnder(tree, node, steps) : [];
  });
}

function looseValues(tree: JsonTree, node: JsonNode, skipped: ReadonlySet<JsonNode>): number {
  if (skipped.has(node)) return 0;
  if (!tree.isContainer(node)) return 1;
  return contents(tree, node).reduce((sum, child) => sum + looseValues(tree, child, skipped), 0);
}

/** CastleDB's codes for the types that fit in one cell. */
const CASTLE_TYPES = new Map<string, ColumnType>([
  ...["0", "1", "6", "7", "13"].map((code) => [code, "text"] as const),
  ...["3", "5", "10", "11"].map((code) => [code, "integer"] as const),
  ["2", "boolean"],
  ["4", "number"],
]);

function castleSheets(tree: JsonTree): Site[] | undefined {
  const sheets = tree.find(0, ["sheets"]);
  if (sheets === undefined || tree.find(sheets, [0, "lines"]) === undefined) return undefined;
  const textAt = (node: JsonNode, key: string) => tree.entry(tree.find(node, [key])) ?? "";
  return tree.children(sheets).flatMap((sheet) => {
    const [name, lines, columns] = [
      textAt(sheet, "name"),
      tree.find(sheet, ["lines"]),
      tree.find(sheet, ["columns"]),
    ];
    // A sheet such as `monsters@skills` only describes a nested list.
    if (lines === undefined || tree.kind(lines) !== "array" || name.includes("@")) return [];
    const declared = new Map(
      (columns === undefined ? [] : tree.children(columns)).map((column) => [
        textAt(column, "name"),
        CASTLE_TYPES.get(textAt(column, "typeStr").split(":")[0]!),
      ]),
    );
    return [{ ...listSite(tree, lines, name), declared }];
  });
}
