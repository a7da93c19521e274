import { expect, test } from "vitest";
import { battleFrom } from "./scenario.ts";

const DARK = { rules: { torch: 2 } };

test("a token turns into enemies of its strength once it is seen, and the unit halts", () => {
  const { battle, templar, squadTurn } = battleFrom(
    `##########
     #T..#....#
     ###.#.####
     ###...?.>#
     ##########`,
    { strength: 1.5 },
  );
  squadTurn();
  expect(battle.enemies).toEqual([]);
  squadTurn();
  expect(templar).toMatchObject({ x: 3, y: 3 });
  expect(battle.enemies.map(({ hp }) => hp)).toEqual([45, 45]);
  expect(battle.hiddenTokens).toEqual([]);
});

test("a token in the dark is seen only by torchlight, and one by a lamp from afar", () => {
  const noticedAt = (drawing) => {
    const { battle, templar, squadTurn } = battleFrom(drawing, DARK);
    while (battle.enemies.length === 0) squadTurn();
    return templar.x;
  };
  const wall = "###############";
  expect(noticedAt(`${wall} #T..........?># ${wall}`)).toBe(10);
  expect(noticedAt(`${wall} #T.........*?># ${wall}`)).toBe(4);
});

test("an archer shoots from afar only at what a lamp or an ally's torch lights", () => {
  const shotFrom = (row) => {
    const { battle, huntress, squadTurn } = battleFrom(`######### ${row} #########`, DARK);
    battle.allies = [huntress];
    squadTurn();
    expect(huntress.damageDealt).toBe(10);
    return huntress.x;
  };
  expect(shotFrom("#H....s.#")).toBe(4);
  expect(shotFrom("#H....s*#")).toBe(1);
  expect(shotFrom("#H....sT#")).toBe(1);
});

test("nobody shoots through rock, though the undead need no light", () => {
  const walled = battleFrom(`
    #######
    #H.#.w#
    #.###.#
    #.###.#
    #.....#
    #######`);
  walled.squadTurn();
  expect(walled.wraith.hp).toBe(30);

  const dark = battleFrom("####### #T...w# #######", DARK);
  dark.hordeTurn();
  expect([dark.templar.hp, dark.wraith.x]).toEqual([90, 5]);
});
