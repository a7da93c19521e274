import type { Dice } from "../../../../core/random/index.ts";
import type { Placed, Tile } from "../map/floor.ts";
import { firstRoomOf, type RoomSet } from "../map/layout.ts";
import { spotsIn } from "../map/spots.ts";
import type { Furnishing, Theme } from "../rules/rules.ts";
import { type FloorUnderConstruction, roundByChance } from "./under-construction.ts";

/** A theme for each room. Rooms that overlap share the theme of the first. */
export function drawThemes({ layout, plan }: FloorUnderConstruction, dice: Dice) {
  const { themes } = plan.rules;
  const weights = new Array<number>(themes.length);
  /** By a theme's row: the rooms that have it. */
  const roomsByTheme = themes.map(() => 0);
  const byRoom: Theme[] = [];
  for (let room = 0; room < layout.rooms.length; room++) {
    const { width, height } = layout.rooms[room]!;
    for (let index = 0; index < themes.length; index++) {
      const { weight, minArea } = themes[index]!;
      weights[index] = weight * Number(width * height >= minArea);
    }
    const first = firstRoomOf(layout.chambers[room]!);
    const theme = first < room ? byRoom[first]! : themes[dice.weighted(weights)]!;
    byRoom.push(theme);
    roomsByTheme[theme.cell.row]! |= 1 << room;
  }
  return { byRoom, roomsByTheme };
}

/** Places lights or decorations. In rooms they keep off the critical path and close no way. */
export function furnish<Type extends Furnishing>(
  site: FloorUnderConstruction,
  types: readonly Type[],
  roomsByTheme: readonly RoomSet[],
  dice: Dice,
): Placed<Type>[] {
  const { layout, measurements } = site;
  const placed: Placed<Type>[] = [];
  const standInRoom = (tile: Tile, type: Type) => {
    if (site.isClear(tile) && site.tryToBlock(tile)) placed.push({ tile, type });
  };

  for (const type of types) {
    const { placement, fill } = type;
    if (placement === "halls" || placement === "bends" || placement === "deadEnds") {
      if (!dice.chance(type.chance)) continue;
      // Every so many spots rather than at random, which spaces torches as a builder would.
      const spots = measurements[placement];
      for (let at = dice.fraction() / fill; at < spots.length; at += 1 / fill) {
        const tile = spots[Math.floor(at)]!;
        if (site.isTaken(tile)) continue;
        site.take(tile);
        placed.push({ tile, type });
      }
      continue;
    }
    const suited = type.theme ? roomsByTheme[type.theme.cell.row]! : (1 << layout.rooms.length) - 1;
    for (let waiting = suited; waiting !== 0; waiting &= waiting - 1) {
      if (!dice.chance(type.chance)) continue;
      const index = firstRoomOf(waiting);
      const room = layout.rooms[index]!;
      if (placement === "scatter") {
        for (let left = roundByChance(fill * room.width * room.height, dice); left > 0; left--) {
          standInRoom(site.drawTile(room, 0, dice), type);
        }
        continue;
      }
      for (const tile of spotsIn(layout, index, placement)) {
        if (layout.owners[tile] === index && (fill === 1 || dice.chance(fill)))
          standInRoom(tile, type);
      }
    }
  }
  return placed;
}
