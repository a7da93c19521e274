export { duplicateKeys } from "./duplicates.ts";
export * from "./json/index.ts";
export { SpanTree, type TreeNode } from "./span-tree.ts";
export { isTreeTable, type TreeTable } from "./table.ts";
