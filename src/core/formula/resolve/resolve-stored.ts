import { LRUCache } from "lru-cache";
import { ErrorValue } from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { parseStored } from "../c-like/index.ts";
import {
  type CallNode,
  FormulaError,
  LIMITS,
  orFormulaError,
  type SyntaxNode,
} from "../syntax/index.ts";
import { quote } from "../values/index.ts";
import { type PossibleValue, possibleValues } from "./possible-values.ts";
import { drawsAfter } from "./resolve-dice.ts";
import { rowNamedBy } from "./resolve-name.ts";
import { pass, single } from "./resolve-named.ts";
import { type NameMention, refuse, type Scope, sharedRange, STORED_TEXT } from "./scope.ts";
import { makeTerm, type Term, unaliased } from "./term.ts";

const UNKNOWN_TEXTS =
  "EVALUATE cannot tell which texts this could be. Name the cell that holds the formula, or look it up.";

const trees = new LRUCache<string, SyntaxNode | FormulaError>({
  max: 20_000,
  memoMethod: (text) => orFormulaError(() => parseStored(text)),
});

/**
 * `EVALUATE`. Each text that it could be given is written out like a named formula, so that all
 * that the texts read is known before any row is computed.
 */
export function resolveStored(node: CallNode, scope: Scope): Term {
  const { catalog, findings } = scope;
  const [text, ...pairs] = node.args;
  const source = scope.resolve(text!, scope);
  const given = pairs.flatMap((arg, at) => (at % 2 === 1 ? [scope.resolve(arg, scope)] : []));
  const names: string[] = [];
  for (const name of pairs.filter((_, at) => at % 2 === 0)) {
    if (name.kind !== "literal" || typeof name.value !== "string")
      return refuse(scope, node, 'EVALUATE needs a name in quotes here, such as "a".', name);
    names.push(nameOfPath(name.value));
  }
  if (scope.callers.includes(STORED_TEXT))
    return refuse(scope, node, "a formula that EVALUATE computes cannot call EVALUATE.");
  const possible = possibleValues(source, catalog);
  if (!possible) return refuse(scope, node, UNKNOWN_TEXTS, text);

  const passed = given.map((arg, position) => pass(arg, position, scope));
  const locals = passed.map(({ inside }, position) => ({ name: names[position]!, term: inside }));
  const { dice } = scope;
  const draws: Term[] = [];
  const isMapped = [source, ...given].some((arg) => arg.range);
  /** A row has only one text, so the first roll of every text takes the same draw, and so on. */
  const diceOfText = (): Scope["dice"] => {
    if (typeof dice !== "function" || isMapped) return dice && "mapped";
    let rolls = 0;
    return drawsAfter(given.length, () => void (draws[rolls++] ??= dice(node)));
  };
  const bodies = new Map<string, Term | ErrorValue>();
  const written = new Map<string, readonly NameMention[]>();
  for (const origin of possible) {
    const { value, cell } = origin;
    if (typeof value !== "string" || value.trim() === "") continue;
    if (!bodies.has(value)) {
      const { body, mentions } = writeOut(value, { ...scope, locals, dice: diceOfText() });
      const unread = ({ message }: FormulaError) =>
        new ErrorValue("#NAME?", `in ${quote(value)}, ${message}`, cell);
      bodies.set(value, body instanceof FormulaError ? unread(body) : body);
      written.set(value, mentions);
    }
    for (const mention of written.get(value)!)
      findings.mentions.push(placed(mention, value, origin, source, scope));
    if (findings.stored.steps > LIMITS.storedParts) {
      const message = `the texts of EVALUATE have more than ${formatCount(LIMITS.storedParts)} parts in all.`;
      throw new FormulaError(message, node);
    }
  }
  noteColumns(possible, locals, scope);
  const args = [source, ...given];
  const inputs = [...passed.map(({ outside }) => outside), ...draws];
  return makeTerm(
    { kind: "stored", args, inputs, bodies },
    node,
    [...args, ...draws],
    sharedRange(args, scope),
  );
}

/** `v[1]` is known as `v.1`, like any other path, and a call by its text without spaces. */
function nameOfPath(written: string): string {
  const tree = trees.memo(written);
  if (tree instanceof FormulaError) return written;
  if (tree.kind === "call") return written.replace(/\s/g, "");
  return tree.kind === "name" ? tree.path.map(({ name }) => name).join(".") : written;
}

/** One text's term, or its first error. */
function writeOut(source: string, outer: Scope) {
  const mentions: NameMention[] = [];
  const scope: Scope = {
    ...outer,
    source,
    shape: undefined,
    by: undefined,
    callers: [...outer.callers, STORED_TEXT],
    isInList: false,
    findings: { ...outer.findings, mentions, steps: 0 },
    errors: [],
  };
  const tree = trees.memo(source);
  if (tree instanceof FormulaError) return { body: tree, mentions };
  const term = orFormulaError(() => single(scope.resolve(tree, scope), scope));
  outer.findings.stored.steps += scope.findings.steps;
  return { body: term instanceof FormulaError ? term : (scope.errors[0] ?? term), mentions };
}

/** Says where a name in a text is written: in a cell, or between quotes in the formula itself. */
function placed(
  mention: NameMention,
  text: string,
  { cell, isDerived = false }: PossibleValue,
  { node }: Term,
  scope: Scope,
): NameMention {
  if (mention.within !== STORED_TEXT.name) return mention;
  const isQuoted = node.kind === "literal" && !text.includes('"') && mention.what.kind !== "key";
  if (!isQuoted) return { ...mention, stored: { text, cell, isDerived } };
  const { start, end } = mention.span;
  const span = { start: node.start + 1 + start, end: node.start + 1 + end };
  return { what: mention.what, span, within: scope.callers.at(-1)?.name };
}

/** Notes the columns whose cells are formulas, with what their names stand for. */
function noteColumns(possible: readonly PossibleValue[], locals: Scope["locals"], scope: Scope) {
  const names = locals.map(({ name, term }) => {
    const cell = unaliased(term);
    const row = cell.kind === "cell" ? rowNamedBy(cell.path.at(-1)!, scope.catalog) : undefined;
    return { name, table: row?.shape.name };
  });
  // A column's first value is always among those that it could give.
  for (const { cell, isDerived } of possible)
    if (cell?.row === 0 && !isDerived)
      scope.findings.stored.columns.push({ table: cell.table, column: cell.column, names });
}
