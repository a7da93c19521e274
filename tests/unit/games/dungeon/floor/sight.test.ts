import { expect, test } from "vitest";
import { findPath } from "../../../../../src/games/dungeon/floor/map/a-star.ts";
import {
  measureDistances,
  UNREACHED,
} from "../../../../../src/games/dungeon/floor/map/distances.ts";
import { hasLineOfSight, lightLevels } from "../../../../../src/games/dungeon/floor/map/sight.ts";
import { Dice } from "../../../../../src/core/random/dice.ts";

function mapFrom(picture) {
  const rows = picture.trim().split(/\s+/);
  const symbols = rows.join("");
  const tiles = Uint8Array.from(symbols, (symbol) => (symbol === "#" ? 0 : 1));
  return { width: rows[0].length, height: rows.length, tiles, symbols };
}

function redraw(map, isShown) {
  return map.symbols.replaceAll(/[.?]/g, (_, tile) => (isShown(tile) ? "." : "?"));
}

test("a wall hides what is behind it, marked ?", () => {
  const map = mapFrom(`
    #########
    #.......#
    #@..#???#
    #.......#
    ##.######
    ##..???##
    #########`);
  expect(redraw(map, (tile) => hasLineOfSight(map, map.symbols.indexOf("@"), tile))).toBe(
    map.symbols,
  );
});

test("a light reaches as far as its radius, and not through walls", () => {
  const map = mapFrom(`
    #########
    #?#*...?#
    #?#...??#
    #########`);
  const levels = lightLevels({
    ...map,
    lights: [{ tile: map.symbols.indexOf("*"), type: { radius: 3 } }],
  });
  expect(redraw(map, (tile) => levels[tile] > 0)).toBe(map.symbols);
});

test("on rubble-strewn maps, sight is mutual and A* is as short as a flood says", () => {
  const dice = Dice.fromSeed("rubble");
  for (let round = 0; round < 60; round++) {
    const isInside = (tile) => tile > 15 && tile < 165 && tile % 15 > 0 && tile % 15 < 14;
    const tiles = Uint8Array.from({ length: 180 }, (_, tile) =>
      isInside(tile) && dice.chance(0.7) ? 1 : 0,
    );
    const map = { width: 15, height: 12, tiles };
    const open = [...tiles.keys()].filter((tile) => tiles[tile]);
    const from = dice.pick(open);
    const steps = measureDistances(map, [from]);
    expect(open.map((to) => hasLineOfSight(map, to, from))).toEqual(
      open.map((to) => hasLineOfSight(map, from, to)),
    );
    expect(open.map((to) => (findPath(map, from, to)?.length ?? UNREACHED + 1) - 1)).toEqual(
      open.map((to) => steps[to]),
    );
  }
});
