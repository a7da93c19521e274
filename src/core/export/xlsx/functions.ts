import type { BuiltIn } from "../../formula/index.ts";
import {
  asArray,
  call,
  excel,
  type Expression,
  fixedText,
  hasBlanks,
  hasTruths,
  itemwise,
  joined,
  literal,
  NoEquivalent,
  operation,
  tight,
} from "./expression.ts";
import { formatted, numberValue } from "./locale.ts";

/** Functions since Excel 2007 are stored with a prefix. Where one has an older name, that is used. */
const NEWER = /^(IFS|SWITCH|XOR|IFNA|MINIFS|MAXIFS|CONCAT|TEXTJOIN|HYPGEOM\.DIST)$/;
const OLDER_NAMES: Partial<Record<string, string>> = {
  "STDEV.P": "STDEVP",
  "VAR.P": "VARP",
  "BINOM.DIST": "BINOMDIST",
  "BINOM.INV": "CRITBINOM",
  "POISSON.DIST": "POISSON",
  "NORM.DIST": "NORMDIST",
  "NORM.INV": "NORMINV",
};
const storedName = (name: string) => OLDER_NAMES[name] ?? name.replace(NEWER, "_xlfn.$1");

/** Second arguments that Excel insists on. */
const DEFAULTS = new Map(
  Object.entries({ ROUND: 0, ROUNDUP: 0, ROUNDDOWN: 0, CEILING: 1, FLOOR: 1 }),
);

const SKIPS_BLANKS = new Set(["MIN", "MAX", "PRODUCT", "AVERAGE", "AND"]);

/** A call of the function of the same name. */
export function sameCall({ name, isOurs }: BuiltIn, args: readonly Expression[]): Expression {
  if (isOurs) throw new NoEquivalent(`Excel has no ${name}`);
  return call(storedName(name), args);
}

/** MIN and MAX would skip a blank cell. */
const asNumber = (value: Expression) =>
  value.mayHoldBlanks || hasBlanks(value) ? operation(value, "+", literal(0)) : value;

/** A function of one row's values. Those that Excel lacks are written out. */
export function rowCall(builtIn: BuiltIn, args: readonly Expression[]): Expression {
  const [first, second, third] = [args[0]!, args[1]!, args[2]!];
  switch (builtIn.name) {
    case "CLAMP": {
      const raised = acrossValues("MAX", [asNumber(second), asNumber(first)]);
      return acrossValues("MIN", [asNumber(third), raised]);
    }
    case "LERP":
      return operation(first, "+", operation(operation(second, "-", first), "*", third));
    case "UNLERP":
      return operation(operation(third, "-", first), "/", operation(second, "-", first));
    case "TEXT":
      return formatted(first, second);
    case "VALUE":
      return numberValue(first);
    case "MROUND":
    case "QUOTIENT":
    case "ISEVEN":
    case "ISODD": {
      // Excel refuses these a range, TRUE or FALSE, but takes the numbers computed from them.
      const numbers = args.map((arg) =>
        typeof arg.constant === "number" ? arg : operation(literal(0), "+", arg),
      );
      return itemwise(sameCall(builtIn, numbers), ...args);
    }
    default: {
      const fallback = args.length === 1 ? DEFAULTS.get(builtIn.name) : undefined;
      const all = fallback === undefined ? args : [first, literal(fallback)];
      const toWhole = builtIn.name === "ROUND" && fixedText(all[1]!) === "0";
      // 25 × 1.14 comes out just short of 28.5. Excel forgives that, and LibreOffice does not.
      const steadied = toWhole && !first.column ? all.with(0, excel`ROUND(${first},10)`) : all;
      return itemwise(sameCall(builtIn, steadied), ...args);
    }
  }
}

/**
 * An aggregate of single values. Where those stand for each row of a column, as in a named formula
 * that was passed one, Excel's own function would take in all the rows at once.
 */
