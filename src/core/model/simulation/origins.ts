import {
  findBuiltIn,
  FormulaError,
  orFormulaError,
  parseFormula,
  type SyntaxNode,
  type ValueOrigin,
} from "../../formula/index.ts";
import { findNamed, foldName, memoize } from "../../table/index.ts";
import type { SimulationDeclaration } from "./simulation-schema.ts";

/** Each line could otherwise double the list. */
const MOST_ORIGINS = 50;

/** By function, the positions of the arguments whose values it may give. */
const GIVES: Readonly<Record<string, (position: number, count: number) => boolean>> = {
  PICK: (position) => position === 0,
  FILTER: (position) => position === 0,
  INDEX: (position) => position === 0,
  XLOOKUP: (position) => position === 2,
  LOOKUP: (position) => position === 2,
  IF: (position) => position > 0,
  CHOOSE: (position) => position > 0,
  IFS: (position) => position % 2 === 1,
  SWITCH: (position, count) => position > 1 && (position % 2 === 0 || position === count - 1),
  IFERROR: () => true,
  IFNA: () => true,
};

/** The names whose values a formula may give as they are. */
function pathsGivenBy(node: SyntaxNode): string[][] {
  if (node.kind === "parentheses") return pathsGivenBy(node.inner);
  if (node.kind === "name") return [node.path.map(({ name }) => name)];
  if (node.kind !== "call") return [];
  const gives = GIVES[findBuiltIn(node.callee.name)?.name ?? ""];
  return node.args
    .filter((_, position) => gives?.(position, node.args.length))
    .flatMap(pathsGivenBy);
}

function pathsIn(source: unknown): string[][] {
  if (typeof source !== "string") return [];
  const tree = orFormulaError(() => parseFormula(source));
  return tree instanceof FormulaError ? [] : pathsGivenBy(tree);
}

/**
 * Finds the columns that a name's values are taken from, by reading the lines alone. Where they hold
 * keys, as after `foe = PICK(enemies.id)`, the name can be read as a row: `foe.hp`.
 */
export const originsIn = memoize(
  ({ inputs = {}, start = {}, step = {}, results }: SimulationDeclaration) => {
    const known = Object.entries(inputs).map(([name, input]) => ({
      name,
      origins: typeof input === "string" ? [[input]] : [],
    }));
    // The lines of one name are pooled, so a name that takes keys of two tables is a row of neither.
    for (const [name, source] of [start, step, results].flatMap((lines) => Object.entries(lines))) {
      const found = pathsIn(source).flatMap(([first = "", ...rest]) => {
        const named = findNamed(known, first);
        if (named) return named.origins.map((origin) => [...origin, ...rest]);
        return rest.length > 0 ? [[first, ...rest]] : [];
      });
      const own =
        known.find((each) => foldName(each.name) === foldName(name)) ??
        known[known.push({ name, origins: [] }) - 1]!;
      own.origins = [
        ...new Map(
          [...own.origins, ...found].map((origin) => [origin.join("\0"), origin]),
        ).values(),
      ].slice(0, MOST_ORIGINS);
    }
    return (name: string): readonly ValueOrigin[] => findNamed(known, name)?.origins ?? [];
  },
);
