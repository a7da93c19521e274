import { expect, test } from "vitest";
import { explainCell, explainFormula } from "../../../../src/core/formula/editor/explain.ts";
import { ErrorValue } from "../../../../src/core/table/value.ts";
import { catalogOf, FORMULAS, GAME } from "./catalog.ts";

const catalog = catalogOf(GAME, FORMULAS);

/** The whole tree as indented lines: label, value, cell, and each formula with its values. */
function outline({ label, value, cell, isUnused, open }, indent = "") {
  const working = open?.();
  const filled = (working?.formulas ?? []).map(
    (pieces) =>
      ` ← ${pieces.map((piece) => (typeof piece === "string" ? piece : piece.value)).join("")}`,
  );
  const place = cell && !working ? ` @${cell.table}[${cell.row}].${cell.column}` : "";
  return [
    `${indent}${label} = ${value}${place}${filled.join("")}${isUnused ? " (unused)" : ""}`,
    ...(working?.parts ?? []).flatMap((part) => outline(part, `${indent}  `)),
  ];
}

const explained = (source, within = catalog, table = "duels") =>
  outline(explainFormula(source, { table, row: 1, column: "x" }, within));

test("a computed cell opens down to the cells of files", () => {
  expect(outline(explainCell({ table: "duels", row: 1, column: "hits" }, catalog))).toEqual([
    "hits = 40 ← ROUNDUP(80 / 2, 0)",
    "  enemy.hp = 80 @enemies[3].hp",
    "  hit = 2 ← damage(10, 8) ← MAX(1, 10 - 8)",
    "    hero.attack = 10 @classes[0].attack",
    "    enemy.armor = 8 @enemies[3].armor",
  ]);
});

test("a row passed to a named formula leads to that row's cells", () => {
  expect(explained("might(enemy) + hero.ability.cost")).toEqual([
    "x = 27 ← 24 + 3",
    "  might(enemy) = 24 ← might(ogre) ← 12 * 2",
    "    enemy = ogre @duels[1].enemy",
    "    unit.attack = 12 @enemies[3].attack",
    "  hero.ability.cost = 3 @abilities[0].cost",
  ]);
});

test("a lookup shows the one cell that it found, and an aggregate the rows that it kept", () => {
  expect(
    explained(
      "XLOOKUP(enemy, enemies.id, enemies.hp) + SUM(FILTER(enemies.hp * 2, enemies.attack < hero.attack - 2))",
    ),
  ).toEqual([
    "x = 140 ← 80 + 60",
    "  XLOOKUP(enemy, enemies.id, enemies.hp) = 80 ← XLOOKUP(ogre, enemies.id, enemies.hp)",
    "    enemy = ogre @duels[1].enemy",
    "    enemies.hp = 80 @enemies[3].hp",
    "  SUM(FILTER(enemies.hp * 2, enemies.attack < hero.attack - 2)) = 60 ← SUM(FILTER(enemies.hp * 2, enemies.attack < 10 - 2))",
    "    hero.attack = 10 @classes[0].attack",
    "    enemies.hp * 2 = 40",
    "      enemies.hp = 20 @enemies[0].hp",
    "    enemies.hp * 2 = 20",
    "      enemies.hp = 10 @enemies[1].hp",
  ]);
});

test("the branch that a row does not take is marked, and LET's names open", () => {
  expect(explained("LET(big, enemy.hp > 50, IF(big, hero.attack, enemy.attack))")).toEqual([
    "x = 10 ← LET(big, enemy.hp > 50, IF(true, 10, 12))",
    "  big = true ← 80 > 50",
    "    enemy.hp = 80 @enemies[3].hp",
    "  hero.attack = 10 @classes[0].attack",
    "  enemy.attack = 12 @enemies[3].attack (unused)",
  ]);
});

test("the bad cell behind a total is listed first, however long the table", () => {
  const hp = Array.from({ length: 500 }, (_, row) =>
    row === 400 ? new ErrorValue("#VALUE!", "bad") : row,
  );
  const lines = explained("SUM(long.hp)", catalogOf({ long: { hp } }), "long");
  expect(lines[1]).toBe("  long.hp = #VALUE! @long[400].hp");
  expect(lines.length).toBeLessThan(50);
});
