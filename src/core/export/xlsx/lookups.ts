import {
  type BuiltIn,
  EXACT,
  isError,
  isLeftOut,
  NEXT_LARGER,
  NEXT_SMALLER,
  type TermOf,
  unaliased,
  WILDCARD,
} from "../../formula/index.ts";
import { readNumber } from "../../text/index.ts";
import {
  asArray,
  excel,
  type Expression,
  FIRST_ROW,
  fixedText,
  hasBlanks,
  itemwise,
  literal,
  NoEquivalent,
  operation,
  textsOf,
  tight,
} from "./expression.ts";
import { type List, masked, plainRange, sameCall } from "./functions.ts";
import { numberValue, textWithPoint } from "./locale.ts";

/** These read their columns as cells, and not as arrays. */
const NEEDS_CELLS = /IFS?$|^RANK$/;

/**
 * A function that reads columns side by side. `args` has each argument, a single value too, as a
 * list. Lookups become INDEX and MATCH, which every spreadsheet has; XLOOKUP needs Excel 2021.
 */
export function queryCall(builtIn: BuiltIn, term: TermOf<"query">, args: readonly List[]) {
  const { name } = builtIn;
  const roleAt = (position: number) => term.query.role(position, args.length);
  const values = args.filter((_, position) => roleAt(position) !== "column").map(({ all }) => all);
  const isLookup = builtIn.category === "Lookups" && name !== "INDEX";
  const matched = NEEDS_CELLS.test(name) ? args : args.slice(0, isLookup ? 2 : 0);
  for (const { all } of matched) {
    if (textsOf(all).some((text) => text !== text.trim()))
      throw new NoEquivalent(`Excel's ${name} would not ignore the spaces around a text`);
    if (all.isMany && all.column?.others?.some(isError))
      throw new NoEquivalent(`Excel's ${name} would skip the rows that hold errors`);
  }
  if (NEEDS_CELLS.test(name)) {
    const given = args.map((arg, position) => {
      if (roleAt(position) === "column") return plainRange(name, arg);
      // A blank cell as a criterion would match zeros.
      const isBlankCriterion = roleAt(position) === "criterion" && hasBlanks(arg.all);
      return isBlankCriterion ? operation(arg.all, "&", literal("")) : arg.all;
    });
    return itemwise(sameCall(builtIn, given), ...values);
  }
  if (values.some(({ isMany }) => isMany))
    throw new NoEquivalent(`Excel cannot take ${name} for each row of a column`);
  const filters = args.reduce<List["filters"]>(
    (longest, arg) => (arg.filters.length > longest.length ? arg.filters : longest),
    [],
  );
  const lists = args.map((arg) => (arg.all.isMany ? { ...arg, filters } : arg));
  const withFiller = (list: List) => masked(list, name === "SUMPRODUCT" ? "0" : undefined);
  return lookup(name, term, lists) ?? sameCall(builtIn, lists.map(withFiller));
}

function lookup(name: string, term: TermOf<"query">, args: readonly List[]) {
  const [sought, keys, results] = [args[0]!, args[1]!, args[2]!];
  const isGiven = (position: number) => position < args.length && !isLeftOut(term.args[position]!);
  const setting = (position: number, usual: number): number => {
    if (!isGiven(position)) return usual;
    const number = readNumber(fixedText(args[position]!.all));
    if (number !== undefined && !unaliased(term.args[position]!).varies) return number;
    throw new NoEquivalent(`its ${name} computes how to match`);
  };
  const unfiltered = (list: List) => {
    if (list.filters.length === 0) return list;
    throw new NoEquivalent(`${name} would count the rows that FILTER leaves out`);
  };
  switch (name) {
    case "XLOOKUP": {
      const found = positionOf(sought.all, keys, setting(4, EXACT), setting(5, 1) === -1);
      const result = cellOf(results, found);
      return isGiven(3) ? excel`IF(ISNA(${found}),${args[3]!.all},${result})` : result;
    }
    case "LOOKUP":
      return cellOf(results, positionOf(sought.all, keys, NEXT_SMALLER, true));
    case "XMATCH":
      return positionOf(sought.all, unfiltered(keys), setting(2, EXACT), setting(3, 1) === -1);
    case "MATCH": {
      const type = Math.sign(setting(2, 1));
      return positionOf(sought.all, unfiltered(keys), type === 0 ? WILDCARD : -type, type !== 0);
    }
    case "INDEX":
      // Position 0 would be the whole column in Excel.
      return excel`IF(${tight(keys.all)}<1,#REF!,${cellOf(unfiltered(sought), keys.all)})`;
    case "INTERPOLATE":
      return interpolation(sought.all, keys, results);
    default:
      return undefined;
  }
}

