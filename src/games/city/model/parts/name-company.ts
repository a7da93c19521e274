import type { Dice } from "../../../../core/random/index.ts";
import type { NameRules } from "../rules/rules.ts";

const ATTEMPTS = 10;

/** Draws a name that is not yet in `taken`, and adds it there. */
export function nameCompany({ parts, reserve }: NameRules, taken: Set<string>, dice: Dice): string {
  const draw = () => parts.map(({ items, weights }) => items[dice.weighted(weights)]).join(" ");
  let name = draw();
  for (let attempt = 1; attempt < ATTEMPTS && taken.has(name); attempt++) name = draw();
  if (taken.has(name)) name = dice.pick(reserve.filter((spare) => !taken.has(spare)));
  taken.add(name);
  return name;
}
