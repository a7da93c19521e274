import { z } from "../../table/zod.ts";

const CHART_KINDS = ["line", "bar", "scatter", "histogram", "heatmap"] as const;
const SPREADS = ["none", "range", "quartiles", "interval"] as const;
/** The position of a slider that keeps every row. */
export const ALL_VALUES = "*";

const axisSchema = z.strictObject({
  label: z.string().optional().describe("Its name. The formula unless stated."),
  unit: z.string().optional().describe("The column's unless stated. `%` shows shares."),
  min: z.number().optional().describe("A value that it reaches down to even if no point does."),
  max: z.number().optional().describe("A value that it reaches up to even if no point does."),
  log: z.boolean().optional().describe("A logarithmic scale."),
});

export const chartSchema = z.strictObject({
  title: z.string().describe("Shown above it."),
  note: z.string().optional().describe("How to read it."),
  group: z.string().optional().describe("The page of the Curves view that shows it."),
  of: z.string().describe("The table, sheet or study to draw."),
  kind: z.enum(CHART_KINDS).optional().describe("A line unless stated."),
  x: z.string().describe("A column, or a formula of a row."),
  y: z
    .string()
    .optional()
    .describe("A formula of each point's rows. One of a row is averaged; none counts the rows."),
  moreY: z.array(z.string()).optional().describe("More formulas like y, each a series of its own."),
  series: z
    .string()
    .optional()
    .describe("A column or formula with a colour for each value, or a heat map's rows."),
  panels: z.string().optional().describe("A column or formula with a small chart for each value."),
  where: z.string().optional().describe("A formula that keeps only some rows."),
  sliders: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe('Where each column\'s slider starts; "*" is all. Unless stated, the unplotted axes.'),
  xAxis: axisSchema.optional().describe("How x is shown."),
  yAxis: axisSchema.optional().describe("How y is shown."),
  spread: z
    .enum(SPREADS)
    .optional()
    .describe("A band around each point. A study has its 95% interval unless stated."),
  sort: z.enum(["ascending", "descending"]).optional().describe("Orders bars by their height."),
  per: z.string().optional().describe("In a scatter, a point for each value of this column."),
  fit: z.boolean().optional().describe("In a scatter, the line that fits the points best."),
  binWidth: z.number().positive().optional().describe("The width of a histogram's bars."),
  shade: z
    .strictObject({
      where: z.string().describe("A formula of a row."),
      label: z.string().optional().describe("What the shading means."),
    })
    .optional()
    .describe("Shades the stretches of x that have a row for which this holds."),
  targets: z
    .array(z.string())
    .optional()
    .describe("The targets whose bands it shows. Unless stated, those on the same value."),
});

export type ChartDeclaration = z.infer<typeof chartSchema>;
export type ChartKind = (typeof CHART_KINDS)[number];
