import type { JsonPath } from "../../../table/index.ts";
import type { EditedTable } from "../../format.ts";
import { applySplices, lineEndNear, pastMatch, type Splice } from "../../lines.ts";
import { deepestOn } from "../asset-tables.ts";
import { fieldsOf, tokenFor, valueSplice } from "../fields.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { TreeTable } from "../table.ts";
import { resourceIndexOf } from "./build-tree.ts";
import { type Change, changeInBrackets } from "./in-brackets.ts";
import type { GodotProject } from "./project.ts";
import { asReference } from "./writer.ts";

/**
 * The file with the edits of a table's saved rows. A row may be a sub-resource with others below
 * it, each in a section of its own, so the whole file is edited rather than one record at a time.
 */
export function writeCells(saved: TreeTable, edited: EditedTable, project: GodotProject): string {
  const { tree, file } = saved;
  const writer = tree.syntax.writerFor(tree.text);
  const splices: Splice[] = [];
  /** Changes within brackets that add or remove an item, or lie in a default that is being added. */
  const inBrackets: Change[] = [];
  const addedDefaults = new Set<TreeNode>();
  const { sections, defaults, fields } = resourceIndexOf(tree);

  for (const change of changesOf(saved, edited)) {
    const { path, entry, field } = change;
    const { node, rest } = deepestOn(tree, path);
    const exists = rest.length === 0;
    if (exists ? tree.entry(node) === entry : entry === undefined || entry === null) continue;
    const depth = path.findLastIndex((_, at) =>
      sections.has(tree.find(0, path.slice(0, at)) ?? -1),
    );
    const owner = tree.find(0, path.slice(0, depth))!;
    const name = String(path[depth]);
    const isProperty = depth === path.length - 1;
    const property = tree.find(owner, [name]);
    const isWritten = property !== undefined && !defaults.has(property);
    const token =
      typeof entry === "string" &&
      field &&
      tokenFor(writer, entry, field, tree, exists ? node : undefined);

    if (isWritten && isProperty && isOmitted(tree, owner, node, token))
      splices.push(lineRemoval(tree, owner, name));
    else if (isWritten && exists && token) splices.push(valueSplice(writer, tree, node, token));
    else if (!isProperty) {
      const initial =
        isWritten || property === undefined ? undefined : fields.get(property)?.initial;
      if (initial && !addedDefaults.has(property!))
        splices.push(newLine(tree, owner, name, initial.text));
      addedDefaults.add(property ?? -1);
      inBrackets.push(change);
    } else if (token) {
      const declared = sections.get(owner)!.script?.fields.get(name);
      const mark = /^&/.exec(declared?.initial?.text ?? "")?.[0] ?? "";
      const value =
        declared?.type === "resource" ? asReference(token, file, project) : mark + token;
      splices.push(newLine(tree, owner, name, value));
    } else if (isWritten) splices.push(lineRemoval(tree, owner, name));
  }

  const text = applySplices(tree.text, splices);
  return inBrackets.length > 0 ? changeInBrackets(tree.withText(text), writer, inBrackets) : text;
}

/** Whether a token is a property's default, in a section that leaves out all its other defaults. */
function isOmitted(tree: SpanTree, owner: TreeNode, property: TreeNode, token: unknown): boolean {
  const { defaults, fields } = resourceIndexOf(tree);
  const isDefault = (node: TreeNode, text: unknown) =>
    text !== undefined && fields.get(node)?.initial?.text === text;
  if (!isDefault(property, token)) return false;
  const others = tree.children(owner).filter((node) => node !== property);
  return (
    others.some((node) => defaults.has(node)) &&
    !others.some((node) => !defaults.has(node) && isDefault(node, tree.source(node)))
  );
}

function changesOf(saved: TreeTable, edited: EditedTable): Change[] {
  const { tree, placement } = saved;
  const pathIn = (record: TreeNode, path: JsonPath) => [...tree.pathTo(record), ...path];
  const fields = fieldsOf(saved, edited);
  const kept = new Set(fields.map(({ shape }) => shape));
  const dropped = saved.fields.flatMap((shape) =>
    shape && !kept.has(shape)
      ? placement.records.map((record) => ({ path: pathIn(record, shape.path), entry: undefined }))
      : [],
  );
  const cells = fields.flatMap((field) =>
    [...field.column.entries].flatMap(([row, entry]) =>
      row < 0 ? [] : { path: pathIn(placement.records[row]!, field.path), entry, field },
    ),
  );
  return [...dropped, ...cells];
}

/** A property goes after the last that comes before it in its script, and so always after `script`. */
function newLine(tree: SpanTree, owner: TreeNode, name: string, value: string): Splice {
  const { section, script } = resourceIndexOf(tree).sections.get(owner)!;
  const names = [...(script?.fields ?? [])];
  const own = script?.fields.get(name);
  const earlier = names
    .slice(
      0,
      names.findIndex(([each]) => each === name),
    )
    .filter(([, { path }]) => path === own?.path);
  const isAbove = (each: string) =>
    each === "script" ||
    (own ? earlier.some(([other]) => other === each) : !each.startsWith("metadata/"));
  const above = section.properties.findLast((property) => isAbove(property.name))!;
  const end = lineEndAfter(tree.text, above.value.end);
  const written = /^[\w/]+$/.test(name) ? name : JSON.stringify(name);
  return { start: end, end, text: `${lineEndNear(tree.text, end)}${written} = ${value}` };
}

function lineRemoval(tree: SpanTree, owner: TreeNode, name: string): Splice {
  const { properties } = resourceIndexOf(tree).sections.get(owner)!.section;
  const { start, value } = properties.findLast((property) => property.name === name)!;
  const lineEnd = /\r?\n$/.exec(tree.text.slice(Math.max(0, start - 2), start))?.[0] ?? "";
  return { start: start - lineEnd.length, end: lineEndAfter(tree.text, value.end), text: "" };
}

/** Past the comment that may follow a value on its line. */
function lineEndAfter(text: string, offset: number): number {
  return pastMatch(/[ \t]*(;[^\r\n]*)?/y, text, offset);
}
