import type { Interview } from "./interview.ts";

/** The common ways in which defence lessens an attack. */
const DAMAGE_RULES = [
  { value: "MAX(1, attack - defence)", label: "Defence is subtracted" },
  { value: "attack * 100 / (100 + defence)", label: "Each point of defence adds 1% toughness" },
  { value: "attack * attack / (attack + defence)", label: "Attack against defence, as a ratio" },
] as const;

/** A typical defence above this share of a typical attack would leave next to no damage if subtracted. */
const MOST_SUBTRACTED = 0.8;

/** Gives a formula of `attack` and `defence`. `matchups` has their typical values, for the guess. */
export function askDamageRule(
  ask: Interview,
  ...matchups: { attack: number; defence: number }[]
): string {
  const [subtracted, , ratio] = DAMAGE_RULES;
  const cancels = matchups.some(({ attack, defence }) => defence > MOST_SUBTRACTED * attack);
  return ask.choice("rule", "Damage rule", DAMAGE_RULES, (cancels ? ratio : subtracted).value);
}
