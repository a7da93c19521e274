import { memoize, type NamedFormula } from "../../table/index.ts";
import { countOf } from "../../text/index.ts";
import { LIST_ITEM } from "../functions/index.ts";
import { type CallNode, FormulaError, orFormulaError, parseFormula } from "../syntax/index.ts";
import { drawsAfter } from "./resolve-dice.ts";
import { rowNamedBy, rowOf } from "./resolve-name.ts";
import { mention, refuse, type Scope, sharedRange } from "./scope.ts";
import { makeTerm, type Term, unaliased } from "./term.ts";

const treeOf = memoize(({ source }: NamedFormula) => orFormulaError(() => parseFormula(source)));

/** A cycle's message names its whole path already, so callers pass it on as it is. */
const CYCLE = "these formulas go round in a circle: ";

/** Writes out a named formula. Given columns, it is computed for each of their rows. */
export function resolveNamed(formula: NamedFormula, node: CallNode, scope: Scope): Term {
  const { name, parameters } = formula;
  mention(scope, { kind: "formula", name }, node.callee);
  const given = node.args.map((arg) => scope.resolve(arg, scope));
  if (given.length !== parameters.length) {
    const wanted = countOf(parameters.length, "argument");
    const message = `${name}(${parameters.join(", ")}) takes ${wanted}, not ${given.length}.`;
    return refuse(scope, node, message);
  }
  const seen = scope.callers.findIndex((caller) => caller.name === name);
  if (seen >= 0) {
    const path = [...scope.callers.slice(seen), formula].map((caller) => caller.name);
    return refuse(scope, node, `${CYCLE}${path.join(" → ")}.`, node.callee);
  }

  const passed = given.map((arg, position) => pass(arg, position, scope));
  const tree = treeOf(formula);
  const errors = tree instanceof FormulaError ? [tree] : [];
  const { dice } = scope;
  const draws: Term[] = [];
  const passesDraws = typeof dice === "function" && !given.some((arg) => arg.range);
  const inner: Scope = {
    ...scope,
    source: formula.source,
    shape: undefined,
    by: undefined,
    locals: passed.map(({ inside }, position) => ({ name: parameters[position]!, term: inside })),
    callers: [...scope.callers, formula],
    isInList: false,
    dice: passesDraws
      ? drawsAfter(given.length, (call) => draws.push(dice(call)))
      : dice && "mapped",
    errors,
  };
  const body = tree instanceof FormulaError ? undefined : single(scope.resolve(tree, inner), inner);
  if (!body || errors.length > 0) {
    const { message } = errors[0]!;
    return refuse(
      scope,
      node,
      message.startsWith(CYCLE) ? message : `in ${name}: ${message}`,
      node.callee,
    );
  }
  const inputs = [...passed.map(({ outside }) => outside), ...draws];
  const detail = { kind: "call", formula, args: given, inputs, body } as const;
  return makeTerm(detail, node, [...given, ...draws], sharedRange(given, scope));
}

/** A key or a reference is passed as its row, so that the formula can read that row's cells. */
export function pass(arg: Term, position: number, scope: Scope): { outside: Term; inside: Term } {
  const parameter = makeTerm({ kind: "parameter", position, argument: arg }, arg.node);
  const cell = unaliased(arg);
  if (cell.kind === "unknown") return { outside: arg, inside: cell };
  if (cell.kind !== "cell" || !rowNamedBy(cell.path.at(-1)!, scope.catalog)) {
    return { outside: arg, inside: parameter };
  }
  const inside = makeTerm({ kind: "cell", at: parameter, path: cell.path }, arg.node, [parameter]);
  return { outside: rowOf(arg)!, inside };
}

/** Refuses a result that is still a whole column. */
export function single(term: Term, scope: Scope): Term {
  if (!term.range) return term;
  const { node } = widest(term);
  const text = scope.source.slice(node.start, node.end);
  const what = term.range.lengths
    ? "is a list"
    : term.range.isGroup
      ? "has a value for each row of the group"
      : "is a whole column";
  const suggestion = `AVERAGE(${text})`;
  const message = `${text} ${what}. Put it in an aggregate or a lookup, such as ${suggestion}.`;
  return refuse(scope, node, message, node, suggestion);
}

/** The largest part that has many values only because all of its own parts with names do. */
function widest(term: Term): Term {
  if (term.kind !== "apply" || term.apply === LIST_ITEM) return term;
  const isMixed = term.args.some((arg) => !arg.range && arg.kind !== "constant");
  return isMixed ? widest(term.args.find((arg) => arg.range)!) : term;
}
