import { findBuiltIn } from "../functions/index.ts";
import { isLeftOut, type Term, type TermOf } from "../resolve/index.ts";

/** The terms written directly inside this one. A name has none, whatever it stands for. */
export function termsInside(term: Term): readonly Term[] {
  if (term.node.kind === "name" && term.kind !== "apply") return [];
  if (term.kind !== "alias") return "args" in term ? term.args : [];
  const isFilter = term.range !== term.inner.range;
  return isFilter ? [term.inner, term.range!.filters.at(-1)!] : [term.inner];
}

/** Whether a term gets a line of its own in an explanation, and its value in its parent's. */
export function isStep(term: Term): boolean {
  if (term.range || term.kind === "apply" || isLeftOut(term)) return false;
  if (term.kind === "aggregate") return term.args.some((arg) => arg.range);
  return term.kind === "query" || term.kind === "call" || term.node.kind === "name";
}

export interface ExplainedStep {
  readonly term: Term;
  /** In a branch of IF that this row does not take. */
  readonly isUnused: boolean;
}

/** The outermost steps among these terms, in the order that they are written. */
export function stepsIn(
  terms: readonly Term[],
  holds: (condition: Term) => boolean | undefined,
  isUnused = false,
): ExplainedStep[] {
  return terms.flatMap((term) => {
    if (isStep(term)) return [{ term, isUnused }];
    const isBranch =
      term.kind === "apply" && !term.range && Object.is(term.apply, findBuiltIn("IF"));
    const taken = isBranch ? holds(term.args[0]!) : undefined;
    const skipped = taken === undefined ? -1 : taken ? 2 : 1;
    return termsInside(term).flatMap((inner, position) =>
      stepsIn([inner], holds, isUnused || position === skipped),
    );
  });
}

/** The cells that a term with many values reads in each of its rows. */
export function cellsOfEachRow(term: Term): TermOf<"cell">[] {
  if (!term.range) return [];
  if (term.kind === "cell") return [term];
  if (term.kind === "alias") return cellsOfEachRow(term.inner);
  const inside = termsInside(term).filter((inner) => inner.range?.table === term.range?.table);
  return inside.flatMap(cellsOfEachRow);
}
