import { fail } from "../../../table/index.ts";
import { lineEndNear } from "../../lines.ts";
import { commentSyntax, withMembers } from "../json/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { SyntaxWriter } from "../syntax.ts";
import { resourceIndexOf } from "./build-tree.ts";
import type { GodotProject } from "./project.ts";
import { referenceTo } from "./references.ts";
import { quote, unquote } from "./variant.ts";

const COMMENTS = commentSyntax(";");

/** Whether a value is a reference, or has the place of one in a list or a script. */
export function holdsReference(tree: SpanTree, node: TreeNode): boolean {
  const { references, fields } = resourceIndexOf(tree);
  if (references.has(node) || fields.get(node)?.type === "resource") return true;
  if (node === 0 || tree.key(node) !== undefined)
    return tree.kind(node) === "array" && tree.children(node).some((item) => references.has(item));
  return tree.kind(node) !== "array" && holdsReference(tree, tree.parent(node));
}

/** The reference to the resource that a token names. */
export function asReference(token: string, file: string, project: GodotProject): string {
  if (token === "null" || token.startsWith("ExtResource(")) return token;
  const name = token.endsWith('"') ? unquote(token) : token;
  return name === "" ? "null" : referenceTo(name, file, project);
}

/** Writes within a property's value. The properties themselves are lines, which `writeCells` adds. */
export function godotWriter(text: string, project: GodotProject): SyntaxWriter {
  const newline = lineEndNear(text);
  const tokenAt = (token: string, tree: SpanTree, node: TreeNode) =>
    holdsReference(tree, node) ? asReference(token, tree.file, project) : token;
  return {
    empty: { null: "null", object: "{}", array: "[]" },
    quote: (value, replaced = "") => (/^[&^@]/.exec(replaced)?.[0] ?? "") + quote(value, newline),
    replace: (tree, node, token) => tree.member(node, tokenAt(token, tree, node)),
    indent: tokenAt,
    member(key, value, _, { tree, container }) {
      const [model] = tree.children(container);
      const mark = model === undefined ? '"' : tree.text[tree.memberStart(model)]!;
      const isBare = /\d/.test(mark) && /^-?\d+$/.test(key);
      return `${isBare ? key : (mark === "&" ? mark : "") + quote(key)}: ${value}`;
    },
    withMembers(tree, container, members) {
      if (resourceIndexOf(tree).vectors.has(container))
        fail(
          { file: tree.file },
          "a vector needs each of its numbers. Type one in the empty cell.",
        );
      const isInline = tree.kind(container) === "array";
      const style = { newline, step: "", colon: ": ", space: " ", padding: "", isInline };
      return withMembers(tree, container, members, { ...style, comments: COMMENTS });
    },
  };
}
