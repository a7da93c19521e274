import { fail, type JsonPath } from "../table/problem.ts";
import { type Member, withMembers } from "./json/members.ts";
import { indentAt, type JsonStyle, styleOf } from "./json/style.ts";
import { type JsonNode, JsonTree } from "./json/tree.ts";
import { applySplices } from "./lines.ts";

export interface SetOptions {
  /** In an array, makes room at the path's last index instead of replacing what is there. */
  readonly insert: boolean;
  /** A new property's position among its siblings. Last unless stated. */
  readonly index?: number | undefined;
  /** The style of the whole file, when the text is only a part of it. */
  readonly style?: JsonStyle;
  /** The file that messages name. */
  readonly file?: string;
}

const CONFIG_FILE = "workbench.json";

export const NAME_TOKEN = /^"(?:[^"\\]|\\.)*"/;

/** A value's text as written, comments and all. */
export function jsonTextAt(text: string, path: JsonPath): string | undefined {
  if (text.trim() === "") return undefined;
  const tree = new JsonTree(CONFIG_FILE, text);
  const node = tree.find(0, path);
  return node === undefined ? undefined : tree.source(node);
}

/** The same with any comment between the value and its name, for taking it out or putting it in. */
export function memberTextAt(text: string, path: JsonPath): string | undefined {
  if (text.trim() === "") return undefined;
  const tree = new JsonTree(CONFIG_FILE, text);
  const node = tree.find(0, path);
  if (node === undefined) return undefined;
  const gap = text.slice(tree.memberStart(node), tree.start(node)).replace(NAME_TOKEN, "");
  const comments = gap.replace(/^(\s*(?:\/\*[^]*?\*\/\s*|\/\/.*\s+)*):\s*/, "$1").trimStart();
  return comments + tree.source(node);
}

/** Gives a property another name, and leaves the rest as it was. */
export function renameJsonKey(text: string, path: JsonPath, name: string): string {
  const tree = new JsonTree(CONFIG_FILE, text);
  const node = tree.find(0, path);
  if (node === undefined) return text;
  const start = tree.memberStart(node);
  return text.slice(0, start) + text.slice(start).replace(NAME_TOKEN, () => JSON.stringify(name));
}

/** Replaces, inserts or (given no text) removes one value, and leaves the rest as it was. */
export function setJsonPath(
  text: string,
  path: JsonPath,
  valueText: string | undefined,
  options: SetOptions,
): string {
  const { file = CONFIG_FILE, style = { ...styleOf(text), isInline: false } } = options;
  if (text.trim() === "")
    return valueText === undefined ? text : setJsonPath("{}\n", path, valueText, options);
  const tree = new JsonTree(file, text);
  const replace = (node: JsonNode, replacement: string) =>
    applySplices(text, [{ start: tree.start(node), end: tree.end(node), text: replacement }]);

  const node = tree.find(0, path);
  const step = path.at(-1);
  const makesRoom = options.insert && typeof step === "number";
  if (node !== undefined && valueText !== undefined && !makesRoom) {
    return replace(node, indented(valueText, indentAt(text, tree.memberStart(node)), style));
  }
  if (step === undefined || (node === undefined && valueText === undefined)) return text;

  const parentPath = path.slice(0, -1);
  const parent = tree.find(0, parentPath);
  const [kind, empty] = typeof step === "number" ? ["array", "[]"] : ["object", "{}"];
  if (parent === undefined || tree.kind(parent) === "null") {
    const withParent = setJsonPath(text, parentPath, empty, { file, style, insert: false });
    return setJsonPath(withParent, path, valueText, options);
  }
  if (tree.kind(parent) !== kind) {
    fail(
      { file },
      `${path.join(".")} cannot be set, because ${parentPath.join(".") || "the file"} is not an ${kind}.`,
    );
  }

  const children = tree.children(parent);
  const members: Member[] = children.map((child) => ({ node: child }));
  if (valueText === undefined) {
    return replace(
      parent,
      withMembers(
        tree,
        parent,
        members.filter((member) => member.node !== node),
        style,
      ),
    );
  }
  const index = Math.min(
    typeof step === "number" ? step : (options.index ?? Infinity),
    children.length,
  );
  const name = typeof step === "number" ? "" : JSON.stringify(step) + style.colon;
  members.splice(index, 0, { text: `${name}0` });
  const opened = replace(parent, withMembers(tree, parent, members, style));
  // The value goes in second, when the indent of its line is known.
  return setJsonPath(opened, [...parentPath, typeof step === "number" ? index : step], valueText, {
    file,
    style,
    insert: false,
  });
}

/** Fits a value of several lines, written from the margin, to a line with that indent. */
function indented(value: string, indent: string, { newline, step }: JsonStyle): string {
  const lines = value.split(/\r\n?|\n/);
  // A value that closes at an indent was taken from this text, and already fits.
  if (lines.length === 1 || /^[ \t]/.test(lines.at(-1)!)) return lines.join(newline);
  const ownStep = styleOf(value).step;
  const restep = (line: string) =>
    line.replace(/^[ \t]+/, (space) => space.replaceAll(ownStep, step));
  return lines
    .map((line, index) => (index === 0 || line === "" ? line : indent + restep(line)))
    .join(newline);
}
