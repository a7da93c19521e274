import {
  BINARY,
  BUILT_INS,
  compileContextOf,
  findBuiltIn,
  isLeftOut,
  isTest,
  previousRows,
  spread,
  type Term,
  type TermOf,
  unaliased,
  UNARY,
  wholeFrame,
} from "../../formula/index.ts";
import type { Vector } from "../../table/index.ts";
import type { Book, Tab, TabColumn } from "./book.ts";
import {
  blankAsText,
  checkNesting,
  excel,
  type Expression,
  FIRST_ROW,
  fromRowBefore,
  hasTruths,
  isSame,
  itemwise,
  literal,
  NoEquivalent,
  operation,
  SIGNED,
  textAsBlank,
  tight,
} from "./expression.ts";
import { acrossValues, type List, overLists, rowCall } from "./functions.ts";
import { localCriterion, numberFromPoint, textWithPoint } from "./locale.ts";
import { queryCall } from "./lookups.ts";
import { cellAlong, cellAt, columnIndex, ownRow, rangeOf } from "./references.ts";

/** Where a term stands. */
interface Scope {
  readonly book: Book;
  /** The worksheet that the formula is written on. */
  readonly ownTab: Tab;
  /** Names the column that is being written. */
  readonly purpose: string;
  /** Whether a whole column means its cell in the same row, as it does in a step's own column. */
  readonly isStep: boolean;
  /** Whether it is part of a column argument. */
  readonly isInList?: boolean;
  /** Whether its value is, or ends, a criterion, whose numbers the spreadsheet must spell itself. */
  readonly isCriterion?: boolean;
  /** Inside a named formula: its arguments, which stand where it was called. */
  readonly caller?: { readonly inputs: readonly Term[]; readonly scope: Scope };
  /** Set for a column that reads itself in other rows: whether a term leads back to it. */
  readonly readsCircle?: ((term: Term) => boolean) | undefined;
  /** Told why a part is there as plain values. */
  readonly onValues: (cause: string) => void;
}

const nameIn = (operators: object, apply: object) =>
  Object.entries(operators).find(([, known]) => known === apply)?.[0];

const builtInOf = (definition: object) => BUILT_INS.find((builtIn) => builtIn === definition);

/** A resolved formula as Excel's, with named formulas written out. Throws `NoEquivalent`. */
function translate(term: Term, scope: Scope): Expression {
  if (term.range?.lengths) throw new NoEquivalent("Excel has no SPLIT");
  if (term.range && scope.readsCircle?.(term))
    throw new NoEquivalent("Excel would take a range that holds its own result for a circle");
  if (!term.range || scope.isStep) return translateParts(term, scope);
  // A computed column is given cells of its own where it can be, which any function will take.
  const whole = unaliased(term);
  if (whole.kind === "cell" || whole.varies || !whole.range) return translateParts(whole, scope);
  return stepRange(whole, scope.book.tab(whole.range.table), scope);
}