export function acrossValues(name: string, args: readonly Expression[]): Expression {
  if (!args.some(({ isMany }) => isMany)) return call(storedName(name), args);
  // The operators below would take a blank for 0, where the function skips it.
  if (SKIPS_BLANKS.has(name) && args.some((arg) => arg.mayHoldBlanks || hasBlanks(arg)))
    throw new NoEquivalent(`Excel cannot take ${name} for each row of a column with blanks`);
  const oneIfTrue = (arg: Expression) => itemwise(excel`IF(${arg},1,0)`, arg);
  const count = () => joined("+", args.map(oneIfTrue));
  switch (name) {
    case "MIN":
    case "MAX":
      return args.reduce((left, right) => {
        const wins = operation(left, name === "MIN" ? "<" : ">", right);
        return itemwise(excel`IF(${wins},${left},${right})`, wins);
      });
    case "SUM":
      return joined("+", args);
    case "PRODUCT":
      return joined("*", args);
    case "AVERAGE":
      return operation(joined("+", args), "/", literal(args.length));
    case "AND":
      return operation(count(), "=", literal(args.length));
    case "OR":
      return operation(count(), ">", literal(0));
    case "XOR":
      return operation(itemwise(excel`MOD(${count()},2)`, ...args), "=", literal(1));
    default:
      throw new NoEquivalent(`Excel cannot take ${name} for each row of a column`);
  }
}

/** A column argument: all its rows, and the conditions of any `FILTER`, innermost first. */
export interface List {
  readonly all: Expression;
  readonly filters: readonly Expression[];
}

/** The list with `filler` in the rows that it leaves out. Aggregates skip the default. */
export function masked({ all, filters }: List, filler = '""'): Expression {
  if (filters.length === 0) return all;
  const kept = hasBlanks(all) ? excel`IF(${all}="",${filler},${all})` : all;
  const guarded = filters.reduceRight((inner, test) => excel`IF(${test},${inner},${filler})`, kept);
  return { ...itemwise(guarded, all), column: undefined };
}

/** A list as cells side by side, which some functions insist on. */
export function plainRange(name: string, { all, filters }: List): Expression {
  if (all.column && filters.length === 0) return all;
  throw new NoEquivalent(`Excel's ${name} takes only a plain column`);
}

/** An aggregate with at least one column among its arguments. */
export function overLists(builtIn: BuiltIn, lists: readonly List[]): Expression {
  const { name } = builtIn;
  const takesNumbers =
    /^(Totals|Statistics)$/.test(builtIn.category) && !/^(COUNT.+|ROWS)$/.test(name);
  if (takesNumbers && lists.some(({ all }) => hasTruths(all)))
    throw new NoEquivalent(`spreadsheets differ on whether ${name} counts TRUE and FALSE`);
  const total = (test: (item: Expression) => Expression) => {
    const counts = lists.map(({ all, filters }) => {
      const ones = itemwise(excel`IF(${test(all)},1,0)`, all);
      return excel`SUM(${masked({ all: ones, filters }, "0")})`;
    });
    return joined("+", counts);
  };
  const isPlain = lists.every(
    ({ all, filters }) => all.column && !all.emptyCell && filters.length === 0,
  );
  // No range is empty, so a table with no rows is given one blank cell.
  if (/^(ROWS|COUNTBLANK)$/.test(name) && lists[0]!.all.column?.numbers.length === 0)
    return literal(0);
  if (name === "COUNTUNIQUE" && lists.length === 1) {
    const range = plainRange("COUNTIF", lists[0]!);
    return asArray(excel`ROUND(SUM((${range}<>"")/COUNTIF(${range},${range}&"")),0)`);
  }
  if (!isPlain && name === "ROWS") return total((item) => excel`ISERROR(${item})+1`);
  if (!isPlain && name === "COUNTA") return total((item) => excel`IFERROR(${tight(item)}<>"",1)`);
  if (!isPlain && name === "COUNTBLANK")
    return total((item) => excel`IFERROR(${tight(item)}="",0)`);
  // The rows left out would be joined as blanks.
  const isFiltered = lists.some(({ filters }) => filters.length > 0);
  if (name === "TEXTJOIN" && isFiltered && fixedText(lists[1]!.all) !== "TRUE")
    throw new NoEquivalent("Excel's TEXTJOIN cannot keep blanks and leave out other rows");
  const args = lists.map((list) => masked(list));
  return sameCall(builtIn, args);
}
