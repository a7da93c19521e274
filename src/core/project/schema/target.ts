import { z } from "../../table/zod.ts";

const bound = z.union([z.number(), z.string()]).optional();

export const targetSchema = z.strictObject({
  name: z.string().describe("What should be true."),
  note: z.string().optional().describe("Why it matters."),
  of: z.string().describe("The table, sheet or study to judge."),
  by: z.array(z.string()).optional().describe("Grouping columns. Each group gets a verdict."),
  where: z.string().optional().describe("A formula that keeps only some rows."),
  value: z.string().describe("A formula of the group."),
  unit: z.string().optional().describe("The column's unless stated. `%` shows shares."),
  min: bound.describe("A number or a formula of the group. Included."),
  max: bound.describe("A number or a formula of the group. Included."),
});

export type TargetDeclaration = z.infer<typeof targetSchema>;
