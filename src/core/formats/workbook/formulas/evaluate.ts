import {
  BINARY,
  bounded,
  findBuiltIn,
  FormulaError,
  isError,
  type SyntaxNode,
  takes,
  toNumber,
  UNARY,
} from "../../../formula/index.ts";
import { type Value, valueAt, type Vector } from "../../../table/index.ts";
import type { Book, Formula } from "../book/index.ts";
import { binderOf } from "./bind.ts";
import { aggregated, applied, type Call, queried } from "./built-ins.ts";
import type { CellValues } from "./cell-values.ts";
import {
  isRange,
  isSingle,
  type Operand,
  partOf,
  single,
  sizeOf,
  TOO_MANY_CELLS,
  Uncomputable,
  UNREAD_SYNTAX,
} from "./operand.ts";
import { RANGE_FUNCTIONS } from "./range-functions.ts";

/** What a part of a formula is computed within. */
interface Scope {
  /** Ranges are computed on cell by cell. Otherwise each stands for its cell in line with the formula. */
  readonly isArray: boolean;
  /** Those of LET. */
  readonly locals: ReadonlyMap<string, Operand>;
}

/** Excel computes their arguments as arrays even in an ordinary formula. */
const TAKES_ARRAYS = /^(SUMPRODUCT|LOOKUP|XLOOKUP|XMATCH)$/;

/**
 * A cell's formula, by the operators and functions of our own formulas. What is added here is what
 * only a spreadsheet has: references, and ranges of several columns. Throws `Uncomputable`.
 */
export function evaluate(book: Book, formula: Formula, cells: CellValues): Value {
  const { tree, operands } = binderOf(book)(formula);
  if (typeof tree === "string") throw new Uncomputable(tree);
  const matrixOf = (operand: Operand) => (isRange(operand) ? cells.read(operand) : operand);

  /** Excel's implicit intersection. */
  function inLine(operand: Operand): Operand {
    if (!isRange(operand) || isSingle(operand)) return operand;
    const { height, width } = sizeOf(operand);
    const [down, across] = [
      height > 1 ? formula.row - operand.top : 0,
      width > 1 ? formula.column - operand.left : 0,
    ];
    if (down < 0 || down >= height || across < 0 || across >= width)
      throw new Uncomputable("it has a range where one value belongs");
    return partOf(operand, down, across, 1, 1);
  }

  function callOf(name: string, args: readonly SyntaxNode[], scope: Scope): Call {
    const inner = TAKES_ARRAYS.test(name) ? { ...scope, isArray: true } : scope;
    const known: Operand[] = [];
    const operand = (at: number) => (known[at] ??= compute(args[at]!, inner));
    const matrix = (at: number) => matrixOf(scope.isArray ? operand(at) : inLine(operand(at)));
    const value = (at: number, fallback: Value = null) =>
      at < args.length ? onlyValue(matrix(at)) : fallback;
    return {
      book,
      name,
      cell: formula,
      count: args.length,
      operand,
      matrix,
      value,
      number: (at, fallback) => toNumber(value(at) ?? fallback ?? 0),
      spend: (count) => cells.spend(count),
      list: (each) => matrixOf(each).values,
    };
  }

  function compute(node: SyntaxNode, scope: Scope): Operand {
    switch (node.kind) {
      case "literal":
        return single(node.value);
      case "parentheses":
        return compute(node.inner, scope);
      case "name":
        return operands[Number(nameOf(node))] ?? scope.locals.get(nameOf(node)) ?? unread();
      case "unary":
        return applied(UNARY[node.operator], callOf(node.operator, [node.operand], scope));
      case "binary":
        return applied(
          BINARY[node.operator],
          callOf(node.operator, [node.left, node.right], scope),
        );
      case "call":
        return called(node.callee.name.toUpperCase(), node.args, scope);
      default:
        return unread();
    }
  }

  function called(name: string, args: readonly SyntaxNode[], scope: Scope): Operand {
    if (name === "LET" && args.length % 2 === 1) {
      const locals = new Map(scope.locals);
      for (let at = 0; at + 1 < args.length; at += 2)
        locals.set(nameOf(args[at]!), compute(args[at + 1]!, { ...scope, locals }));
      return compute(args.at(-1)!, { ...scope, locals });
    }
    const call = callOf(name, args, scope);
    const own = RANGE_FUNCTIONS.get(name);
    const result = own && args.length >= own.least ? own.run(call) : undefined;
    if (result) return isError(result) ? single(result) : result;
    const builtIn = findBuiltIn(name);
    if (builtIn && !builtIn.isOurs && takes(builtIn, args.length)) {
      if (builtIn.kind === "row") return applied(builtIn, call, builtIn.category);
      if (builtIn.kind === "aggregate") return single(aggregated(builtIn, call));
      if (builtIn.kind === "query") return single(queried(builtIn, call));
    }
    throw new Uncomputable(
      own ? `of how it uses ${name}` : `the workbench does not compute ${name}`,
    );
  }

  try {
    const isArray = formula.kind === "array";
    const result = compute(tree, { isArray, locals: new Map() });
    return bounded(onlyValue(matrixOf(isArray ? result : inLine(result))) ?? 0);
  } catch (error) {
    throw error instanceof FormulaError ? new Uncomputable(TOO_MANY_CELLS) : error;
  }
}

function onlyValue({ values }: { values: Vector }): Value {
  if (values.numbers.length !== 1)
    throw new Uncomputable("it has several values where one belongs");
  return valueAt(values, 0);
}

function nameOf(node: SyntaxNode): string {
  return node.kind === "name"
    ? node.path.map(({ name }) => name.toLowerCase()).join("!")
    : unread();
}

function unread(): never {
  throw new Uncomputable(UNREAD_SYNTAX);
}
