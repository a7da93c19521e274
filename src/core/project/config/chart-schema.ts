import { described, optional, z } from "../../table/index.ts";

const CHART_KINDS = ["line", "bar", "scatter", "histogram", "heatmap"] as const;
const SPREADS = ["none", "range", "quartiles", "interval"] as const;
/** The position of a slider that keeps every row. */
export const ALL_VALUES = "*";

const axisSchema = z.strictObject({
  label: optional(z.string(), "Its name. The formula unless stated."),
  unit: optional(z.string(), "The column's unless stated. `%` shows 0.25 as 25%."),
  min: optional(z.number(), "A value that it reaches down to even if no point does."),
  max: optional(z.number(), "A value that it reaches up to even if no point does."),
  log: optional(z.boolean(), "A logarithmic scale."),
});

export const chartSchema = z.strictObject({
  title: described(z.string(), "Shown above it."),
  note: optional(z.string(), "How to read it."),
  group: optional(z.string(), "The page of the Curves view that shows it."),
  of: described(z.string(), "The table, sheet or study to draw."),
  kind: optional(z.enum(CHART_KINDS), "A line unless stated."),
  x: described(z.string(), "A column, or a formula of a row."),
  y: optional(
    z.string(),
    "A formula of each point's rows. One of a row is averaged; none counts the rows.",
  ),
  moreY: optional(z.array(z.string()), "More formulas like y, each a series of its own."),
  series: optional(
    z.string(),
    "A column or formula with a colour for each value, or a heat map's rows.",
  ),
  panels: optional(z.string(), "A column or formula with a small chart for each value."),
  where: optional(z.string(), "A formula that keeps only some rows."),
  sliders: optional(
    z.record(z.string(), z.union([z.string(), z.number()])),
    'Where each column\'s slider starts; "*" is all. Unless stated, the unplotted axes.',
  ),
  xAxis: optional(axisSchema, "How x is shown."),
  yAxis: optional(axisSchema, "How y is shown."),
  spread: optional(
    z.enum(SPREADS),
    "A band around each point. A study has its 95% interval unless stated.",
  ),
  sort: optional(z.enum(["ascending", "descending"]), "Orders bars by their height."),
  per: optional(z.string(), "In a scatter, a point for each value of this column."),
  fit: optional(z.boolean(), "In a scatter, the line that fits the points best."),
  binWidth: optional(z.number().check(z.positive()), "The width of a histogram's bars."),
  shade: optional(
    z.strictObject({
      where: described(z.string(), "A formula of a row."),
      label: optional(z.string(), "What the shading means."),
    }),
    "Shades the stretches of x that have a row for which this holds.",
  ),
  targets: optional(
    z.array(z.string()),
    "The targets whose bands it shows. Unless stated, those on the same value.",
  ),
});

export type ChartDeclaration = z.infer<typeof chartSchema>;
export type ChartKind = (typeof CHART_KINDS)[number];
