import { z } from "../../table/zod.ts";

export const chartSchema = z.strictObject({
  title: z.string(),
  of: z.string().describe("The table, sheet or study to draw."),
  kind: z.enum(["line", "bar", "scatter", "histogram", "heatmap"]).optional(),
  x: z.string(),
  y: z.string().optional(),
  series: z.string().optional(),
  where: z.string().optional(),
});

export type ChartDeclaration = z.infer<typeof chartSchema>;
