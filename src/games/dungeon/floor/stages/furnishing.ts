import type { Dice } from "../../../../core/random/index.ts";
import { buffers } from "../map/buffers.ts";
import type { Placed } from "../map/floor.ts";
import { firstRoomOf, type RoomSet } from "../map/layout.ts";
import { findHallSpots, findRoomSpots } from "../map/spots.ts";
import type { Furnishing, Theme } from "../rules/rules.ts";
import { type FloorUnderConstruction, roundByChance } from "./under-construction.ts";

/** A theme for each room. Rooms that overlap share the theme of the first. */
export function drawThemes({ layout, plan }: FloorUnderConstruction, dice: Dice) {
  const { themes } = plan.rules;
  const weights = themes.map(({ weight }) => weight);
  /** By a theme's row: the rooms that have it. */
  const roomsByTheme = themes.map(() => 0);
  const byRoom: Theme[] = [];
  for (let room = 0; room < layout.rooms.length; room++) {
    const { width, height } = layout.rooms[room]!;
    const first = firstRoomOf(layout.chambers[room]!);
    for (let index = 0; first === room && index < themes.length; index++) {
      const { weight, minArea } = themes[index]!;
      weights[index] = weight * Number(width * height >= minArea);
    }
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
  const placed: Placed<Type>[] = [];
  const allRooms = (1 << site.layout.rooms.length) - 1;
  for (let index = 0; index < types.length; index++) {
    const type = types[index]!;
    const { placement, theme } = type;
    if (placement === "halls" || placement === "bends" || placement === "deadEnds") {
      if (dice.chance(type.chance))
        furnishHalls(site, findHallSpots(site.layout, placement), type, dice, placed);
      continue;
    }
    const suited = theme === undefined ? allRooms : roomsByTheme[theme.cell.row]!;
    for (let waiting = suited; waiting !== 0; waiting &= waiting - 1) {
      if (!dice.chance(type.chance)) continue;
      if (placement === "scatter") scatter(site, firstRoomOf(waiting), type, dice, placed);
      else arrange(site, firstRoomOf(waiting), type, dice, placed);
    }
  }
  return placed;
}

/** Takes every so many of the `count` spots found, which spaces torches as a builder would. */
function furnishHalls<Type extends Furnishing>(
  site: FloorUnderConstruction,
  count: number,
  type: Type,
  dice: Dice,
  placed: Placed<Type>[],
): void {
  const { spots } = buffers;
  const gap = 1 / type.fill;
  for (let at = dice.fraction() / type.fill; at < count; at += gap) {
    const tile = spots[at | 0]!;
    if (site.isTaken(tile)) continue;
    site.take(tile);
    placed.push({ tile, type });
  }
}

function scatter<Type extends Furnishing>(
  site: FloorUnderConstruction,
  index: number,
  type: Type,
  dice: Dice,
  placed: Placed<Type>[],
): void {
  const room = site.layout.rooms[index]!;
  for (let left = roundByChance(type.fill * room.width * room.height, dice); left > 0; left--) {
    const tile = site.drawTile(room, 0, dice);
    if (site.isClear(tile) && site.tryToBlock(tile)) placed.push({ tile, type });
  }
}

function arrange<Type extends Furnishing>(
  site: FloorUnderConstruction,
  index: number,
  type: Type,
  dice: Dice,
  placed: Placed<Type>[],
): void {
  const { owners, spots } = buffers;
  const { layout } = site;
  const count = findRoomSpots(layout, layout.rooms[index]!, type.placement);
  for (let spot = 0; spot < count; spot++) {
    const tile = spots[spot]!;
    if (owners[tile] !== index || !(type.fill === 1 || dice.chance(type.fill))) continue;
    if (site.isClear(tile) && site.tryToBlock(tile)) placed.push({ tile, type });
  }
}
