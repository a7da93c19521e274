import type { Dice } from "../../random/dice.ts";
import type { Placed, Tile } from "./floor.ts";
import { firstRoomOf } from "./layout.ts";
import type { Furnishing, Theme } from "./rules.ts";
import { roundByChance, type Site } from "./site.ts";
import { spotsIn } from "./spots.ts";

/** A theme for each room. Rooms that overlap share the theme of the first. */
export function drawThemes({ layout, plan }: Site, dice: Dice): Theme[] {
  const { themes } = plan.rules;
  const weights = themes.map(() => 0);
  const drawn: Theme[] = [];
  layout.rooms.forEach(({ width, height }, room) => {
    for (let index = 0; index < themes.length; index++) {
      weights[index] = width * height >= themes[index]!.minArea ? themes[index]!.weight : 0;
    }
    const first = firstRoomOf(layout.chambers[room]!);
    drawn.push(first < room ? drawn[first]! : themes[dice.weighted(weights)]!);
  });
  return drawn;
}

/** Places lights or decorations. In rooms they keep off the critical path and close no way. */
export function furnish<Type extends Furnishing>(
  site: Site,
  types: readonly Type[],
  themes: readonly Theme[],
  dice: Dice,
): Placed<Type>[] {
  const { layout, survey } = site;
  const placed: Placed<Type>[] = [];
  const standInRoom = (tile: Tile, type: Type) => {
    if (site.isClear(tile) && site.tryToBlock(tile)) placed.push({ tile, type });
  };

  for (const type of types) {
    const { placement, fill } = type;
    if (placement === "halls" || placement === "bends" || placement === "deadEnds") {
      if (!dice.chance(type.chance)) continue;
      // Every so many spots rather than at random, which spaces torches as a builder would.
      const spots = survey[placement];
      for (let at = dice.fraction() / fill; at < spots.length; at += 1 / fill) {
        const tile = spots[Math.floor(at)]!;
        if (site.isTaken(tile)) continue;
        site.take(tile);
        placed.push({ tile, type });
      }
      continue;
    }
    for (let index = 0; index < layout.rooms.length; index++) {
      if ((type.theme && type.theme !== themes[index]) || !dice.chance(type.chance)) continue;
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