function translateParts(term: Term, scope: Scope): Expression {
  switch (term.kind) {
    case "constant":
      return inCriterion(literal(term.value), scope);
    case "row": {
      const firstCell = cellAt(ownRow(scope.ownTab), 0, scope.ownTab);
      return operation(excel`ROW(${firstCell})`, "-", literal(FIRST_ROW));
    }
    case "parameter":
      return passedIn(term.position, scope, translate);
    case "alias":
      return translate(term.inner, scope);
    case "cell":
      return inCriterion(cell(term, term.at, scope), scope);
    case "call": {
      const caller = { inputs: term.inputs, scope };
      return translate(term.body, { ...scope, isInList: false, caller });
    }
    case "apply":
      return applied(term, scope);
    case "aggregate": {
      const builtIn = builtInOf(term.aggregate)!;
      const isInList = term.args.some((arg) => arg.range);
      const inside = { ...scope, isCriterion: false };
      const lists = term.args
        .map((arg) => listOf(arg, isInList ? { ...inside, isInList } : inside))
        .map((list, position) =>
          builtIn.category === "Text"
            ? { ...list, all: asText(term.args[position]!, list.all, scope) }
            : list,
        );
      if (isInList) return overLists(builtIn, lists);
      const values = lists.map(({ all }) => all);
      return acrossValues(builtIn.name, values);
    }
    case "query": {
      if (!builtInOf(term.query) && !term.query.isWeighted)
        throw new NoEquivalent("it indexes an array");
      if (term.query.isWeighted) throw new NoEquivalent("it weights outcomes by their probability");
      const args = term.args.map((arg, position) => {
        const role = term.query.role(position, term.args.length);
        const inside = { ...scope, isCriterion: role === "criterion" };
        if (role === "column") return listOf(arg, { ...inside, isInList: true });
        return { all: argument(arg, inside), filters: [] };
      });
      return inCriterion(queryCall(builtInOf(term.query)!, term, args), scope);
    }
    case "previous": {
      if (term.range) throw new NoEquivalent("Excel cannot take PREVIOUS in each row of a column");
      const [inner, first] = term.args.map((arg) => argument(arg, scope));
      return fromRowBefore(previousRows(term.table, scope.book.project.catalog), inner!, first!);
    }
    case "stored":
      throw new NoEquivalent("Excel has no EVALUATE");
    case "unknown":
      throw new NoEquivalent("it has an error");
  }
}

const inCriterion = (value: Expression, { isCriterion }: Scope) =>
  isCriterion ? localCriterion(value) : value;

/** An argument of the named formula. An array formula runs over only one table's rows at a time. */
function passedIn(position: number, scope: Scope, write: typeof translate) {
  const { caller, isInList, isCriterion = false } = scope;
  const given = write(caller!.inputs[position]!, { ...caller!.scope, isCriterion });
  if (given.isMany && isInList)
    throw new NoEquivalent("Excel cannot go through a column for each row of another");
  return given;
}

/** A part that Excel cannot compute becomes a column of values, and the rest stays live. */
function argument(term: Term, scope: Scope): Expression {
  try {
    return textAsBlank(translate(term, scope));
  } catch (error) {
    if (!(error instanceof NoEquivalent) || scope.caller || term.range) throw error;
    scope.onValues(error.message);
    const { ownTab, book } = scope;
    const step = addStep(ownTab, { values: valuesFor(term, ownTab, book) }, scope);
    return cellAt(ownRow(ownTab), step, ownTab);
  }
}

/** Functions whose result is, or ends in, one of their arguments. */
const PASSES_ON = /^(CONCATENATE|IF|IFS|IFERROR|IFNA|SWITCH|CHOOSE)$/;

/** The arguments of functions of text that are counts and positions, or are read some other way. */
const NOT_TEXT = /number|format|count|start|occurrence|times/;

/** A value that is about to be joined or read as text. */
function asText(term: Term, value: Expression, { isCriterion }: Scope): Expression {
  if (isCriterion) return value;
  // LibreOffice would join a test as 1 or 0.
  const word = () => excel`IF(${value},"TRUE","FALSE")`;
  if (isTest(term)) return itemwise(word(), value);
  if (hasTruths(value))
    return itemwise(excel`IF(ISLOGICAL(${value}),${word()},${textWithPoint(value)})`, value);
  const inner = unaliased(term);
  const isJoin = inner.kind === "apply" && nameIn(BINARY, inner.apply) === "&";
  return isJoin ? value : textWithPoint(value);
}

