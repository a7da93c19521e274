import {
  type CellEdit,
  fail,
  memoize,
  revise,
  type Revision,
  type SourceTable,
} from "../../../table/index.ts";
import { CLEARED, SCRIPT_LOCKS, stemOf } from "../../asset.ts";
import {
  type EditedTable,
  NO_COMPANIONS,
  type ParsedText,
  type Parser,
  type TextTable,
} from "../../format.ts";
import { rowLocks } from "../../locks.ts";
import { assetTables, editedCells } from "../asset-tables.ts";
import { tablesIn, writeTree } from "../parser/index.ts";
import type { TablePlacement } from "../placement.ts";
import { SpanTree, type TreeNode } from "../span-tree.ts";
import type { Syntax } from "../syntax.ts";
import { isTreeTable, type TreeTable } from "../table.ts";
import { godotAsset, noteOnMissing } from "./asset.ts";
import { buildTree, leftOutNote, resourceIndexOf, scriptPathOf } from "./build-tree.ts";
import { scriptedColumns } from "./columns.ts";
import { godotFolder, type GodotProject } from "./project.ts";
import { referenceTo, withHeadings } from "./references.ts";
import { attribute } from "./resource.ts";
import { unquote } from "./variant.ts";
import { writeCells } from "./write-cells.ts";
import { godotWriter, holdsReference } from "./writer.ts";

export const godotParser: Parser = {
  parse(file, text, reading, companions = NO_COMPANIONS) {
    const project = godotFolder(companions)(file);
    const syntax: Syntax = {
      parse: (tree) => buildTree(tree, project),
      unquote,
      writerFor: (current) => godotWriter(current, project),
      knownTables: assetTables,
      locks,
      lacksNull: true,
    };
    const tree = new SpanTree(syntax, file, text);
    const plain = tablesIn(tree, reading);
    const scripted = memoize((saved: TreeTable & TextTable): TreeTable & TextTable => ({
      ...saved,
      table: scriptedTable(saved),
      write: (edited) => write(saved, edited, project),
    }));
    const scripts = [...resourceIndexOf(tree).sections.values()].flatMap(
      ({ script }) => script?.files ?? [],
    );
    const parsed: ParsedText = {
      ...plain,
      kinds: plain.reading.layout === "record" ? kindsOf(tree) : undefined,
      asset: godotAsset(tree, project, companions),
      companionsRead: [...new Set(scripts.map(({ path }) => path))],
      open(part) {
        const saved = plain.open(part);
        return isTreeTable(saved) ? scripted(saved) : saved;
      },
      settle: (revisions) => revisions.map((revision) => settle(tree, parsed, revision, project)),
    };
    return parsed;
  },
};

function kindsOf(tree: SpanTree): string[] {
  const { resource, sections } = resourceIndexOf(tree);
  const { text, header, main } = resource!;
  const own =
    attribute(text, header, "script_class") ?? stemOf(scriptPathOf(resource!, main) || tree.file);
  return sections.get(0)?.script?.files.map(({ kind }) => kind) ?? [own];
}

function locks(tree: SpanTree, { records, container, arrays }: TablePlacement) {
  const { sections, defaults } = resourceIndexOf(tree);
  const hasSection = (node: TreeNode): boolean =>
    sections.has(node) || tree.children(node).some(hasSection);
  const lists = [container ?? -1, ...(arrays?.values() ?? [])];
  let rows: string | undefined;
  if (lists.some((list) => defaults.has(list)))
    rows = "Some of these lists are a script's defaults. Change their items in Godot.";
  if (records.some(hasSection))
    rows = "Its rows are sub-resources. Add, remove or move them in Godot.";
  return { ...SCRIPT_LOCKS, ...rowLocks(rows) };
}

function scriptedTable(saved: TreeTable): SourceTable {
  const { tree, table, fields, placement } = saved;
  const isReference = memoize(({ path }: { path: readonly (string | number)[] }) =>
    placement.records.some((record) =>
      resourceIndexOf(tree).references.has(tree.find(record, path) ?? -1),
    ),
  );
  function cellNote(row: number, column: number) {
    const [record, shape] = [placement.records[row]!, fields[column]];
    const owner = resourceIndexOf(tree).sections.get(record);
    // Among the items of several files, a field that only the others have is one left out here.
    if (column < 0 && owner && !owner.script?.isComplete) return leftOutNote(undefined);
    if (!shape || tree.find(record, shape.path) !== undefined) return table.cellNote?.(row, column);
    return noteOnMissing(tree, record, shape.path, { isReference: isReference(shape) });
  }
  return { ...table, columns: scriptedColumns(saved), cellNote, clearedNote: CLEARED };
}

/** Refuses what Godot would not load as it is shown. A cleared property goes back to its default. */
function settle(tree: SpanTree, parsed: ParsedText, revision: Revision, project: GodotProject) {
  const { file } = tree;
  const { fields, sections } = resourceIndexOf(tree);
  const resets = editedCells(parsed, revision).flatMap(
    ({ row, field: { column }, entry, node, rest }): CellEdit[] => {
      const script = sections.get(node)?.script;
      const declared = rest.length === 0 ? fields.get(node) : script?.fields.get(String(rest[0]));
      if (entry) {
        if (rest.length > 0 && script?.isComplete && !declared && rest[0] !== "resource_name")
          fail({ file }, `${script.files[0]!.path} exports no ${rest[0]}.`);
        if (declared?.type === "resource" || holdsReference(tree, node))
          referenceTo(entry, file, project);
        if (declared?.type === "int" && /^-?\d+\.\d*[1-9]/.test(entry))
          fail(
            { file },
            `${column.name} is an int in ${declared.path}, so Godot would cut ${entry} to a whole number.`,
          );
        return [];
      }
      if (entry === "" && tree.kind(node) === "number")
        fail({ file }, `${column.name} cannot be blank, since it is in a list of numbers.`);
      if (entry === "" || rest.length > 0 || !declared || declared.type === "resource") return [];
      const after =
        declared.initial?.value.kind === "string" ? "" : (declared.initial?.text ?? null);
      return [{ kind: "cell", table: "", row, column: column.name, before: entry, after }];
    },
  );
  return resets.length > 0 ? revise(revision, resets) : revision;
}

function* write(saved: TreeTable, edited: EditedTable, project: GodotProject) {
  const { tree, file, table } = saved;
  const { revision } = edited;
  let text = writeCells(saved, edited, project);
  if (
    revision.rows.length !== table.rowCount ||
    revision.rows.some((row, index) => row !== index)
  ) {
    const current = tree.withText(text);
    if (current.size !== tree.size)
      fail(
        { file },
        "not saved, because a list has both new rows and new fields. Undo one of those, and make it again after saving.",
      );
    const columns = revision.columns.map((column) => ({
      ...column,
      entries: new Map([...column.entries].filter(([row]) => row < 0 || !saved.fields[column.id])),
    }));
    text = yield* writeTree(
      { ...saved, tree: current },
      { ...edited, revision: { ...revision, columns } },
    );
  }
  return withHeadings(file, text, resourceIndexOf(tree).resource!);
}
