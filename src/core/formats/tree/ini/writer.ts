import { fail, type JsonPath } from "../../../table/index.ts";
import { applySplices, lineEndNear } from "../../lines.ts";
import { indentAt } from "../json/index.ts";
import { withLines } from "../parser/index.ts";
import type { SpanTree } from "../span-tree.ts";
import type { Parent, Member, SyntaxWriter } from "../syntax.ts";
import { unquoteIni, valueIn } from "./lines.ts";

const COMMENT_SIGN = /;|\s#/;
/** Some readers take these quotes off, and others do not. */
const SINGLE_QUOTED = /^'.*'$/;

/** A section's text is empty, or starts with the end of its heading's line. */
const isBody = (value: string) => /^[ \t]*[\r\n]/.test(value);

export function iniWriter(text: string): SyntaxWriter {
  const newline = lineEndNear(text);
  const sign = /^[ \t]*[\w+][^=:\r\n]*?([ \t]?[=:][ \t]?)/m.exec(text)?.[1] ?? "=";

  function checked(name: string, { file }: SpanTree): string {
    if (/^(?![\s;#]|\/\/)[^=:[\]\r\n]*[^=:[\]\s]$/.test(name)) return name;
    return fail(
      { file },
      `"${name}" cannot be a name in an INI file. Leave out = : [ ] and spaces at its ends.`,
    );
  }

  function checkedValue(token: string, { file }: SpanTree, replaced = ""): string {
    const [escapable] = /["\\\t]/.exec(token === unquoteIni(token) ? "" : unquoteIni(token)) ?? [];
    if (escapable && !unquoteIni(replaced).includes(escapable))
      fail(
        { file },
        `${token} cannot be written, since INI readers differ on what ${escapable.replace("\t", "a tab")} means between quotes.`,
      );
    if (!/[\r\n]/.test(token) && valueIn(token) === token) return token;
    return fail(
      { file },
      `an INI file cannot hold ${JSON.stringify(unquoteIni(token))}, since a line break or a comment would cut it short.`,
    );
  }

  function add({ tree, container }: Parent, steps: JsonPath, token: string, index: number) {
    const path = [...tree.pathTo(container), ...steps].filter((step) => typeof step === "string");
    const line = checked(path.at(-1)!, tree) + sign + checkedValue(token, tree);
    const children = tree.children(container);
    const isSection = (node: number) => tree.text[tree.memberStart(node)] === "[";
    const needsHeading = path.length > 1 && (container === 0 || isSection(container + 1));
    // A pair that came after a heading would belong to it.
    const firstSection = container === 0 ? children.findIndex(isSection) : -1;
    const added = needsHeading ? `${newline}[${checked(path[0]!, tree)}]${newline}${line}` : line;
    const at = needsHeading
      ? children.length
      : firstSection < 0
        ? index
        : Math.min(index, firstSection);
    const previous = children[at - 1];
    if (previous !== undefined && !isSection(previous) && !needsHeading) {
      const [start, end] = [tree.memberStart(previous), tree.memberEnd(previous)];
      return applySplices(tree.text, [
        { start: end, end, text: newline + indentAt(tree.text, start) + line },
      ]);
    }
    const members = children.map((node): Member => ({ node })).toSpliced(at, 0, { text: added });
    return tree.replacing(
      container,
      withLines(tree, container, members, children.length > 0 ? undefined : newline),
    );
  }

  return {
    empty: { null: "", object: "", array: "" },
    quote(value, replaced = "") {
      // Readers differ on where a comment may start, so only the old value can show that it is safe.
      const mayBeCut =
        COMMENT_SIGN.test(value) && !COMMENT_SIGN.test(replaced) && !/^[\d.;-]+$/.test(value);
      const mayBeStripped = SINGLE_QUOTED.test(value) && !SINGLE_QUOTED.test(replaced);
      const isBare =
        unquoteIni(valueIn(value.trimStart())) === value && !mayBeCut && !mayBeStripped;
      return isBare && unquoteIni(replaced) === replaced ? value : `"${value}"`;
    },
    literal: () => undefined,
    replace(tree, node, token) {
      const { before, after } = tree.around(node);
      checkedValue(token, tree, tree.source(node));
      if (after !== "" && token.startsWith('"') && !tree.source(node).startsWith('"')) {
        const message = `${token} needs its quotes, which some INI readers mistake when a comment follows. Move the comment in a text editor.`;
        tree.refuse(tree.start(node), message);
      }
      // Only after a number or a quote does a comment need no space and no semicolon.
      const isSafe = valueIn(token + after) === token || after === "";
      const spaced = valueIn(`${token} ${after}`) === token ? `${token} ` : `"${token}"`;
      return before + (isSafe ? token : spaced) + after;
    },
    member(key, value, replaced, { tree }) {
      const name = checked(key, tree);
      if (!replaced)
        return isBody(value) || value === "" ? `[${name}]${value}` : name + sign + value;
      const before = replaced.before.replace(/(?<=^\[)[^\]]+|^[^[].*?(?=\s*[=:]\s*$)/, () => name);
      return before + value + replaced.after;
    },
    item: (value, { tree, container }) =>
      tree.around(container + 1).before.replace(/(?<=^\[[^\]]+\]).*/, "") + value,
    add,
    withMembers: (tree, container, members, role) =>
      withLines(
        tree,
        container,
        members,
        role === "rows" && tree.children(container).length < 2 ? newline + newline : undefined,
      ),
  };
}
