import {
  FormulaError,
  isName,
  orFormulaError,
  parseStored,
  type Token,
  tokenize,
  unquote,
} from "../../formula/index.ts";
import { type ColumnShape, fileNameOf, foldName, sameJson, type Value } from "../../table/index.ts";
import { isRecord } from "../config/index.ts";
import { type Project, query } from "../state/index.ts";
import { configOf } from "./finding/index.ts";
import { nameOfFormula } from "./named-formulas.ts";

/** By a function's folded name, the positions of the arguments that it computes as formulas. */
type Evaluators = Map<string, Set<number>>;

const nameOf = (token: Token) => foldName(isName(token) ? token.text : unquote(token));

function textsIn(json: unknown): string[] {
  if (typeof json === "string") return [json];
  return isRecord(json) || Array.isArray(json) ? Object.values(json).flatMap(textsIn) : [];
}

/** The names in a formula that stand within such an argument. */
function namesEvaluatedIn(source: string, evaluators: Evaluators): string[] {
  const calls: { evaluated: Set<number> | undefined; position: number }[] = [];
  const names: string[] = [];
  tokenize(source).forEach((token, at, tokens) => {
    const call = calls.at(-1);
    if (token.text === "(")
      calls.push({ evaluated: evaluators.get(foldName(tokens[at - 1]?.text ?? "")), position: 0 });
    else if (token.text === ")") calls.pop();
    else if (token.text === "," && call) call.position++;
    else if (isName(token) || token.kind === "bracketed")
      if (calls.some(({ evaluated, position }) => evaluated?.has(position)))
        names.push(nameOf(token));
  });
  return names;
}

/**
 * The names from which `EVALUATE` takes its texts, itself or through named formulas. They are found
 * by their spelling, because resolving a formula needs the very values that this decides on.
 */
const evaluatedNames = query(
  (project): string[] => {
    const { json, formulas } = configOf(project);
    const texts = textsIn(json).filter((text) => text.includes("("));
    if (!texts.some((text) => /evaluate/i.test(text))) return [];
    const evaluators: Evaluators = new Map([[foldName("EVALUATE"), new Set([0])]]);
    // A named formula may pass its parameter on to one that is declared after it.
    for (let known = 0; known < evaluators.size;) {
      known = evaluators.size;
      for (const { name: signature, value = "" } of formulas) {
        const evaluated = namesEvaluatedIn(value, evaluators);
        const parameters = tokenize(signature).filter(isName).slice(1).map(nameOf);
        const positions = parameters.flatMap((name, at) => (evaluated.includes(name) ? at : []));
        if (positions.length > 0)
          evaluators.set(foldName(nameOfFormula(signature)), new Set(positions));
      }
    }
    return texts.flatMap((text) => namesEvaluatedIn(text, evaluators));
  },
  { equal: sameJson },
);

/** Whether a value is a formula in a column that `EVALUATE` reads. Among numbers, it is no typo. */
export function isFormulaCell(project: Project, column: ColumnShape, value: Value): boolean {
  if (typeof value !== "string") return false;
  const names = [column.name, fileNameOf(column)].flatMap((name) => [
    name,
    name.split(".").at(-1)!,
  ]);
  if (!names.some((name) => evaluatedNames(project).includes(foldName(name)))) return false;
  return !(orFormulaError(() => parseStored(value)) instanceof FormulaError);
}