function cellOf({ all }: List, position: Expression): Expression {
  return { ...excel`INDEX(${all},${position})`, column: all.column, emptyCell: all.emptyCell };
}

/** The key's row from 1, or #N/A. Unlike MATCH's own near matches, these need no sorted keys. */
function positionOf(given: Expression, list: List, match: number, fromEnd: boolean): Expression {
  const keys = masked(list);
  const texts = textsOf(list.all);
  const orMissing = (found: Expression) => asArray(excel`IFERROR(${found},NA())`);
  let key = given;
  // The workbench takes "3" for 3.
  if (texts.some((text) => readNumber(text) !== undefined))
    key = operation(textWithPoint(key), "&", literal(""));
  else if (list.all.column && texts.length === 0 && textsOf(given).length > 0)
    key = excel`IFERROR(${numberValue(key)},${key})`;

  if (Math.abs(match) === 1) {
    if (texts.length > 0)
      throw new NoEquivalent("Excel finds the nearest text only in sorted keys");
    const [pick, test] = match === NEXT_LARGER ? ["SMALL", ">="] : ["LARGE", "<="];
    const near = excel`IF(ISNUMBER(${keys}),IF(${operation(keys, test, key)},${keys},""),"")`;
    key = excel`${pick}(${near},1)`;
    if (!fromEnd) return orMissing(excel`MATCH(${key},${keys},0)`);
  }
  if (fromEnd) {
    if (match === WILDCARD) throw new NoEquivalent("Excel matches wildcards only from the top");
    const rows = excel`ROW(${plainRange("ROW", { ...list, filters: [] })})-${FIRST_ROW - 1}`;
    const isKey = excel`(${operation(keys, "=", key)})*(${tight(keys)}<>"")`;
    return orMissing(excel`LARGE(IF(${isKey},${rows},""),1)`);
  }
  if (match === EXACT && texts.length > 0 && mayHaveWildcards(given, texts))
    return asArray(excel`MATCH(1,(${operation(keys, "=", key)})*1,0)`);
  return excel`MATCH(${key},${keys},0)`;
}

function mayHaveWildcards(key: Expression, texts: readonly string[]): boolean {
  const written = key.pieces.filter((piece) => typeof piece === "string");
  return [...texts, ...textsOf(key), ...written].some((text) => /[*?~]/.test(text));
}

function interpolation(at: Expression, xs: List, ys: List): Expression {
  const filters = hasBlanks(ys.all) ? [excel`ISNUMBER(${ys.all})`] : [];
  const points = { all: xs.all, filters: [...xs.filters, ...filters] };
  const before = positionOf(at, points, NEXT_SMALLER, true);
  const after = positionOf(at, points, NEXT_LARGER, false);
  const [from, to] = [cellOf(points, before), cellOf(points, after)];
  const [low, high] = [cellOf(ys, before), cellOf(ys, after)];
  const between = excel`${low}+(${high}-${low})*(${tight(at)}-${from})/(${to}-${from})`;
  const isOnPoint = excel`IF(ISNA(${after}),TRUE,${from}=${tight(at)})`;
  return excel`IF(ISNA(${before}),${high},IF(${isOnPoint},${low},${between}))`;
}
