import { describe, expect, test } from "vitest";
import {
  bindFormula,
  evaluateColumn,
  evaluateGroups,
} from "../../../../src/core/formula/evaluate/evaluate.ts";
import { groupRows } from "../../../../src/core/formula/resolve/groups.ts";
import { ErrorValue } from "../../../../src/core/table/value.ts";
import { valueAt, vectorOf } from "../../../../src/core/table/vector.ts";
import { catalogOf, FORMULAS, GAME, shown } from "./catalog.ts";

const catalog = catalogOf(GAME, FORMULAS);
const column = (source, table, rows?) => shown(evaluateColumn(source, table, catalog, rows));

describe("a value per row", () => {
  test.each([
    ["hits", "duels", [3, 40, 2, 14]],
    ["hero", "duels", ["knight", "knight", "archer", "archer"]],
    ["hero[Max HP] + HERO.Ability.cost", "duels", [53, 53, 35, 35]],
    ["=[Max HP] * critBonus", "classes", [75, 45, 60]],
    ["ability.cost", "classes", [3, 5, null]],
    ["armor + 1", "enemies", [3, 1, 1, 9]],
    ['armor = ""', "enemies", [false, true, false, false]],
    ["armor = 0", "enemies", [false, true, true, false]],
    ["SUMPRODUCT(enemies.hp > 20, enemies.hp)", "one", [110]],
    ["hp / armor", "enemies", [10, "#DIV/0!", "#DIV/0!", 10]],
    ["IF(armor > 0, hp / armor, kind)", "enemies", [10, "beast", "undead", 10]],
    ["hp - AVERAGE(enemies.hp)", "enemies", [-15, -25, -5, 45]],
    ["MAX(hp, 25, classes.attack * 2)", "enemies", [28, 28, 30, 80]],
    ["might(hero) + might(enemy)", "duels", [28, 44, 36, 52]],
    ["might(id)", "classes", [20, 28, 12]],
    ["SUM(might(classes.id))", "one", [60]],
    ["SUM(damage(attack, enemies.armor))", "classes", [30, 46, 17]],
    ["SUMIFS(duels.hits, duels.hero, id)", "classes", [43, 16, 0]],
    ['COUNTIF(enemies.hp, ">" & hp)', "enemies", [2, 3, 1, 0]],
    ["SUM(FILTER(enemies.hp, enemies.kind = kind))", "enemies", [50, 10, 50, 80]],
    [
      "SUM(FILTER(enemies.hp, AND(enemies.kind = kind, enemies.hp < hp)))",
      "enemies",
      [0, 0, 20, 0],
    ],
    ["SUM(FILTER(enemies.hp, enemies.armor = 0))", "one", [40]],
    ["MAX(SUMIFS(duels.hits, duels.hero, classes.id) * id)", "levels", [43, 215, 430]],
    ["LET(twice, attack * 2, twice + twice)", "classes", [40, 56, 24]],
    ["ROUNDUP(100 * 1.1 / 10, 0)", "one", [11]],
    ["-2^2 + 2^3^2 + 50%", "one", [68.5]],
    ["AND(0.1 + 0.2 = 0.3, 0.1 + 0.2 - 0.3 = 0)", "one", [true]],
  ])("%s in %s", (source, table, expected) => {
    expect(column(source, table)).toEqual(expected);
  });

  test("only the listed rows are computed, in their order", () => {
    expect(column("hits + hero.ability.cost", "duels", Int32Array.of(3, 0))).toEqual([19, 6]);
    expect(column("SUMIFS(duels.hit, duels.hero, hero)", "duels", new Int32Array(0))).toEqual([]);
  });

  test("a key that names no row is an error that points at its cell, not a blank", () => {
    const broken = catalogOf({ ...GAME, picks: { hero: { ref: "classes", values: ["bard"] } } });
    expect(valueAt(evaluateColumn("hero.attack + 1", "picks", broken), 0)).toMatchObject({
      code: "#REF!",
      cell: { table: "picks", row: 0, column: "hero" },
    });
  });

  test.each(["MAX(1, hp)", "SUM(bad.hp)", 'hp & ""', "hp > 1", 'COUNTIF(bad.hp, ">1")', "hp ^ 0"])(
    "%s keeps the cause of a bad cell",
    (source) => {
      const error = new ErrorValue("#VALUE!", '"12o" is not a whole number.');
      const bad = catalogOf({ bad: { hp: [error, 3] } });
      expect(valueAt(evaluateColumn(source, "bad", bad), 0)).toBe(error);
    },
  );
});

describe("a value per group", () => {
  const grouped = (source, by, rows?) =>
    shown(evaluateGroups(source, groupRows("duels", by, catalog, rows), catalog));

  test.each([
    ["AVERAGE(hit * 2)", [10, 18]],
    ["MAX(enemy.hp) + hero.attack", [90, 94]],
    ["SUM(hit - MIN(hit))", [6, 6]],
    ["AVERAGE(hits > 10)", [0.5, 0.5]],
    ['SUMIFS(hits, enemy, "ogre")', [40, 14]],
    ["SUM(hit) / SUM(duels.hit)", [10 / 28, 18 / 28]],
    ["SUM(damage(hero.attack, enemy.armor))", [10, 18]],
  ])("%s by hero", (source, expected) => {
    expect(grouped(source, ["hero"])).toEqual(expected);
  });

  test("groups come in order of first appearance among the listed rows", () => {
    const groups = groupRows("duels", ["Enemy"], catalog, Int32Array.of(3, 2, 1));
    expect(shown(groups.keys[0])).toEqual(["ogre", "ghoul"]);
    expect([...groups.rowsOf(0)]).toEqual([3, 1]);
  });

  test("with nothing to group by there is one group, even of no rows", () => {
    expect(grouped("SUM(hit)", [])).toEqual([28]);
    expect(grouped("AVERAGE(hit)", [], new Int32Array(0))).toEqual(["#DIV/0!"]);
    expect(grouped("AVERAGE(hit)", ["hero"], new Int32Array(0))).toEqual([]);
  });
});

test("a bound formula reads nothing from the catalog when it is called", () => {
  const { proxy, revoke } = Proxy.revocable(catalog, {});
  const source =
    "damage(level, 2) + SUMIFS(enemies.hp, enemies.kind, kind) + MAX(classes.ability.cost)";
  const call = bindFormula({ name: "rule", parameters: ["level", "kind"], source }, proxy);
  revoke();
  expect(shown(call([vectorOf([7]), vectorOf(["undead"])], 1))).toEqual([60]);
  expect(shown(call([vectorOf([1, 4]), vectorOf(["beast", "giant"])], 2))).toEqual([16, 87]);
});
