import { type CellNote, once } from "../../../table/index.ts";
import { formatCount, listOfNames } from "../../../text/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import { sharingOf } from "./links.ts";

const MOST_NAMED = 5;

/** The value that an edit of this one goes to: its anchor's, unless it is inherited and can differ. */
export function holderOf(tree: SpanTree, node: TreeNode): TreeNode {
  const { links } = sharingOf(tree);
  let holder = node;
  for (let link; (link = links.get(holder)) && !link.isInherited;) holder = link.source;
  return holder;
}

/** Has each shared or inherited value say where it is from, and what an edit of it changes. */
export function noteSharedValues(tree: SpanTree): void {
  const { links, users } = sharingOf(tree);
  for (const node of new Set([...links.keys(), ...users.keys()])) {
    if (!tree.isContainer(node))
      tree.traits.set(node, { note: sharingNote(tree, node), ...tree.traits.get(node) });
  }
}

function sharingNote(tree: SpanTree, node: TreeNode): CellNote {
  const link = sharingOf(tree).links.get(node);
  // Naming the others takes a search, and few notes are ever read.
  const others = once(() => listed(tree, sharersOf(tree, node)));
  const effect = () => (others() ? `This also changes ${others()}.` : undefined);
  return {
    isImplied: link?.isInherited,
    get text() {
      if (!link?.isInherited)
        return `One value, shared with ${others()}. An edit changes them all.`;
      return `Inherited from ${link.from}. An edit gives this row a value of its own.`;
    },
    get onEdit() {
      if (!link?.isInherited) return effect();
      const own = `This overrules the value inherited from ${link.from}, which stays as it is.`;
      return others() ? `${own} ${effect()}` : own;
    },
  };
}

function sharersOf(tree: SpanTree, node: TreeNode): TreeNode[] {
  const { users } = sharingOf(tree);
  const all = new Set([holderOf(tree, node)]);
  for (const each of all) for (const user of users.get(each) ?? []) all.add(user);
  all.delete(node);
  return [...all];
}

function listed(tree: SpanTree, nodes: readonly TreeNode[]): string {
  const names = nodes.slice(0, MOST_NAMED).map((node) => placeOf(tree, node));
  if (nodes.length > MOST_NAMED) names.push(`${formatCount(nodes.length - MOST_NAMED)} more`);
  return listOfNames(names);
}

/** A value's path, where an item of a list goes by its first text: `units.tank.stats.health`. */
export function placeOf(tree: SpanTree, node: TreeNode): string {
  let at = 0;
  const steps = tree.pathTo(node).map((step) => {
    at = tree.find(at, [step]) ?? at;
    const isRecord = typeof step === "number" && tree.kind(at) === "object";
    const texts = isRecord
      ? tree.children(at).filter((field) => tree.kind(field) === "string")
      : [];
    return (
      tree.entry(texts.find((field) => /^(id|name)$/i.test(tree.key(field)!)) ?? texts[0]) ?? step
    );
  });
  return steps.join(".");
}
