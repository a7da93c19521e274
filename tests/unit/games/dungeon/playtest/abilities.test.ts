import { expect, test } from "vitest";
import { standSentry } from "../../../../../src/games/dungeon/playtest/battle/abilities.ts";
import { battleFrom } from "./scenario.ts";

test("a sentry shoots each enemy once, as it steps onto a watched tile", () => {
  const { battle, huntress, squadTurn, hordeTurn, eventsOf } = battleFrom(
    `#########
     #H..ss..#
     #########`,
    { tactics: { sentryAgainst: 2 } },
  );
  squadTurn();
  expect(battle.faith).toBe(8);
  expect(battle.enemies.map(({ hp }) => hp)).toEqual([30, 30]);
  hordeTurn();
  expect(battle.enemies.map(({ hp }) => hp)).toEqual([10, 10]);
  expect(eventsOf("hit").filter(({ unit }) => unit === huntress)).toHaveLength(2);
});

test("an enemy that a sentry kills on the way never strikes, and frees no tile but its own", () => {
  const { battle, huntress, hordeTurn } = battleFrom(
    `#######
     #H..sg#
     #######`,
    { enemies: { hp: 20 } },
  );
  const [skeleton, ghoul] = battle.enemies;
  skeleton.stunnedUntil = 5;
  standSentry(battle, huntress, battle.spot(huntress.tile + 1));
  hordeTurn();
  expect(ghoul).toMatchObject({ hp: 0, tile: skeleton.tile });
  expect(huntress.hp).toBe(100);
  expect(battle.taken[skeleton.tile]).toBe(1);
});

test("a sentry ignores tiles outside her watch, and stands down when it runs out", () => {
  const { battle, huntress, skeleton, hordeTurn } = battleFrom(`
    ###########
    #H.......s#
    ###########`);
  standSentry(battle, huntress, battle.spot(huntress.tile + 1));
  hordeTurn();
  expect(skeleton).toMatchObject({ x: 6, hp: 30 });
  battle.turn++;
  hordeTurn();
  expect(skeleton).toMatchObject({ x: 3, hp: 30 });
});

test("a guard shields those near it for its turns, and nobody further off", () => {
  const { battle, templar, confessor, pyro, squadTurn, hordeTurn } = battleFrom(
    `###########
     #sTCs###Ps#
     ###########`,
    { tactics: { guardAgainst: 2 }, enemies: { hp: 500 } },
  );
  squadTurn();
  hordeTurn();
  expect([templar.hp, confessor.hp, pyro.hp]).toEqual([95, 95, 90]);
  battle.turn++;
  hordeTurn();
  expect(templar.hp).toBe(90);
  battle.turn++;
  hordeTurn();
  expect(templar.hp).toBe(80);
});

test("a healer walks to the worst-off ally and mends it", () => {
  const { battle, templar, headsman, confessor, squadTurn } = battleFrom(
    `###########
     #C...XTs..#
     ###########`,
    { tactics: { healBelow: 0.6 } },
  );
  templar.hp = 20;
  headsman.hp = 50;
  squadTurn();
  expect([templar.hp, headsman.hp, confessor.x, battle.faith]).toEqual([50, 50, 3, 8]);
});

test("a blast hits the thickest of the crowd, but no ally and nothing behind rock", () => {
  const { battle, templar, squadTurn } = battleFrom(
    `########
     #P..s#s#
     #..Tss##
     ########`,
    { tactics: { blastAgainst: 3 }, enemies: { hp: 100 } },
  );
  battle.allies = battle.allies.filter((hero) => hero !== templar);
  squadTurn();
  expect(battle.enemies.map(({ hp }) => hp)).toEqual([80, 100, 80, 80]);
  expect(templar.hp).toBe(100);
});

test("a smite never misses, and costs its victim a turn", () => {
  const { battle, headsman, skeleton, squadTurn, hordeTurn } = battleFrom(
    `####
     #Xs#
     ####`,
    { tactics: { smiteAbove: 2 }, enemies: { hp: 100 } },
  );
  headsman.kit.blowsDealt = [{ chance: 0, damage: 10 }];
  squadTurn();
  hordeTurn();
  expect([skeleton.hp, headsman.hp]).toEqual([70, 100]);
  battle.turn++;
  hordeTurn();
  expect(headsman.hp).toBe(90);
});

test.each([
  ["without the Faith", 1, 0, 10],
  ["while the Faith is a healer's reserve", 4, 3, 10],
  ["with Faith to spare", 5, 3, 30],
])("a smiter strikes as it can afford %s", (_, faith, faithReserve, damage) => {
  const { headsman, squadTurn } = battleFrom(
    `#####
     #CXs#
     #####`,
    { rules: { faith }, tactics: { smiteAbove: 2, faithReserve }, enemies: { hp: 100 } },
  );
  squadTurn();
  expect(headsman.damageDealt).toBe(damage);
});

test("good timing adds to a blow and takes from one received", () => {
  const { templar, skeleton, squadTurn, hordeTurn } = battleFrom(
    `####
     #Ts#
     ####`,
    { skill: 1 },
  );
  squadTurn();
  hordeTurn();
  expect([skeleton.hp, templar.hp]).toEqual([15, 94]);
});
