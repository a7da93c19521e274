import {
  type CellNote,
  entryOf,
  fail,
  indexOfRow,
  type JsonPath,
  memoize,
  type Revision,
  type SourceTable,
} from "../../../table/index.ts";
import { formatCount } from "../../../text/index.ts";
import type { EditedTable, TextTable } from "../../format.ts";
import { addOutline, type Outline } from "../outline.ts";
import { noteSharedValues, sharingOf } from "../sharing/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { TreeTable } from "../table.ts";

/** The attributes by which RimWorld's records inherit, which are not themselves inherited. */
const OWN_FIELDS = new Set<string | undefined>(["Name", "ParentName", "Abstract", "Inherit"]);
/** How records name a parent, in RimWorld and elsewhere. Only the first is followed. */
const PARENT_FIELDS = ["ParentName", "parent", "extends", "Extends", "inherits", "Inherits"];
const MOST_INHERITED = 1_000_000;
const RELATES: CellNote = {
  text: "This name says which record inherits from which. Change it in a text editor.",
  isLocked: true,
};

/** By record: the parent that it has in the file, and the name of any ancestor that is not there. */
const ancestryOf = memoize((_tree: SpanTree) => ({
  parents: new Map<TreeNode, TreeNode>(),
  absent: new Map<TreeNode, string>(),
}));

/** Adds a file's outline to its tree. Each record also gets the fields that it inherits. */
export function addWithInherited(tree: SpanTree, root: Outline): void {
  const fieldOf = ({ children }: Outline, name?: string) =>
    children?.find(({ key }) => key === name);
  function textOf(record: Outline, name: string): string | undefined {
    const field = fieldOf(record, name);
    return field && (field.traits?.entry ?? tree.text.slice(field.start, field.end));
  }
  const records = root.children!.flatMap((child) =>
    child.kind === "array" ? child.children! : child,
  );
  const byName = new Map(records.toReversed().map((record) => [textOf(record, "Name"), record]));
  const copies: { copy: Outline; source: Outline; from: string }[] = [];
  const parents = new Map<Outline, Outline | undefined>();
  const absent = new Map<Outline, string | undefined>();

  /** An inherited list is shown and left alone, since the game adds a record's own items to it. */
  function copyOf(source: Outline, from: string, isInList: boolean): Outline {
    const isListed = isInList || source.kind === "array";
    const text = `Inherited from ${from}, as part of a list. Change it there.`;
    const note = isListed ? { text, isLocked: true, isImplied: true } : source.traits?.note;
    const children = source.children?.map((child) => copyOf(child, from, isListed));
    const implied = note
      ? { note: { ...note, isImplied: true } }
      : children && { note: { text, isImplied: true } };
    const copy = {
      ...source,
      children,
      traits: { ...source.traits, ...implied, isScattered: Boolean(children) },
    };
    if (copies.push({ copy, source, from }) > MOST_INHERITED)
      tree.refuse(
        source.start,
        `its records inherit more than ${formatCount(MOST_INHERITED)} values, which is the limit.`,
      );
    return copy;
  }

  function merge(heir: Outline, parent: Outline, from: string): void {
    if (heir.kind !== "object" || /^false$/i.test(textOf(heir, "Inherit") ?? "")) return;
    const own = new Map(heir.children?.map((child) => [child.key, child]));
    for (const field of parent.kind === "object" ? parent.children! : []) {
      if (OWN_FIELDS.has(field.key)) continue;
      const overruling = own.get(field.key);
      if (overruling) merge(overruling, field, from);
      else heir.children!.push(copyOf(field, from, false));
    }
  }

  function resolve(record: Outline, depth: number): void {
    const name = textOf(record, "ParentName");
    if (!name || parents.has(record)) return;
    tree.checkDepth(depth, record.start);
    const parent = byName.get(name);
    parents.set(record, parent);
    if (parent) resolve(parent, depth + 1);
    absent.set(record, parent ? absent.get(parent) : name);
    if (!parent) return;
    merge(record, parent, name);
    for (const field of [fieldOf(record, "ParentName")!, fieldOf(parent, "Name")!])
      field.traits = { ...field.traits, note: RELATES };
  }

  for (const record of records) resolve(record, 1);
  addOutline(tree, root);
  for (const { copy, source, from } of copies)
    sharingOf(tree).add(copy.node!, { source: source.node!, from, isInherited: true });
  noteSharedValues(tree);
  for (const [record, parent] of parents)
    if (parent) ancestryOf(tree).parents.set(record.node!, parent.node!);
  for (const [record, name] of absent) if (name) ancestryOf(tree).absent.set(record.node!, name);
}

/** What a record lacks may come from a parent that is not in its file, and so is not zero. */
export function unknownValue(
  tree: SpanTree,
  record: TreeNode,
  [field]: JsonPath,
): CellNote | undefined {
  if (OWN_FIELDS.has(String(field))) return undefined;
  const { parents, absent } = ancestryOf(tree);
  const named = () =>
    PARENT_FIELDS.map((name) => tree.entry(tree.find(record, [name]))).find(Boolean);
  const parent = parents.has(record) ? absent.get(record) : named();
  if (!parent) return undefined;
  const text = `Not set here. It may be inherited from ${parent}, which is not read. Type a value to set it.`;
  return { text, isImplied: true, isUnknown: true };
}

const CLEARED: CellNote = {
  text: "Not set here. What it inherits, if anything, shows once the file is saved.",
  isImplied: true,
  isUnknown: true,
};
const NAMES_A_PARENT = new RegExp(String.raw`\s(${PARENT_FIELDS.join("|")})\s*=`);

export const clearedValue = memoize(({ text }: SpanTree) =>
  NAMES_A_PARENT.test(text) ? CLEARED : undefined,
);

export function inheritanceLocks(tree: SpanTree): SourceTable["locks"] {
  const reason = "Its records inherit fields from one another. Change those in a text editor.";
  return sharingOf(tree).links.size > 0 ? { removeColumns: reason, renameColumns: reason } : {};
}

function check({ tree, file, placement: { records } }: TreeTable, revision: Revision): void {
  const removed = new Set(records.filter((_, row) => indexOfRow(revision, row) < 0));
  for (const [heir, parent] of removed.size > 0 ? ancestryOf(tree).parents : []) {
    if (removed.has(parent) && !removed.has(heir))
      fail(
        { file },
        `other records inherit from row ${records.indexOf(parent) + 1}, so it cannot be removed.`,
      );
  }
}

/** A row, or a copy of one, goes on inheriting the values that it has not changed. */
function writeOwn(saved: TreeTable & TextTable, edited: EditedTable) {
  const { table } = saved;
  const { revision } = edited;
  const savedRows = revision.templates.size > 0 ? saved.placement.records.keys() : [];
  const byText = new Map(Array.from(savedRows, (row) => [table.rowText(row), row]));
  const columns = revision.columns.map((column) => {
    const entries = [...column.entries].filter(([id]) => {
      const row = id < 0 ? byText.get(revision.templates.get(id) ?? "") : id;
      if (row === undefined || column.id < 0 || !table.cellNote?.(row, column.id)?.isImplied)
        return true;
      return table.entry(row, column.id) !== entryOf(revision, id, column);
    });
    return { ...column, entries: new Map(entries) };
  });
  return saved.write!({ ...edited, revision: { ...revision, columns } });
}

export const INHERITANCE_RULES = { check, writeOwn };
