import { jsonLiteral, type SpanTree, type TreeNode } from "../formats/index.ts";
import { bindingOf, bindingsOf, CONFIG_FILE, type Project } from "../project/index.ts";
import { foldName, type JsonPath, type Table } from "../table/index.ts";
import { type Nesting, nestingOf } from "./nesting.ts";
import { bytesOf, namer, reportValue } from "./output/index.ts";

interface Item {
  /** The parent's row. */
  readonly row: number;
  /** Its place in each of the arrays around it. */
  readonly indexes: readonly number[];
  /** Each field's name and JSON text. */
  readonly fields: readonly (readonly [string, string])[];
}

/**
 * A table for each array that is too long to be columns, unless it is among `tables` already. Its
 * rows are the items, each with its parent's key and its index.
 */
export function longArrayTables(project: Project, tables: readonly Table[]): Table[] {
  const claim = namer(project.directory.map(({ name }) => name));
  const exported = new Set(tables.map(({ name }) => name));

  function below(owner: Project, parent: Table): Table[] {
    const nesting = nestingOf(owner, parent);
    if (!nesting) return [];
    // The arrays at waves.0.foes and waves.1.foes make one table, with one more index.
    const paths = nesting.containers
      .filter(({ isLong }) => isLong)
      .map(({ path }) => path.filter((step) => typeof step === "string"));
    const distinct = new Map(paths.map((path) => [JSON.stringify(path), path]));
    return [...distinct.values()].flatMap((path) => {
      if (ownTables(owner, parent, path).some((name) => exported.has(name))) return [];
      const name = claim([parent.name, ...path].join("_"));
      const opened = openItems(project, name, parent, itemsOf(parent, nesting, path));
      const table = opened.table(name);
      return [table, ...below(opened, table)];
    });
  }
  return tables.flatMap((table) => below(project, table));
}

/** The project's own tables that show this array. */
function ownTables(project: Project, { name }: Table, path: JsonPath): string[] {
  const part = [project.revision(name).source.part, ...path].filter((step) => step !== "");
  const file = bindingOf(project, name)?.origin.path;
  return bindingsOf(project)
    .filter((each) => each.origin.path === file && each.name !== name)
    .filter((each) => foldName(each.part ?? "") === foldName(part.join(".")))
    .map((each) => each.name);
}

function itemsOf({ rowCount }: Table, { savedRow }: Nesting, path: JsonPath): Item[] {
  const items: Item[] = [];
  function collect(
    tree: SpanTree,
    node: TreeNode | undefined,
    rest: JsonPath,
    at: Omit<Item, "fields">,
  ): void {
    if (node === undefined) return;
    const children = tree.children(node);
    if (tree.kind(node) === "array")
      return children.forEach((child, index) =>
        collect(tree, child, rest, { ...at, indexes: [...at.indexes, index] }),
      );
    if (rest.length > 0) return collect(tree, tree.find(node, rest.slice(0, 1)), rest.slice(1), at);
    const fields = tree.isContainer(node)
      ? children.map((child) => [tree.key(child)!, jsonOf(tree, child)] as const)
      : [["value", jsonOf(tree, node)] as const];
    if (at.indexes.length > 0) items.push({ ...at, fields });
  }
  for (let row = 0; row < rowCount; row++) {
    const saved = savedRow(row);
    if (saved) collect(saved.tree, saved.node, path, { row, indexes: [] });
  }
  return items;
}

/** A value as JSON, whatever its file's syntax. A number keeps its digits. */
function jsonOf(tree: SpanTree, node: TreeNode): string {
  const [kind, entry = null] = [tree.kind(node), tree.entry(node)];
  const item = (child: TreeNode) => jsonOf(tree, child);
  const member = (child: TreeNode) => `${JSON.stringify(tree.key(child))}:${item(child)}`;
  if (kind === "array") return `[${tree.children(node).map(item).join()}]`;
  if (kind === "object") return `{${tree.children(node).map(member).join()}}`;
  if (kind === "string" || entry === null) return JSON.stringify(entry);
  const number = Number(entry);
  return (
    jsonLiteral(entry.toLowerCase()) ?? JSON.stringify(Number.isFinite(number) ? number : entry)
  );
}

/** Reads the items as a JSON file of their own, so that their columns are found as any file's are. */
function openItems(project: Project, name: string, parent: Table, items: readonly Item[]): Project {
  // The items' own fields have first call on a name.
  const claim = namer([...new Set(items.flatMap(({ fields }) => fields.map(([key]) => key)))]);
  const keyColumns = parent.columns.filter((column) => parent.key.includes(column.name));
  const keyOf = (row: number) =>
    keyColumns.length > 0 ? keyColumns.map((column) => reportValue(column, row)) : [row + 1];
  const depth = items.reduce((most, { indexes }) => Math.max(most, indexes.length), 1);
  const key = [
    ...(keyColumns.length > 0 ? keyColumns.map((column) => column.name) : ["row"]),
    ...Array.from({ length: depth }, () => "index"),
  ].map((wanted) => claim(wanted));
  const records = items.map(({ row, indexes, fields }, position) => {
    const address = [...keyOf(row), ...indexes].map((value) => JSON.stringify(value));
    const members = [...address.map((text, step) => [key[step]!, text] as const), ...fields];
    const record = members.map(([field, text]) => `${JSON.stringify(field)}:${text}\n`).join();
    return `${position > 0 ? "," : ""}{${record}}`;
  });
  const config = { version: 1, tables: { [name]: { file: "items.json", layout: "rows", key } } };
  const files = [
    { path: "items.json", bytes: bytesOf(["[", ...records, "]"]) },
    { path: CONFIG_FILE, bytes: bytesOf([JSON.stringify(config)]) },
  ];
  return project.withFiles(files.map((file) => ({ ...file, size: file.bytes.length, stamp: "" })));
}
