import { writeName, writePath } from "../../formula/index.ts";
import {
  type ChartDeclaration,
  isLarge,
  peek,
  type Project,
  query,
  relevanceOf,
} from "../../project/index.ts";
import { type Column, fail, isNumeric, type Table } from "../../table/index.ts";
import {
  amountsOf,
  axesThatMatter,
  bestPair,
  byInterest,
  countValues,
  hasLeaders,
  hasLongTail,
  isNumbering,
  progressOf,
} from "./amounts.ts";
import { CHART_LIMITS } from "./plan.ts";

/** Values that can still be told apart as bars, and as colours. */
const [MOST_BARS, MOST_COLOURS] = [40, 12];
const MOST_SUGGESTIONS = 40;
const [STATS_OF_ONE_ROW, LEADERS_SHOWN] = [6, 15];

/**
 * A chart of each amount in a table, the likeliest first, and where one would show a trend, of two
 * against each other. `columns` are those that a chart is about.
 */
export const suggestCharts = query((project, name: string) => {
  const table = tableToChart(project, name);
  if (table.rowCount === 0 || table.columns.length === 0) return [];
  const amounts = byInterest(table).slice(0, MOST_SUGGESTIONS);
  const suggest = (columns: readonly Column[]) => {
    const names = columns.map((column) => column.name);
    return { columns: names, chart: suggestChart(project, name, ...names) };
  };
  if (table.kind !== "table") return amounts.map((column) => suggest([column]));
  if (table.rowCount === 1) {
    // One row has nothing to be compared with, but its lists have rows of their own.
    const stats = amounts.filter((each, at) => at === 0 || relevanceOf(each.name) > 1);
    const { columns, chart } = suggest(stats.slice(0, STATS_OF_ONE_ROW));
    const own = { columns, chart: { ...chart, title: `Stats of ${table.name}` } };
    return [...(stats.length > 0 ? [own] : []), ...chartsOfLists(project, table)];
  }
  // Over many rows, a column of 0 and 1 draws a zigzag or two bars.
  const varied = amounts.filter((column) => table.rowCount <= MOST_BARS || countValues(column) > 2);
  const singles = (varied.length > 0 ? varied : amounts).map((column) => suggest([column]));
  const pair = bestPair(amounts.filter((column) => column !== progressOf(table)));
  const isCurve = singles[0]?.chart.kind === "line";
  return pair && !isCurve ? singles.toSpliced(1, 0, suggest(pair)) : singles;
});

/** Choosing a chart goes through every column, which for a large table is a worker's job. */
function tableToChart(project: Project, name: string): Table {
  const shape = project.catalog.shape(name);
  project.runtime.offloadIf(() => shape !== undefined && isLarge(shape));
  return project.table(name);
}

function chartsOfLists(project: Project, table: Table) {
  const { columns = [] } = project.catalog.shape(table.name) ?? {};
  return columns.flatMap(({ name, items }) => {
    const list = items && peek(() => project.table(items.table));
    if (!list || byInterest(list).length === 0) return [];
    const chart = suggestChart(project, list.name);
    return [{ columns: [name], chart: { ...chart, title: `${name}: ${chart.title}` } }];
  });
}

/** The chart that best shows some columns of a table or, given none, the table. */
export const suggestChart = query(
  (project, name: string, ...chosen: string[]): ChartDeclaration => {
    const table = tableToChart(project, name);
    const columns = chosen.flatMap((wanted) =>
      table.columns.filter((each) => each.name === wanted),
    );
    const amounts =
      columns.length > 0 ? amountsOf({ ...table, columns }) : byInterest(table).slice(0, 1);
    const picked = columns.filter((column) => !amounts.includes(column));
    const splits = picked.length > 0 ? xAxisFirst(picked) : usualSplits(project, table, amounts);
    const [across] = splits;
    const [first, second] = amounts;
    const of = table.name;

    const isSequence = across !== undefined && runsInSequence(project, table, across);
    const isCrowded = !across || (!isSequence && countValues(across) > MOST_BARS);
    const colour = splits.slice(1).find((column) => countValues(column) <= MOST_COLOURS);
    const isPair = amounts.length === 2 && picked.length === 0 && table.rowCount > 1;
    if (first && second && (isCrowded || isPair))
      return { ...scatterOf(table, first, second), series: colour?.name };
    if (first && isCrowded && picked.length === 0) return chartOfManyRows(table, first, colour);

    const x = across ?? table.columns[0] ?? fail({ table: of }, "it has no columns to chart.");
    const isOneEach = countValues(x) === table.rowCount;
    // A bare name is averaged, or summed if it is made from the probability.
    const isExact = table.columns.some(({ isWeight }) => isWeight);
    const [y, ...moreY] = amounts.map((column) =>
      isOneEach || isExact ? column.name : `AVERAGE(${writeName(column.name)})`,
    );
    const series = moreY.length > 0 || isCrowded ? undefined : colour;
    const panels = picked.find(
      (column) => column !== x && column !== series && countValues(column) <= CHART_LIMITS.panels,
    );
    const isLine = isSequence && y !== undefined;
    const label = table.key.join() === x.name ? table.label?.replace(/\..*/, "") : undefined;
    return {
      title: `${amounts.map((column) => column.name).join(", ") || "Rows"} by ${label ?? x.name}`,
      of,
      kind: isLine ? "line" : "bar",
      x: x.name,
      y,
      moreY: moreY.length > 0 ? moreY : undefined,
      series: series?.name,
      panels: panels?.name,
      xAxis: label === undefined ? undefined : { label },
      sort:
        !isLine && moreY.length === 0 && countValues(x) > MOST_COLOURS ? "descending" : undefined,
    };
  },
);

