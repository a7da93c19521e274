import type { Parser } from "../../format.ts";
import { rowLocks } from "../../locks.ts";
import { tablesIn } from "../parser/index.ts";
import type { TablePlacement } from "../placement.ts";
import { noteSharedValues, sharingOf, withSharing } from "../sharing/index.ts";
import { SpanTree, type TreeNode } from "../span-tree.ts";
import type { Syntax } from "../syntax.ts";
import { aliasesOf } from "./aliases.ts";
import { checkSharing } from "./check-anchors.ts";
import { parseYaml } from "./documents.ts";
import { unquote } from "./scalars.ts";
import { writeOwnValues } from "./write-shared.ts";
import { yamlWriter } from "./writer.ts";

const YAML_SYNTAX: Syntax = {
  parse(tree, isRecord) {
    parseYaml(tree, isRecord);
    noteSharedValues(tree);
  },
  unquote,
  writerFor: yamlWriter,
  locks: sharingLocks,
};

export const yamlParser: Parser = {
  parse(file, text, reading) {
    const tree = new SpanTree(YAML_SYNTAX, file, text);
    const parsed = tablesIn(tree, reading);
    return aliasesOf(tree).uses.length > 0
      ? withSharing(tree, parsed, { check: checkSharing, writeOwn: writeOwnValues })
      : parsed;
  },
};

function sharingLocks(tree: SpanTree, { records, container, arrays }: TablePlacement) {
  const sharing = sharingOf(tree);
  if (aliasesOf(tree).uses.length === 0) return undefined;
  const holdsShared = (node: TreeNode): boolean =>
    sharing.isShared(node) || tree.children(node).some(holdsShared);
  const lists = [container ?? -1, ...(arrays?.values() ?? [])];
  const rows = lists.some((list) => sharing.isShared(list))
    ? "The list is shared through an anchor. Change its rows in a text editor."
    : undefined;
  const columns = records.some(holdsShared)
    ? "Its rows share fields through anchors. Change those in a text editor."
    : undefined;
  return {
    ...rowLocks(rows),
    removeColumns: columns,
    renameColumns: columns,
    moveColumns: columns,
  };
}
