import { type Node, parseTree } from "jsonc-parser";
import { type JsonPath, memoize, once } from "../../table/index.ts";

/** An array's items by index, or an object's values by key. Of two equal keys the last counts. */
const childrenOf = memoize(
  ({ type, children = [] }: Node) =>
    new Map<unknown, Node | undefined>(
      type === "array"
        ? children.entries()
        : children.map(({ children: [key, value] = [] }) => [key?.value, value]),
    ),
);

/** The values in a `workbench.json`, parsed once, since one rename may rewrite thousands. */
export function configValues(text: string) {
  const root = once(() => parseTree(text));
  const nodeAt = (path: JsonPath) =>
    path.reduce<Node | undefined>((node, step) => node && childrenOf(node).get(step), root());

  /** A value's text as written, comments and all. */
  function textAt(path: JsonPath): string | undefined {
    const node = nodeAt(path);
    return node && text.slice(node.offset, node.offset + node.length);
  }

  /** The whole text with these values replaced. Undefined unless each is a string now. */
  function withStrings(edits: readonly ValueEdit[]): string | undefined {
    const found = edits.flatMap(({ path, after }) => {
      const node = nodeAt(path);
      return node?.type === "string" ? { node, after } : [];
    });
    if (found.length < edits.length) return undefined;
    found.sort((first, second) => first.node.offset - second.node.offset);
    let [result, copied] = ["", 0];
    for (const { node, after } of found) {
      result += text.slice(copied, node.offset) + after;
      copied = node.offset + node.length;
    }
    return result + text.slice(copied);
  }

  return { textAt, withStrings };
}

export interface ValueEdit {
  readonly path: JsonPath;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
}

/**
 * Splits edits, in order, into batches that can be planned and applied at once. Edits that only
 * replace strings at different paths share a batch, and any other is alone.
 */
export function independentBatches<Edit extends ValueEdit>(edits: readonly Edit[]): Edit[][] {
  const batches: Edit[][] = [];
  const paths = new Set<string>();
  for (const edit of edits) {
    const path = JSON.stringify(edit.path);
    const replacesString = [edit.before, edit.after].every((json) => json?.startsWith('"'));
    if (!replacesString || paths.has(path)) paths.clear();
    if (paths.size === 0) batches.push([]);
    batches.at(-1)!.push(edit);
    if (replacesString) paths.add(path);
  }
  return batches;
}