function scatterOf({ name: of }: Table, x: Column, y: Column): ChartDeclaration {
  const scaleOf = (column: Column) =>
    hasLongTail(column) && !column.values.numbers.includes(0) ? { log: true } : undefined;
  const title = `${y.name} against ${x.name}`;
  const [xAxis, yAxis] = [scaleOf(x), scaleOf(y)];
  return { title, of, kind: "scatter", x: x.name, y: y.name, xAxis, yAxis, fit: true };
}

/** One amount of more rows than bars could show. */
function chartOfManyRows(
  table: Table,
  amount: Column,
  colour: Column | undefined,
): ChartDeclaration {
  const { name: of, key, label } = table;
  const progress = table.kind === "table" && !colour ? progressOf(table) : undefined;
  if (progress && progress !== amount) return scatterOf(table, progress, amount);
  const named = key.length === 1 ? key[0] : label;
  // A histogram would have nearly every row in its first bar.
  if (colour || named === undefined || !hasLongTail(amount) || !hasLeaders(amount, LEADERS_SHOWN))
    return {
      title: `Spread of ${amount.name}`,
      of,
      kind: "histogram",
      x: amount.name,
      panels: colour?.name,
    };
  return {
    title: `Highest ${amount.name}`,
    of,
    kind: "bar",
    x: named,
    y: amount.name,
    where: `${writeName(amount.name)} >= LARGE(${writePath(of, amount.name)}, ${LEADERS_SHOWN})`,
    xAxis: label === undefined ? undefined : { label },
    sort: "descending",
  };
}

/** What tells a table's rows apart and makes a difference to these amounts, the x axis first. */
function usualSplits(project: Project, table: Table, amounts: readonly Column[]) {
  const axes = xAxisFirst(identifyingColumns(table));
  return amounts.length > 0 ? axesThatMatter(project, table, axes, amounts) : axes;
}

/** Whether a column suits a line, as levels from 0 or 1 do. Ids of named rows suit bars. */
function runsInSequence({ catalog }: Project, table: Table, column: Column): boolean {
  if (!isNumeric(column.type)) return false;
  if (column.ref !== undefined) {
    const { label, columns = [] } = catalog.shape(column.ref) ?? {};
    // A sheet over named rows only numbers them anew.
    return label === undefined && !columns.some(({ origin, ref }) => origin === "axis" && ref);
  }
  if (table.key.join() !== column.name) return !isNumbering(column.name);
  return table.label === undefined && column.values.numbers[0]! <= 1;
}

/** What tells a table's rows apart: its axes or its key, or else the names that lead each row. */
function identifyingColumns(table: Table): Column[] {
  const { columns, key, kind, label } = table;
  const own = columns.filter(({ name, origin }) => origin === "axis" || key.includes(name));
  const named = columns.filter(({ name }) => name === label);
  // The key of a nested list is where each item stands, which says less than its name.
  if (
    named.length > 0 &&
    (own.length === 0 ||
      (kind === "table" && own.length > 1 && countValues(named[0]!) * 2 > table.rowCount))
  )
    return named;
  if (own.length > 0 || kind !== "table") return own;
  const [amount] = amountsOf(table);
  return columns.slice(0, Math.min(2, amount ? columns.indexOf(amount) : 1));
}

/** The best column for the x axis comes first: numbers before names, and then the one with most values. */
function xAxisFirst(columns: readonly Column[]): Column[] {
  return columns.toSorted(
    (first, second) =>
      Number(isNumeric(second.type)) - Number(isNumeric(first.type)) ||
      countValues(second) - countValues(first),
  );
}
