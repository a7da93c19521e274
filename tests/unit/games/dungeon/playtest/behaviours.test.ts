import { expect, test } from "vitest";
import { battleFrom } from "./scenario.ts";

test("a charger goes for the nearest unit", () => {
  const { templar, pyro, hordeTurn } = battleFrom(`
    #########
    #T.s...P#
    #########`);
  hordeTurn();
  expect([templar.hp, pyro.hp]).toEqual([90, 100]);
});

test("an enemy out of reach walks round rock towards the squad", () => {
  const { skeleton, hordeTurn } = battleFrom(`
    #####
    #T#s#
    #.#.#
    #...#
    #####`);
  hordeTurn();
  expect(skeleton).toMatchObject({ x: 2, y: 3 });
});

test("a stalker passes the healthy for the wounded", () => {
  const { templar, headsman, hordeTurn } = battleFrom(`
    ########
    #Tg...X#
    ########`);
  headsman.hp = 60;
  hordeTurn();
  expect([templar.hp, headsman.hp]).toEqual([100, 50]);
});

test("a hurt stalker strikes and runs with the steps that it has left", () => {
  const { templar, ghoul, hordeTurn } = battleFrom(`
    ##########
    #T.g.....#
    ##########`);
  ghoul.hp = 10;
  hordeTurn();
  expect([templar.hp, ghoul.x]).toEqual([90, 6]);
});

test("a skirmisher backs off before it shoots", () => {
  const { templar, wraith, hordeTurn } = battleFrom(`
    ########
    #Tw....#
    ########`);
  hordeTurn();
  expect([templar.hp, wraith.x]).toEqual([90, 4]);
});

test("a guard stays put until it is shot", () => {
  const { revenant, squadTurn, hordeTurn } = battleFrom(`
    ########
    #H....r#
    ########`);
  hordeTurn();
  expect(revenant.x).toBe(6);
  squadTurn();
  hordeTurn();
  expect(revenant.x).toBe(3);
});

test("a guard picks the strongest attacker, and the Hound the least armoured", () => {
  const { templar, headsman, pyro, hordeTurn } = battleFrom(`
    #######
    #Tr.X.#
    #h...P#
    #######`);
  hordeTurn();
  expect([templar.hp, headsman.hp, pyro.hp]).toEqual([100, 90, 90]);
});

test("a unit in a hallway blocks the way to those behind it, and takes one attacker", () => {
  const { templar, pyro, hordeTurn } = battleFrom(`
    #########
    #PT.hh..#
    #########`);
  hordeTurn();
  expect([templar.hp, pyro.hp]).toEqual([90, 100]);
});
