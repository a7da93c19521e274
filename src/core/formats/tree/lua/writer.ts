import { fail, groupBy, type SourceTable } from "../../../table/index.ts";
import { applySplices } from "../../lines.ts";
import { rowLocks } from "../../locks.ts";
import {
  commentSyntax,
  type ListStyle,
  listText,
  styleOfBare,
  withMembers,
} from "../json/index.ts";
import { withLines } from "../parser/index.ts";
import type { TablePlacement } from "../placement.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Around, Parent, Member, SyntaxWriter } from "../syntax.ts";
import { DECIMAL } from "./expressions.ts";
import { quoteLua } from "./strings.ts";
import { isLuaName } from "./tokens.ts";
import type { LuaLayout } from "./variables.ts";

export const layouts = new WeakMap<SpanTree, LuaLayout>();

const COMMENTS = commentSyntax("--", String.raw`--\[=*\[(?:(?!\]=*\]).)*\]=*\]`);
const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
/** A member's key: the last step before its =, or else the first text in its call. */
const ASSIGNED_KEY = new RegExp(String.raw`(\[\s*(?:${STRING}|[^\]]*)\s*\]|\.?\w+)(?=\s*=)`);
const PASSED_KEY = new RegExp(STRING);

const isStatement = (tree: SpanTree, node: TreeNode) =>
  layouts.get(tree)?.statements.has(tree.memberStart(node)) ?? false;

/** What stands around a row's table, less the comment that may end its line. */
function frameOf(tree: SpanTree, node: TreeNode): Around {
  const { before, after } = tree.around(node);
  return { before, after: after.replace(/[ \t]*--.*$/, "") };
}

export function luaLocks(tree: SpanTree, placement: TablePlacement): SourceTable["locks"] {
  const { container, records } = placement;
  const frames = records.map((node) => {
    const { before, after } = frameOf(tree, node);
    const key =
      tree.key(node) === undefined ? "" : before.includes("=") ? ASSIGNED_KEY : PASSED_KEY;
    return (before.replace(key, "") + after).replace(/[\s;]/g, "");
  });
  if (new Set(frames).size > 1)
    return rowLocks("The rows are made by different Lua code, so a new one has none to follow.");
  if (container === undefined || !tree.isScattered(container)) return undefined;
  if (records.every((node) => listOf(tree, node))) return undefined;
  if (!records.every((node) => isStatement(tree, node)))
    return rowLocks("The table is filled in by several Lua statements.");
  if (records.some((node) => isVariable(tree.around(node))))
    return rowLocks("Each row is a Lua variable, which other code may use.");
  return { moveRows: "Each row is a Lua statement, and code may depend on their order." };
}

const isVariable = ({ before }: Around) => /^(local\s|return\b|\w+\s*=)/.test(before);

function listOf(tree: SpanTree, node: TreeNode) {
  return layouts.get(tree)?.lists.get(tree.start(node));
}

/** Rows that were passed to several calls. One that is new or has moved joins the row above it. */
function withLists(
  tree: SpanTree,
  container: TreeNode,
  members: readonly Member[],
  style: ListStyle,
) {
  const children = groupBy(tree.children(container), (node) => listOf(tree, node)!);
  const lists = [...children.keys()];
  let last = lists[0]!;
  const byList = groupBy(members, ({ node }) => {
    const own = node === undefined ? last : listOf(tree, node)!;
    return (last = own.start > last.start ? own : last);
  });
  return lists.map((list) => {
    const { start, end } = list;
    const own = { start, end, children: children.get(list)!, isObject: false };
    return { start, end, text: listText(tree, own, byList.get(list) ?? [], style) };
  });
}

export function luaWriter(text: string): SyntaxWriter {
  const style = { ...styleOfBare(text, "="), comments: COMMENTS };
  const usualQuote = /[=({,]\s*(["'])/.exec(text)?.[1] ?? '"';
  const quote = (value: string, replaced?: string) => quoteLua(value, usualQuote, replaced);

  /** In the manner of `model`, which is another key: `.name`, `name`, `["name"]`, `[7]` or `[Kind.NAME]`. */
  function keyText(key: string, model: string): string {
    const isCode = /^\[\s*[^\s"']/.test(model) && /^(-?\d+|[a-z_]\w*(\.\w+)+)$/i.test(key);
    if (isCode) return `[${key}]`;
    if (isLuaName(key) && !model.startsWith("[")) return model.startsWith(".") ? `.${key}` : key;
    return `[${quote(key, PASSED_KEY.exec(model)?.[0])}]`;
  }

  function rekeyed(key: string, { before, after }: Around, value: string): string {
    const named = before.includes("=")
      ? before.replace(ASSIGNED_KEY, (old) => keyText(key, old))
      : before.replace(PASSED_KEY, (old) => quote(key, old));
    return named + value + after;
  }

  function lastRow({ tree, container }: Parent): Around | undefined {
    const row = tree.children(container).findLast((node) => tree.isContainer(node));
    return row === undefined ? undefined : frameOf(tree, row);
  }

  function field(key: string, value: string, { tree, container }: Parent): string {
    const last = tree.children(container).at(-1);
    const model = last === undefined ? "" : ASSIGNED_KEY.exec(tree.around(last).before)?.[0];
    return keyText(key, model ?? "") + style.colon + value;
  }

  return {
    empty: { null: "nil", object: "{}", array: "{}" },
    quote,
    literal(entry, replaced = "") {
      const digits = /^0x([\da-f]+)$/i.exec(replaced)?.[1];
      if (digits && /^\d{1,15}$/.test(entry)) {
        const hex = Number(entry).toString(16).padStart(digits.length, "0");
        return replaced.slice(0, 2) + (/[a-f]/.test(digits) ? hex : hex.toUpperCase());
      }
      const isNumber = DECIMAL.test(entry) && !/^-?0\d|\.$/.test(entry);
      return isNumber || entry === "true" || entry === "false" ? entry : undefined;
    },
    member(key, value, replaced, parent) {
      if (replaced && parent.tree.isScattered(parent.container) && isVariable(replaced))
        fail(
          { file: parent.tree.file },
          `"${key}" cannot be the name, because other code may use the Lua variable.`,
        );
      const model = replaced ?? lastRow(parent);
      return model ? rekeyed(key, model, value) : field(key, value, parent);
    },
    item(value, parent) {
      const { before = "", after = "" } = lastRow(parent) ?? {};
      return before + value + after;
    },
    add(parent, [step, ...below], token, index) {
      const { tree, container } = parent;
      const { padding, colon } = style;
      const value = below.reduceRight<string>((inner, each) => {
        const name = typeof each === "string" ? keyText(each, "") + colon : "";
        return `{${padding}${name}${inner}${padding}}`;
      }, token);
      const added = { text: typeof step === "string" ? field(step, value, parent) : value };
      const members = tree.children(container).map((node): Member => ({ node }));
      const list = withMembers(tree, container, members.toSpliced(index, 0, added), style);
      return tree.replacing(container, list);
    },
    withMembers(tree, container, members) {
      if (!tree.isScattered(container)) return withMembers(tree, container, members, style);
      if (!tree.children(container).every((node) => listOf(tree, node)))
        return withLines(tree, container, members);
      const whole = applySplices(tree.text, withLists(tree, container, members, style));
      return whole.slice(
        tree.start(container),
        whole.length - tree.text.length + tree.end(container),
      );
    },
  };
}
