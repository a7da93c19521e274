import { described, optional, z } from "../../table/index.ts";

const bound = z.union([z.number(), z.string()]);

export const targetSchema = z.strictObject({
  name: described(z.string(), "What should be true."),
  note: optional(z.string(), "Why it matters."),
  of: described(z.string(), "The table, sheet or study to judge."),
  by: optional(z.array(z.string()), "Grouping columns. Each group gets a verdict."),
  where: optional(z.string(), "A formula that keeps only some rows."),
  value: described(z.string(), "A formula of the group."),
  unit: optional(z.string(), "The column's unless stated. `%` shows 0.25 as 25%."),
  min: optional(bound, "A number or a formula of the group. Included."),
  max: optional(bound, "A number or a formula of the group. Included."),
});

export type TargetDeclaration = z.infer<typeof targetSchema>;
