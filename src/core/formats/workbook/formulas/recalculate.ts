import { isError, toText } from "../../../formula/index.ts";
import { fail, memoize, type Value } from "../../../table/index.ts";
import { denoise } from "../../../text/index.ts";
import {
  type Book,
  errorOf,
  type Formula,
  type CellPosition,
  qualifiedName,
} from "../book/index.ts";
import { binderOf } from "./bind.ts";
import { CellValues } from "./cell-values.ts";
import { dependantsOf, formulasOf } from "./dependants.ts";
import { evaluate } from "./evaluate.ts";
import { Uncomputable } from "./operand.ts";
import { formulaText } from "./tokens.ts";

/** How far, as a share, our result may lie from a spreadsheet program's. Some save only 15 digits. */
const AGREEMENT = 1e-10;
const CHARACTERS_QUOTED = 120;

export type CellChange = CellPosition & { readonly value: Value };

/** The formulas that were saved without a result, as a script leaves them. */
const uncomputedIn = memoize((book: Book) => {
  const isPlaceholder = ({ sheet, cell }: Formula) =>
    book.asksForRecalculation && book.sheets[sheet]!.values[cell] === 0;
  return new Set(
    formulasOf(book).filter((formula) => !formula.hasResult || isPlaceholder(formula)),
  );
});

/** A workbook's values as saved, with the results that it lacks computed where they can be. */
export const savedValues = memoize((book: Book) => {
  const values = new CellValues(book);
  const unknown = new Set<Formula>();
  values.update([...uncomputedIn(book)], (formula, isCircular) => {
    const result = isCircular ? undefined : orUncomputable(() => resultOf(book, formula, values));
    if (result !== undefined && !(result instanceof Uncomputable)) return result;
    unknown.add(formula);
    return undefined;
  });
  // What was computed from a cell that could not be is no better known.
  if (unknown.size > 0) {
    for (const formula of dependantsOf(book, [], [...unknown])) {
      if (!uncomputedIn(book).has(formula)) continue;
      unknown.add(formula);
      values.set(formula, book.sheets[formula.sheet]!.values[formula.cell] ?? null);
    }
  }
  return { values, unknown };
});

function resultOf(book: Book, formula: Formula, values: CellValues): Value {
  const result = evaluate(book, formula, values);
  return isError(result) ? errorOf(result.code) : result;
}

function orUncomputable<Result>(compute: () => Result): Result | Uncomputable {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Uncomputable) return error;
    throw error;
  }
}

/** Why a formula cannot be recomputed here, if it cannot. */
const obstaclesIn = memoize((book: Book) =>
  memoize((formula: Formula): string | undefined => {
    if (uncomputedIn(book).has(formula)) return undefined;
    const { values } = savedValues(book);
    values.resetBudget();
    const [saved, ours] = [
      values.valueAt(formula),
      orUncomputable(() => resultOf(book, formula, values)),
    ];
    if (ours instanceof Uncomputable) return ours.message;
    if (agree(saved, ours)) return undefined;
    const shown = (value: Value) => (isError(value) ? value.cause : toText(value) || "a blank");
    return `its saved result is ${shown(saved)} where the workbench gets ${shown(ours)}`;
  }),
);

function agree(theirs: Value, ours: Value): boolean {
  if (isError(theirs) || isError(ours)) return isError(theirs) && isError(ours);
  if (typeof theirs === "string" || typeof ours === "string") return theirs === ours;
  const [one, other] = [Number(theirs), Number(ours)];
  return Math.abs(one - other) <= AGREEMENT * Math.max(1, Math.abs(one));
}

function isSame(one: Value, other: Value): boolean {
  if (typeof one === "number" && typeof other === "number") return denoise(one) === denoise(other);
  return isError(one) && isError(other) ? one.cause === other.cause : one === other;
}

export function formulaLabel(book: Book, formula: Formula): string {
  const text = formulaText(formula);
  return `${qualifiedName(book, formula)} (${text.length > CHARACTERS_QUOTED ? `${text.slice(0, CHARACTERS_QUOTED)}…` : text})`;
}

function refuse(book: Book, formula: Formula, cause: string): never {
  const obstacle = `${formulaLabel(book, formula)} depends on it and cannot be recomputed here`;
  const remedy = "Make the edit in a spreadsheet program.";
  fail({ file: book.file }, `the edit was not made: ${obstacle}, because ${cause}. ${remedy}`);
}

/** A formula is trusted with new inputs only if we get its saved result from its saved ones. */
export function isComputable(book: Book, formula: Formula): boolean {
  return obstaclesIn(book)(formula) === undefined && !savedValues(book).unknown.has(formula);
}

export function expectComputable(book: Book, formula: Formula): void {
  const obstacle = obstaclesIn(book)(formula);
  if (obstacle) refuse(book, formula, obstacle);
}

/**
 * Sets cells and recomputes all that depends on them, or fails and names the formula in the way.
 * `outdated` are to be recomputed in any case, and have been found computable.
 */
export function recalculate(
  book: Book,
  changes: readonly CellChange[],
  outdated: ReadonlySet<Formula>,
): CellValues {
  const saved = savedValues(book);
  const values = new CellValues(book, saved.values);
  for (const change of changes) values.set(change, change.value);
  if (formulasOf(book).length === 0 || changes.length + outdated.size === 0) return values;

  values.update(dependantsOf(book, changes, [...outdated]), (formula, isCircular) => {
    // It shows no result, so none can go stale.
    if (saved.unknown.has(formula) && !formula.hasResult && !outdated.has(formula))
      return undefined;
    if (isCircular) refuse(book, formula, "it depends on itself");
    const { reads, isDynamic } = binderOf(book)(formula);
    if (!outdated.has(formula)) {
      const changed = reads.filter((range) => values.hasChanged(range));
      if (!isDynamic && changed.length === 0) return undefined;
      expectComputable(book, formula);
    }
    const result = orUncomputable(() => resultOf(book, formula, values));
    if (result instanceof Uncomputable) refuse(book, formula, result.message);
    return isSame(result, saved.values.valueAt(formula)) && !outdated.has(formula)
      ? undefined
      : result;
  });
  return values;
}
