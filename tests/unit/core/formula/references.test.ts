import { expect, test } from "vitest";
import {
  findDependencies,
  findReferences,
  renameInFormulas,
} from "../../../../src/core/formula/editor/references.ts";
import { catalogOf, FORMULAS, GAME } from "./catalog.ts";

const catalog = catalogOf(GAME, FORMULAS);
const inDuels = (source) => ({ source, context: { kind: "rows", table: "duels" } });
const might = {
  source: FORMULAS["might(unit)"],
  context: { kind: "formula", name: "might", parameters: ["unit"] },
};
const column = (table, name, to) => ({ kind: "column", table, column: name, to });

test.each([
  ["hero.attack - enemy.attack", column("classes", "attack", "power"), "hero.power - enemy.attack"],
  [
    "HERO.Attack+classes.attack",
    column("classes", "attack", "a]b c"),
    "HERO[a]]b c]+classes[a]]b c]",
  ],
  ["hero[Max HP] / [hit]", column("classes", "Max HP", "hp"), "hero.hp / [hit]"],
  ["hero.ability.cost", column("duels", "hero", "my hero"), "[my hero].ability.cost"],
  ['hit & "hit" & oops', column("duels", "hit", "true"), '[true] & "hit" & oops'],
  ["LET(hit, hit + 1, hit)", column("duels", "hit", "blow"), "LET(hit, blow + 1, hit)"],
  [
    "SUM(enemies.hp) + enemy.hp",
    { kind: "table", table: "enemies", to: "foes-1" },
    "SUM([foes-1].hp) + enemy.hp",
  ],
  ["damage(critBonus, 1)", { kind: "formula", name: "critBonus", to: "crit" }, "damage(crit, 1)"],
  [
    'IF("Ogre" = enemy, XLOOKUP("ogre", enemies.id, enemies.hp), COUNTIF(enemies.kind, "ogre"))',
    { kind: "key", table: "enemies", from: "ogre", to: "troll" },
    'IF("troll" = enemy, XLOOKUP("troll", enemies.id, enemies.hp), COUNTIF(enemies.kind, "ogre"))',
  ],
  [
    'SWITCH(enemy, "ogre", "ogre", "ogre")',
    { kind: "key", table: "enemies", from: "ogre", to: 3 },
    'SWITCH(enemy, 3, "ogre", "ogre")',
  ],
])("a rename rewrites %s", (source, rename, expected) => {
  expect(renameInFormulas([inDuels(source)], rename, catalog)).toEqual([expected]);
});

test("a column read through a row parameter is renamed inside the named formula", () => {
  const rename = column("classes", "attack", "strength");
  expect(renameInFormulas([inDuels("might(hero)"), might], rename, catalog)).toEqual([
    "might(hero)",
    "unit.strength * 2",
  ]);
  expect(renameInFormulas([inDuels("might(enemy)"), might], rename, catalog)[1]).toBe(might.source);
});

test("references carry their offsets, and dependencies see through named formulas", () => {
  expect(findReferences([inDuels("might(hero)")], catalog)).toEqual([
    [
      { kind: "formula", name: "might", start: 0, end: 5 },
      { kind: "column", table: "duels", column: "hero", start: 6, end: 10 },
    ],
  ]);
  expect(findDependencies(inDuels("might(hero)"), catalog)).toContainEqual({
    kind: "column",
    table: "classes",
    column: "attack",
  });
});
