import type { JsonPath } from "../../../table/index.ts";
import { applySplices } from "../../lines.ts";
import { jsonLiteral } from "../fields.ts";
import { HASH_COMMENTS, indentAt, listText, styleOfBare } from "../json/index.ts";
import { withLines } from "../parser/index.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";
import type { Parent, Member, SyntaxWriter } from "../syntax.ts";
import { statementsIn } from "./statements.ts";

/** The last name in a heading or before an equals sign. */
const LAST_NAME = /("(?:[^"\\]|\\.)*"|'[^']*'|[\w-]+)(?=\s*(?:=\s*|\]\]?(?:\s*#.*)?)$)/;
const DATE_OR_TIME =
  /^(\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*(Z|[-+]\d\d:\d\d)?)?|\d\d:\d\d[\d:.]*)$/;
const RADIXES: Partial<Record<string, number>> = { "0x": 16, "0o": 8, "0b": 2 };

/** Whether a table has a heading. */
function isSection(tree: SpanTree, node: TreeNode): boolean {
  return tree.around(node).before.startsWith("[");
}

function isInline(tree: SpanTree, node: TreeNode): boolean {
  const isFile = node === 0 && (tree.origin?.node ?? 0) === 0;
  return !isFile && !tree.isScattered(node) && /^[{[]/.test(tree.text.charAt(tree.start(node)));
}

/** The names that a heading for this table has, or would have. */
export function headingPath(tree: SpanTree, node: TreeNode): string[] {
  const { origin } = tree;
  const outer = origin?.node === undefined ? [] : headingPath(origin.tree, origin.node);
  return [...outer, ...tree.pathTo(node).filter((step) => typeof step === "string")];
}

function quote(value: string, replaced = ""): string {
  if (DATE_OR_TIME.test(replaced) && DATE_OR_TIME.test(value)) return value;
  const [, mark = '"', lead = ""] = /^("""|'''|')((?<=...)\r?\n)?/.exec(replaced) ?? [];
  if (mark.startsWith("'") && !/['\p{Cc}]/u.test(value)) return mark + lead + value + mark;
  const quoted = JSON.stringify(value).replaceAll("\u007F", String.raw`\u007F`);
  if (mark !== '"""') return quoted;
  const newline = /\r?\n/.exec(replaced)?.[0];
  const lines = quoted
    .slice(1, -1)
    .replace(/\\./g, (escape, at) => (escape === "\\n" && at > 0 && newline) || escape);
  return mark + lead + lines + mark;
}

function literal(entry: string, replaced = ""): string | undefined {
  const radix = RADIXES[replaced.slice(0, 2)];
  if (radix && /^\d+$/.test(entry)) {
    const digits = BigInt(entry)
      .toString(radix)
      .padStart(replaced.replaceAll("_", "").length - 2, "0");
    return replaced.slice(0, 2) + (/[a-f]/.test(replaced) ? digits : digits.toUpperCase());
  }
  if (/^[-+]?(inf|nan)$/.test(entry)) return /^["']/.test(replaced) ? undefined : entry;
  if (!jsonLiteral(entry.replace(/^\+(?=\d)/, ""))) return undefined;
  const isGrouped = /^[-+]?\d+_/.test(replaced);
  return isGrouped
    ? entry.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, "_"))
    : entry;
}

const keyText = (name: string) => (/^[\w-]+$/.test(name) ? name : quote(name));

/** The members of a table that are written `name = value` under its own heading. */
function pairsAmong(tree: SpanTree, nodes: readonly TreeNode[]): TreeNode[] {
  return nodes.flatMap((node) => {
    if (isSection(tree, node)) return [];
    return tree.isScattered(node) ? pairsAmong(tree, tree.children(node)) : node;
  });
}

export function tomlWriter(text: string): SyntaxWriter {
  const style = { ...styleOfBare(text, "="), comments: HASH_COMMENTS };
  const { newline, colon, padding } = style;

  /** `stats.hp = 5`, with brackets around the value for the steps from the first index on. */
  function pair(steps: JsonPath, token: string): string {
    const index = steps.findIndex((step) => typeof step === "number");
    const names = steps
      .slice(0, index < 0 ? undefined : index)
      .map((step) => keyText(String(step)));
    return (
      names.join(".") + colon + (index < 0 ? token : `[${item(steps.slice(index + 1), token)}]`)
    );
  }

  function item(steps: JsonPath, token: string): string {
    if (steps.length === 0) return token;
    if (typeof steps[0] === "number") return `[${item(steps.slice(1), token)}]`;
    return `{${padding}${pair(steps, token)}${padding}}`;
  }

  /** An inline table or array, where a dotted key's members count one by one. */
  function inline(tree: SpanTree, node: TreeNode, members: readonly Member[]): string {
    const [start, end, isObject] = [tree.start(node), tree.end(node), tree.kind(node) === "object"];
    const children = pairsAmong(tree, tree.children(node));
    const pairs = members.flatMap((member): Member | Member[] =>
      member.node === undefined || member.text !== undefined
        ? member
        : pairsAmong(tree, [member.node]).map((each) => ({ node: each })),
    );
    return listText(tree, { start, end, children, isObject }, pairs, { ...style, isInline: true });
  }

  function add({ tree, container }: Parent, steps: JsonPath, token: string, index: number): string {
    const insert = (at: number, added: string) =>
      applySplices(tree.text, [{ start: at, end: at, text: added }]);
    const isItem = typeof steps[0] === "number";
    if (isItem && tree.isScattered(container)) {
      const heading = `[[${headingPath(tree, container).map(keyText).join(".")}]]`;
      return insert(
        tree.end(container),
        newline + newline + heading + newline + pair(steps.slice(1), token),
      );
    }
    // A dotted key is written in the nearest table that has text of its own.
    const path = tree.pathTo(container);
    let depth = path.length;
    const ownerAt = () => tree.find(0, path.slice(0, depth))!;
    while (tree.isScattered(ownerAt()) && !isSection(tree, ownerAt())) depth--;
    const owner = ownerAt();
    const added = isItem
      ? item(steps.slice(1), token)
      : pair([...path.slice(depth), ...steps], token);
    const pairs = pairsAmong(tree, tree.children(owner));
    const previous =
      pairsAmong(tree, tree.children(container).slice(0, index)).at(-1) ??
      (owner === container ? undefined : pairs.at(-1));
    if (isInline(tree, owner)) {
      const members = pairs.map((node): Member => ({ node }));
      const at = pairs.indexOf(previous ?? -1) + 1;
      return tree.replacing(owner, inline(tree, owner, members.toSpliced(at, 0, { text: added })));
    }
    const beside = previous ?? pairs[0];
    const lead =
      newline + (beside === undefined ? "" : indentAt(tree.text, tree.memberStart(beside)));
    if (previous !== undefined) return insert(tree.memberEnd(previous), lead + added);
    if (beside !== undefined) return insert(tree.memberStart(beside), added + lead);
    const isFile = owner === 0 && tree.origin?.node === 0;
    return insert(tree.start(owner), isFile ? added + lead + newline : lead + added);
  }

  /** The heading or the name of the container's last member that is written as this value must be. */
  function modelFor(value: string, { tree, container }: Parent): string | undefined {
    const isBody = !/^\S/.test(value);
    const last = tree.children(container).findLast((node) => isSection(tree, node) === isBody);
    return last === undefined ? undefined : tree.around(last).before.replace(/(?<=\])\s*#.*$/, "");
  }

  return {
    empty: { null: '""', object: "{}", array: "[]" },
    quote,
    literal,
    member(key, value, replaced, parent) {
      const before = replaced?.before ?? modelFor(value, parent) ?? `a${colon}`;
      const depth = headingPath(parent.tree, parent.container).length;
      const renamed = (before.startsWith("[") ? statementsIn(parent.tree, value) : [])
        .flatMap((each) => (each.type === "TOMLTable" ? each.key.keys.slice(depth, depth + 1) : []))
        .map(({ range: [start, end] }) => ({ start, end, text: keyText(key) }));
      return (
        before.replace(LAST_NAME, () => keyText(key)) +
        applySplices(value, renamed) +
        (replaced?.after ?? "")
      );
    },
    item: (value, parent) => (modelFor(value, parent) ?? "") + value,
    add,
    withMembers(tree, container, members, role) {
      if (isInline(tree, container)) return inline(tree, container, members);
      const hasHeadings = role !== "fields" && isSection(tree, container + 1);
      return withLines(tree, container, members, hasHeadings ? newline + newline : undefined);
    },
  };
}
