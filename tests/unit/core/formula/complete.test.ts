import { expect, test } from "vitest";
import { completeAt, signatureAt } from "../../../../src/core/formula/editor/complete.ts";
import { catalogOf, FORMULAS, GAME } from "./catalog.ts";

const catalog = catalogOf(GAME, FORMULAS);

/** Takes the choice of that label at the `|`. */
function accept(typed, label, context: object = { kind: "rows", table: "duels" }) {
  const source = typed.replace("|", "");
  const { start, end, choices } = completeAt(source, typed.indexOf("|"), context, catalog);
  const choice = choices.find((candidate) => candidate.label === label);
  return choice && source.slice(0, start) + choice.text + source.slice(end);
}

test.each([
  ["1 + hi|", "hits", "1 + hits"],
  ["att|", "hero.attack", "hero.attack"],
  ["hero.|", "Max HP", "hero[Max HP]"],
  ["hero[Max |] * 2", "Max HP", "hero[Max HP] * 2"],
  ["hero.ability.c| + 1", "cost", "hero.ability.cost + 1"],
  ["SUM(enemies.|)", "hp", "SUM(enemies.hp)"],
  ["hero.|", "hp", undefined],
  ['enemy.kind = "u|"', "undead", 'enemy.kind = "undead"'],
  ['COUNTIF(enemies.id, "|', "wolf", 'COUNTIF(enemies.id, "wolf"'],
  ['IF(hero = "|, "a")', "archer", 'IF(hero = "archer", "a")'],
  ["dam|", "damage", "damage"],
])("%s completes to %s", (typed, label, expected) => {
  expect(accept(typed, label)).toBe(expected);
});

test("a named formula offers its parameters, and any table's columns after one", () => {
  const context = { kind: "formula", name: "might", parameters: ["unit"] };
  expect(accept("u|", "unit", context)).toBe("unit");
  expect(accept("unit.|", "armor", context)).toBe("unit.armor");
  expect(accept("h|", "hit", context)).toBeUndefined();
});

test.each([
  ["ROUND(MAX(1, 2), ", "ROUND", "[digits]"],
  ['ROUND(IF((hit > 1), "a,b', "IF", "then"],
  ["SUMIFS(a.b, a.c, 1, a.d, (", "SUMIFS", "criterion"],
  ["stdev.p(", "STDEV.P", "values"],
  ["damage(1, ", "damage", "armor"],
])("inside %s, the help is on %s's %s", (source, name, parameter) => {
  const help = signatureAt(source, source.length, catalog);
  expect([help.name, help.parameters[help.active]]).toEqual([name, parameter]);
});
