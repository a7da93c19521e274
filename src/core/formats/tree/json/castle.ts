import type { ColumnType } from "../../../table/index.ts";
import { type DeclaredField, listPlacement, type TablePlacement } from "../placement.ts";
import type { SpanTree, TreeNode } from "../span-tree.ts";

/** CastleDB's codes for the types that fit in one cell. */
const CASTLE_TYPES = new Map<string, ColumnType>([
  ...["0", "1", "6", "7", "13"].map((code) => [code, "text"] as const),
  ...["3", "5", "10", "11"].map((code) => [code, "integer"] as const),
  ["2", "boolean"],
  ["4", "number"],
]);

const [ENUM, FLAGS] = ["5", "10"];

/** An enum such as `5:Plain,Forest` is stored as an index, and flags as a bit for each name. */
function declaredField(typeText: string): DeclaredField {
  const [code = "", members] = typeText.split(/:(.*)/);
  const type = CASTLE_TYPES.get(code);
  if (!type) return {};
  if (!members || (code !== ENUM && code !== FLAGS)) return { type };
  const names = members.split(",");
  const valueOf = (index: number) => (code === ENUM ? index : 2 ** index);
  return {
    type,
    note: names.map((name, index) => `${valueOf(index)}: ${name}`).join(", "),
    bounds: { min: 0, max: valueOf(names.length) - 1 },
  };
}

export function castleSheets(tree: SpanTree): TablePlacement[] | undefined {
  const sheets = tree.find(0, ["sheets"]);
  if (sheets === undefined || tree.find(sheets, [0, "lines"]) === undefined) return undefined;
  const textAt = (node: TreeNode, key: string) => tree.entry(tree.find(node, [key])) ?? "";
  return tree.children(sheets).flatMap((sheet) => {
    const name = textAt(sheet, "name");
    const [lines, columns] = [tree.find(sheet, ["lines"]), tree.find(sheet, ["columns"])];
    // A sheet such as `monsters@skills` only describes a nested list.
    if (lines === undefined || tree.kind(lines) !== "array" || name.includes("@")) return [];
    const declared = new Map(
      (columns === undefined ? [] : tree.children(columns)).map((column) => [
        textAt(column, "name"),
        declaredField(textAt(column, "typeStr")),
      ]),
    );
    return [{ ...listPlacement(tree, lines, name), declared }];
  });
}
