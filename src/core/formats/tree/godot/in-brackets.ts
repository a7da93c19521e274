import { type Entry, groupBy, type JsonPath } from "../../../table/index.ts";
import { applySplices, type Splice } from "../../lines.ts";
import { type Field, tokenFor } from "../fields.ts";
import { setPath } from "../parser/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Member, SyntaxWriter } from "../syntax.ts";

export interface Change {
  /** From the root of the resource. */
  readonly path: JsonPath;
  readonly entry: Entry;
  /** Undefined where the value is to go. */
  readonly field?: Field;
}

const tokenOf = ({ path, entry, field }: Change, tree: SpanTree, writer: SyntaxWriter) =>
  entry === undefined || !field
    ? undefined
    : tokenFor(writer, entry, field, tree, tree.find(0, path));

/**
 * The file with changes made within arrays and dictionaries. Keys come and go in one pass, as each row
 * of a long list may be a dictionary. Any other change has the file parsed again.
 */
export function changeInBrackets(
  tree: SpanTree,
  writer: SyntaxWriter,
  changes: readonly Change[],
): string {
  const splices: Splice[] = [];
  const others = new Set(changes);
  const byDictionary = groupBy(changes, (change) => dictionaryOf(tree, change));
  for (const [dictionary, own] of [...byDictionary].sort(([one], [other]) => one - other)) {
    if (dictionary < 0 || tree.start(dictionary) < (splices.at(-1)?.end ?? 0)) continue;
    splices.push(tree.splice(dictionary, withKeysChanged(tree, writer, dictionary, own)));
    for (const change of own) others.delete(change);
  }

  // Later items go first, so that the earlier ones keep their indexes.
  const isRemoval = ({ entry }: Change) => typeof entry !== "string";
  const left = [...others];
  return [...left.filter(isRemoval).reverse(), ...left.filter((each) => !isRemoval(each))].reduce(
    (text, change) => {
      const current = tree.withText(text);
      return setPath(current, writer, change.path, tokenOf(change, current, writer));
    },
    applySplices(tree.text, splices),
  );
}

/** The dictionary that a change adds a key to or takes one from, or -1. */
function dictionaryOf(tree: SpanTree, { path, entry }: Change): TreeNode {
  const parent = tree.find(0, path.slice(0, -1));
  if (parent === undefined || tree.kind(parent) !== "object" || typeof path.at(-1) !== "string")
    return -1;
  return (tree.find(0, path) === undefined) === (entry === undefined) ? -1 : parent;
}

function withKeysChanged(
  tree: SpanTree,
  writer: SyntaxWriter,
  container: TreeNode,
  changes: readonly Change[],
): string {
  const removed = new Set(changes.map(({ path }) => tree.find(0, path)));
  const kept = tree.children(container).flatMap((node) => (removed.has(node) ? [] : { node }));
  const added = changes.flatMap((change): Member | [] => {
    const [key, token] = [String(change.path.at(-1)), tokenOf(change, tree, writer)];
    return token === undefined
      ? []
      : { text: writer.member(key, token, undefined, { tree, container }) };
  });
  return writer.withMembers(tree, container, [...kept, ...added], "fields");
}
