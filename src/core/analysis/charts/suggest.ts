import { indexOf } from "../../formula/keys.ts";
import { writeName } from "../../formula/syntax.ts";
import type { Project } from "../../project/project.ts";
import type { ChartDeclaration } from "../../project/schema/chart.ts";
import { fail } from "../../table/problem.ts";
import type { Column, Table } from "../../table/table.ts";
import { isNumeric } from "../../table/value.ts";
import { CHART_LIMITS } from "./plan.ts";

/** Values that can still be told apart as bars, and as colours. */
const [MOST_BARS, MOST_COLOURS] = [60, 12];

/** Names of columns whose numbers only stand for something. */
const NUMBERING = /(^|[\s_.-])(id|ID|index|order)$|[a-z](Id|ID)$/;

const countValues = ({ values }: Column) => indexOf(values).parts.count;

/** Whether a column holds amounts, as opposed to what tells rows apart. */
function isAmount({ name, type, origin, ref }: Column, { key }: Table): boolean {
  return (
    isNumeric(type) &&
    origin !== "axis" &&
    ref === undefined &&
    !key.includes(name) &&
    !NUMBERING.test(name)
  );
}

/** The chart that best shows some columns of a table or, given none, the table. */
export function suggestChart(
  project: Project,
  name: string,
  chosen: readonly string[] = [],
): ChartDeclaration {
  const table = project.table(name);
  const columns = table.columns.filter((column) => chosen.includes(column.name));
  const every = table.columns.filter((column) => isAmount(column, table));
  // A sheet works up to its last column.
  const likeliest = table.kind === "sheet" ? every.slice(-1) : every.slice(0, 1);
  const amounts =
    columns.length > 0 ? columns.filter((column) => every.includes(column)) : likeliest;
  const splits = columns.filter((column) => !every.includes(column));
  // Of more amounts than a scatter can take, it gets those that tell the most rows apart.
  const richest = amounts
    .toSorted((one, other) => countValues(other) - countValues(one))
    .slice(0, 2);
  const [first, second] = amounts.filter((column) => richest.includes(column));
  const of = table.name;

  const own = ownSplits(table);
  const [across, ...others] = splits.length > 0 ? byLength(splits) : own;
  const isCrowded = !across || (!isNumeric(across.type) && countValues(across) > MOST_BARS);
  const colour = (isCrowded ? splits : others).find(
    (column) => countValues(column) <= MOST_COLOURS,
  );
  if (first && second && (isCrowded || (amounts.length === 2 && splits.length === 0))) {
    const title = `${second.name} against ${first.name}`;
    return {
      title,
      of,
      kind: "scatter",
      x: first.name,
      y: second.name,
      series: colour?.name,
      fit: true,
    };
  }
  const isLongList =
    splits.length === 0 && table.kind === "table" && table.rowCount > 2 * MOST_BARS;
  if (first && (!across || (splits.length === 0 && isCrowded) || isLongList))
    return { title: `Spread of ${first.name}`, of, kind: "histogram", x: first.name };

  const x = across ?? table.columns[0] ?? fail({ table: of }, "it has no columns to chart.");
  const names =
    x.ref === undefined ? table.key.join() === x.name && table : project.catalog.shape(x.ref);
  // Numbered rows with names of their own are usually things, while those without are levels.
  const isSequence = isNumeric(x.type) && !(names ? names.label : NUMBERING.test(x.name));
  const isOneEach = countValues(x) === table.rowCount;
  const [y, ...moreY] = amounts.map((column) =>
    isOneEach ? column.name : `AVERAGE(${writeName(column.name)})`,
  );
  const series = moreY.length > 0 || isCrowded ? undefined : colour;
  const panels = others.find(
    (column) =>
      splits.includes(column) && column !== series && countValues(column) <= CHART_LIMITS.panels,
  );
  return {
    title: `${amounts.map((column) => column.name).join(", ") || "Rows"} by ${x.name}`,
    of,
    kind: isSequence && y !== undefined ? "line" : "bar",
    x: x.name,
    y,
    moreY: moreY.length > 0 ? moreY : undefined,
    series: series?.name,
    panels: panels?.name,
  };
}

/** What tells a table's rows apart: its axes, or else its key. */
function ownSplits({ columns, key }: Table): Column[] {
  return byLength(columns.filter(({ name, origin }) => origin === "axis" || key.includes(name)));
}

/** The one to run along x comes first: numbers before names, and then the one with most values. */
function byLength(columns: readonly Column[]): Column[] {
  return columns.toSorted(
    (first, second) =>
      Number(isNumeric(second.type)) - Number(isNumeric(first.type)) ||
      countValues(second) - countValues(first),
  );
}