function applied(term: TermOf<"apply">, scope: Scope): Expression {
  const binary = nameIn(BINARY, term.apply);
  const unary = nameIn(UNARY, term.apply);
  const builtIn = builtInOf(term.apply);
  const isPassedOn = binary === "&" || PASSES_ON.test(builtIn?.name ?? "");
  const inside = isPassedOn ? scope : { ...scope, isCriterion: false };
  const isArithmetic =
    /^[-+*/^%]$/.test(binary ?? unary ?? "") || /^(Maths|Rounding)$/.test(builtIn?.category ?? "");
  const args = term.args.map((arg, position) => {
    const value = argument(arg, inside);
    const isText =
      builtIn?.category === "Text" && !NOT_TEXT.test(builtIn.parameters[position] ?? "");
    if (binary === "&" || isText) return asText(arg, value, inside);
    return isArithmetic ? numberFromPoint(value) : value;
  });
  const first = args[0]!;
  if (binary) return operation(first, binary, args[1]!);
  if (unary === "+") return first;
  if (unary) {
    const signed = unary === "%" ? excel`${tight(first)}%` : excel`-${tight(first)}`;
    return itemwise({ ...signed, binding: SIGNED }, first);
  }
  // An argument that was left out is empty text to a function of text, and otherwise 0.
  const orGap = (arg: Expression, at: number) => (isLeftOut(term.args[at]!) ? excel`` : arg);
  if (builtIn) return rowCall(builtIn, builtIn.category === "Text" ? args.map(orGap) : args);
  if (args.length > 1 && term.node.kind === "call")
    return acrossValues(findBuiltIn(term.node.callee.name)!.name, args);
  // What is left is an aggregate's conversion of an argument, by which a test counts as 1 or 0.
  return isTest(term.args[0]!) ? operation(first, "*", literal(1)) : first;
}

function cell(term: TermOf<"cell">, at: Term, scope: Scope): Expression {
  const start = unaliased(at);
  const { book, ownTab } = scope;
  if (start.kind === "parameter")
    return passedIn(start.position, scope, (row, outer) => cell(term, row, outer));
  if (!start.range || scope.isStep) {
    const isInCircle = scope.readsCircle?.({ ...term, at: start, path: term.path.slice(1) });
    return cellAlong(term.path, ownTab, book, isInCircle);
  }
  const tab = book.tab(start.range.table);
  const [only, ...others] = term.path;
  if (others.length === 0) return rangeOf(tab, columnIndex(tab, only!.column));
  return stepRange({ ...term, at: start, range: start.range }, tab, scope);
}

function listOf(term: Term, scope: Scope): List {
  if (!term.range) return { all: argument(term, scope), filters: [] };
  const inside = { ...scope, isStep: false };
  const filters = term.range.filters.map((condition) => translate(condition, inside));
  return { all: translate(term, inside), filters };
}

function stepRange(term: Term, tab: Tab, scope: Scope): Expression {
  const { book, purpose, onValues } = scope;
  const values = valuesFor(term, tab, book);
  const asStep = { book, ownTab: tab, purpose, isStep: true, onValues };
  const formula = formulaOrNone(term, values, asStep);
  const known = tab.columns.findIndex(
    (column) => formula && column.formula && isSame(column.formula, formula),
  );
  return rangeOf(tab, known >= 0 ? known : addStep(tab, { values, formula }, scope));
}

function valuesFor(term: Term, { table: { rowCount } }: Tab, book: Book): Vector {
  const compiler = compileContextOf(book.project.catalog);
  return spread(compiler.compile(term, compiler)(wholeFrame(rowCount)), rowCount);
}

function addStep(tab: Tab, step: Omit<TabColumn, "name">, { purpose }: Scope): number {
  return tab.columns.push({ name: `step of ${purpose}`, ...step }) - 1;
}

/** A column's formula, given its results. Undefined, and `onValues` is told why, if it has none. */
export function formulaOrNone(term: Term, values: Vector, scope: Scope) {
  try {
    const formula = blankAsText(translate(term, scope), values);
    checkNesting(formula);
    return formula;
  } catch (error) {
    if (!(error instanceof NoEquivalent)) throw error;
    scope.onValues(error.message);
    return undefined;
  }
}
