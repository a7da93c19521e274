import { fail, findNamed, sameJson } from "../../table/index.ts";
import { type Declared, validOrThrow } from "../config/index.ts";
import { query } from "../state/index.ts";
import { configOf } from "./finding/index.ts";

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const SIGNATURE = new RegExp(
  String.raw`^\s*(${NAME})\s*(?:\(\s*(${NAME}(?:\s*,\s*${NAME})*)?\s*\))?\s*$`,
  "u",
);

export function nameOfFormula(signature: string): string {
  return signature.split("(")[0]!.trim();
}

/** Each entry of `formulas`, under the name that its signature gives it. */
export function formulaEntries(formulas: readonly Declared<string>[]) {
  return formulas.map((declared) => ({ name: nameOfFormula(declared.name), declared }));
}

export function readNamedFormula(declared: Declared<string>) {
  const [, name, list] =
    SIGNATURE.exec(declared.name) ??
    fail({ config: declared.path }, "a formula is named like damage(attack, armor).");
  const parameters = list?.split(",").map((parameter) => parameter.trim()) ?? [];
  return { name: name!, parameters, source: validOrThrow(declared), path: declared.path };
}

export const namedFormulaOf = query(
  (project, name: string) => {
    const entry = findNamed(formulaEntries(configOf(project).formulas), name);
    return entry && readNamedFormula(entry.declared);
  },
  { equal: sameJson },
);

export const formulaNamesOf = query(
  (project) => formulaEntries(configOf(project).formulas).map(({ name }) => name),
  { equal: sameJson },
);
