import { expect, test } from "vitest";
import { outcomeMetrics } from "../../../../../src/games/dungeon/playtest/measures.ts";
import { battleFrom } from "./scenario.ts";

const hallway = (row) => ["#".repeat(row.length), row, "#".repeat(row.length)].join("\n");

test("the squad's fire gathers on the wounded enemy", () => {
  const { battle, squadTurn } = battleFrom(`
    ######
    #H..s#
    #P..s#
    #C..s#
    ######`);
  battle.enemies[1].hp = 20;
  squadTurn();
  expect(battle.spawned.map(({ hp }) => hp)).toEqual([20, 0, 30]);
});

test("an archer steps back before she shoots", () => {
  const { huntress, skeleton, squadTurn } = battleFrom(hallway("#....Hs#"), {
    tactics: { keepAway: 3 },
  });
  squadTurn();
  expect([huntress.x, skeleton.hp]).toEqual([3, 20]);
});

test("an outnumbered squad holds the doorway, and is the better for it", () => {
  const damageTaken = (holdAgainst) => {
    const { battle, playOut } = battleFrom(
      `#############
       #####.......#
       #####......s#
       #>.H..T....s#
       #####......s#
       #####......s#
       #############`,
      { tactics: { holdAgainst } },
    );
    playOut();
    return battle.heroes[0].damageTaken + battle.heroes[1].damageTaken;
  };
  expect(damageTaken(3)).toBeLessThan(damageTaken(99) * 0.7);
});

test("the others let the leader through to the front before they march on", () => {
  const { templar, huntress, pyro, squadTurn } = battleFrom(hallway("#THP.........>#"));
  squadTurn();
  expect([templar.x, huntress.x, pyro.x]).toEqual([4, 2, 3]);
});

test("units that the leader cannot pass go on ahead", () => {
  expect(battleFrom(hallway("#TXHCP.......>#")).playOut()).toBe("won");
});

test("the leader waits for a straggler", () => {
  const { templar, pyro, squadTurn } = battleFrom(hallway("#P.......T..........>#"));
  squadTurn();
  expect([templar.x, pyro.x]).toEqual([9, 4]);
  squadTurn();
  expect([templar.x, pyro.x]).toEqual([9, 7]);
  squadTurn();
  expect([templar.x, pyro.x]).toEqual([12, 10]);
});

test.each([
  [4, 70, 4],
  [3, 50, 0],
])("with a detour of %i allowed, a shrine leaves health %i and Faith %i", (detour, hp, faith) => {
  const { battle, templar, playOut } = battleFrom(
    `#######
     ###+###
     ###.###
     #T...>#
     #######`,
    { tactics: { shrineDetour: detour } },
  );
  templar.hp = 50;
  battle.faith = 0;
  playOut();
  expect([templar.hp, battle.faith]).toEqual([hp, faith]);
});

test("the Hound comes for a unit that lingers, one at a time", () => {
  const { battle, playOut, eventsOf } = battleFrom(hallway("#T.................>#"), {
    rules: { lingerTurns: 2, turnLimit: 5 },
    enemies: { hp: 50 },
  });
  playOut();
  expect(eventsOf("hound")).toMatchObject([{ turn: 2, enemies: [{ kit: { id: "hound" } }] }]);
  expect(battle.heroes[0].damageTaken).toBeGreaterThan(0);
});

test.each([
  ["a used shrine wards the Hound off", { wardRadius: 30 }, 4, false],
  ["an unused shrine does not", { wardRadius: 30 }, -1, true],
  ["nor does one that has been left behind", { wardRadius: 2 }, 4, true],
])("%s", (_, rules, shrineDetour, comes) => {
  const { battle, playOut } = battleFrom(hallway("#T.+...............>#"), {
    rules: { ...rules, lingerTurns: 3 },
    tactics: { shrineDetour },
  });
  playOut();
  expect(battle.hounds > 0).toBe(comes);
});

test("a floor is lost when the last unit falls", () => {
  const { templar, playOut } = battleFrom(hallway("#Ts>#"), { enemies: { hp: 500 } });
  expect(playOut()).toBe("lost");
  expect(templar.killer.id).toBe("skeleton");
});

test("a run that reaches the turn limit is stalled, not lost", () => {
  const { battle, playOut } = battleFrom(hallway("#T.........>#"), { rules: { turnLimit: 2 } });
  expect(outcomeMetrics(playOut())).toEqual({ won: null, stalled: 1 });
  expect(battle.turn).toBe(2);
});
