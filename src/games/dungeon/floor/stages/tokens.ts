import type { Dice } from "../../../../core/random/index.ts";
import { buffers } from "../map/buffers.ts";
import type { Tile, Token } from "../map/floor.ts";
import { hasLineOfSight } from "../map/sight.ts";
import { type FloorUnderConstruction, roundByChance } from "./under-construction.ts";

/** Places tried for one token. The later half no longer insist on space round it. */
const TOKEN_TRIES = 40;

/** Spreads enemy tokens over the floor, away from the entrance and out of its sight. */
export function placeTokens(site: FloorUnderConstruction, dice: Dice): Token[] {
  const { knobs, rules } = site.plan;
  const wanted = roundByChance(knobs.enemyTokens, dice);
  // Places take a varying number of draws, which must not shift the counts and strengths.
  const placeDice = dice.stream("places");
  const tokens: Token[] = [];
  for (let index = 0; index < wanted; index++) {
    const count = roundByChance(knobs.enemiesPerToken, dice);
    const spread = (2 * dice.fraction() - 1) * rules.settings.strengthSpread.value;
    const strength = Math.max(1, Math.round(knobs.enemyStrength * (1 + spread) * 100)) / 100;
    const tile = drawHidingPlace(site, tokens, placeDice);
    if (tile === undefined) continue;
    site.take(tile);
    tokens.push({ tile, count, strength });
  }
  if (tokens.length < wanted) {
    site.fallShort(
      rules.settings.safeDistance.cell,
      `only ${tokens.length} of ${wanted} enemy tokens found a free tile this far from the entrance and out of its sight.`,
    );
  }
  return tokens;
}

function drawHidingPlace(
  site: FloorUnderConstruction,
  others: readonly Token[],
  dice: Dice,
): Tile | undefined {
  const { hallNodes } = buffers;
  const { layout } = site;
  const { safeDistance, tokenSpacing, hallTokenChance } = site.plan.rules.settings;
  const entrance = site.path[0]!;
  for (let tries = 0; tries < TOKEN_TRIES; tries++) {
    const tile = dice.chance(hallTokenChance.value)
      ? hallNodes[dice.below(layout.hallCount)]!
      : site.drawTile(dice.pick(layout.rooms), 1, dice);
    if (site.isTaken(tile) || isNearer(layout.width, tile, entrance, safeDistance.value)) continue;
    const isCrowded =
      tries < TOKEN_TRIES / 2 &&
      (!site.hasSpace(tile) ||
        others.some((other) => isNearer(layout.width, tile, other.tile, tokenSpacing.value)));
    if (!isCrowded && !hasLineOfSight(layout, entrance, tile)) return tile;
  }
  return undefined;
}

/** As the crow flies. */
function isNearer(width: number, first: Tile, second: Tile, distance: number): boolean {
  const down = ((first / width) | 0) - ((second / width) | 0);
  const across = first - second - down * width;
  return across * across + down * down < distance * distance;
}
