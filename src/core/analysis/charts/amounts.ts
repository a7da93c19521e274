import { groupRows, indexOf } from "../../formula/index.ts";
import { type Project, relevanceOf, statNamedBy } from "../../project/index.ts";
import { type Column, isNumeric, type Table } from "../../table/index.ts";

/** Fewer points than this show no trend. */
const FEWEST_TO_FIT = 5;
/** Where the greatest value is this many times the median, an even scale squeezes the rest flat. */
const LONG_TAIL = 12;
const PROGRESS = /^(level|lvl|tier|rank|depth|floor|wave|stage)$/;
const PRICE = /(^|_)(cost|price)$|^value$/;
/** Of the best amounts, so many are tried as a pair. */
const PAIRED_AMONG = 6;

/** Whether a column's name says that its numbers only stand for something. */
export function isNumbering(name: string): boolean {
  return /^number$|(^|[\s_.-])(id|Id|ID|index|order)$|[a-z](Id|ID)\d*$/.test(name);
}

export const countValues = ({ values }: Column) => indexOf(values).parts.count;

const numbersIn = ({ values }: Column) => values.numbers.filter((number) => !Number.isNaN(number));

function hasNumbers({ values: { numbers } }: Column, wanted: number): boolean {
  let found = 0;
  return wanted === 0 || numbers.some((number) => !Number.isNaN(number) && ++found >= wanted);
}

/** The columns that hold amounts, as opposed to what tells rows apart. */
export function amountsOf({ columns, key }: Table): Column[] {
  return columns.filter(
    ({ name, type, origin, labels, ref, isWeight }) =>
      isNumeric(type) &&
      !isWeight &&
      origin !== "axis" &&
      ref === undefined &&
      !labels &&
      !key.includes(name) &&
      !isNumbering(name),
  );
}

/** Less for a column that is mostly blank or zero or that hardly varies, and least for a flat one. */
function interestOf(column: Column, rowCount: number): number {
  const filled = column.values.numbers.reduce((count, number) => count + (number ? 1 : 0), 0);
  const variety = Math.min(countValues(column), FEWEST_TO_FIT) / Math.min(rowCount, FEWEST_TO_FIT);
  // A column that the designer has computed is of interest whatever it is called.
  const relevance = column.origin === "formula" ? 4 : relevanceOf(column.name);
  const isFlat = rowCount > 1 && countValues(column) === 1;
  return relevance * Math.sqrt(filled / rowCount) * variety ** 2 * (isFlat ? 0.01 : 1);
}

/**
 * A table's amounts, the most worth charting first. Of `minDamage` and `maxDamage`, only one is
 * near the top. A sheet's are reversed, as its last columns are its results.
 */
export function byInterest(table: Table): Column[] {
  const { kind, rowCount } = table;
  const filled = amountsOf(table).filter((each) => hasNumbers(each, Math.min(2, rowCount)));
  if (kind !== "table") {
    const isFlat = (column: Column) => Number(countValues(column) < 3);
    const inOrder = kind === "sheet" ? filled.toReversed() : filled;
    return inOrder.sort((one, other) => isFlat(one) - isFlat(other));
  }
  const byScore = (one: { score: number }, other: { score: number }) => other.score - one.score;
  const seen = new Set<string>();
  const isRepeat = ({ name }: Column) =>
    !/\.\d+$/.test(name) && seen.size === seen.add(statNamedBy(name)).size;
  return filled
    .map((column) => ({ column, score: interestOf(column, rowCount) }))
    .sort(byScore)
    .map(({ column, score }) => ({ column, score: isRepeat(column) ? score / 3 : score }))
    .sort(byScore)
    .map(({ column }) => column);
}

/** Whether a few rows dwarf the rest, as bosses do. */
export function hasLongTail(column: Column): boolean {
  const numbers = numbersIn(column).sort();
  return numbers.at(-1)! > LONG_TAIL * numbers[numbers.length >> 1]! && numbers[0]! >= 0;
}

/** Whether about this many rows stand out at the top, and not a crowd that shares a cap. */
export function hasLeaders(column: Column, count: number): boolean {
  const numbers = numbersIn(column).sort().reverse();
  return numbers.length > count * 2 && numbers[count * 2]! < numbers[count - 1]!;
}

/** A column such as `level`, along which a table's other amounts are meant to grow. */
export function progressOf(table: Table): Column | undefined {
  return amountsOf(table).find(
    (column) =>
      PROGRESS.test(column.name.toLowerCase()) &&
      countValues(column) >= FEWEST_TO_FIT &&
      numbersIn(column).length * 2 > table.rowCount,
  );
}

/** The two best amounts that enough rows have both of, for a scatter. A price goes along the bottom. */
export function bestPair(amounts: readonly Column[]): Column[] | undefined {
  const likeliest = amounts
    .filter((column) => countValues(column) >= FEWEST_TO_FIT && relevanceOf(column.name) > 0)
    .slice(0, PAIRED_AMONG);
  const isPrice = ({ name }: Column) => PRICE.test(statNamedBy(name));
  const varied = likeliest.toSorted((one, other) => Number(isPrice(other)) - Number(isPrice(one)));
  const suits = (one: Column, other: Column) =>
    statNamedBy(one.name) !== statNamedBy(other.name) &&
    !(isPrice(one) && isPrice(other)) &&
    one.values.numbers.filter((number, row) => number && other.values.numbers[row]).length >=
      FEWEST_TO_FIT;
  const pair = varied
    .flatMap((later, index) => varied.slice(0, index).map((earlier) => [earlier, later] as const))
    .find(([one, other]) => suits(one, other));
  return pair && [...pair];
}

/**
 * Leaves out the axes that make no difference to these amounts. A class's attack is the same
 * against every enemy, and a line for each enemy would draw one line many times over.
 */
export function axesThatMatter(
  { catalog }: Project,
  table: Table,
  axes: readonly Column[],
  amounts: readonly Column[],
): readonly Column[] {
  const countGroups = (by: readonly Column[]) =>
    groupRows(
      table.name,
      by.map(({ name }) => name),
      catalog,
    ).count;
  return axes.reduceRight((kept, axis) => {
    const rest = kept.filter((other) => other !== axis);
    return rest.length > 0 && countGroups(rest) === countGroups([...rest, ...amounts])
      ? rest
      : kept;
  }, axes);
}
