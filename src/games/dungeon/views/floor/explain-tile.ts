import { type CellAddress, memoize, type Place } from "../../../../core/table/index.ts";
import { countOf, formatNumber } from "../../../../core/text/index.ts";
import { wallsOf } from "../../floor/describe.ts";
import type { FloorRun } from "../../floor/floor-run.ts";
import { HALL, pointOf, ROCK, type Tile } from "../../floor/map/floor.ts";
import type { KnobId } from "../../floor/rules/knobs.ts";
import type { FloorPlan } from "../../floor/rules/plan.ts";
import { recordSteps } from "../../floor/steps.ts";

/** What a thing on the floor is, and which rule put it there. */
interface Explanation {
  readonly title: string;
  readonly text: string;
  readonly rule: Place;
}

/** Of a knob's two cells, the one that weighs most at this difficulty. */
export function cellOfKnob({ rules, difficulty }: FloorPlan, id: KnobId): CellAddress {
  return rules.knobs[id][difficulty < 0.5 ? "easiest" : "hardest"].cell;
}

/** The generator is run again, with a watcher, only when its steps are first asked for. */
export const stepsOf = memoize((run: FloorRun) => recordSteps(run.plan, run.seed));

export function explainTile(run: FloorRun, tile: Tile): Explanation | undefined {
  const { floor, plan } = run;
  if (floor.tiles[tile] !== ROCK) return explainFeature(run, tile) ?? explainGround(run, tile);
  if (wallsOf(floor)[tile] === 0) return undefined;
  const text = `Rock that touches open ground, on a floor of ${floor.width} × ${floor.height}.`;
  return { title: "Wall", text, rule: plan.size.width.cell };
}

function explainFeature({ floor, plan, metrics }: FloorRun, tile: Tile): Explanation | undefined {
  const { settings } = plan.rules;
  if (tile === floor.entrance || tile === floor.exit) {
    const text = `The stairs stand in opposite quadrants, ${metrics.pathLength} steps apart; ${plan.minPath} to ${plan.maxPath} are accepted.`;
    const title = tile === floor.entrance ? "Entrance" : "Exit";
    return { title, text, rule: settings.minPath.cell };
  }
  if (floor.shrines.includes(tile)) {
    const text = `Keeps the Hound away. There is one for every ${settings.shrineSpacing.value} steps of the critical path.`;
    return { title: "Shrine", text, rule: settings.shrineSpacing.cell };
  }
  if (floor.objectiveObjects.includes(tile)) {
    const { name, objectName, cell } = floor.objective;
    const wanted = formatNumber(plan.knobs.objectiveDifficulty);
    const text = `${name}: drawn from ${countOf(plan.objectives.length, "objective")} near a difficulty of ${wanted}.`;
    return { title: objectName, text, rule: cell };
  }
  const token = floor.tokens.find((other) => other.tile === tile);
  if (token) {
    const text = `Turns into ${countOf(token.count, "enemy", "enemies")} of strength ${token.strength} when a unit sees it.`;
    return { title: "Enemy token", text, rule: cellOfKnob(plan, "enemyTokens") };
  }
  const light = floor.lights.find((other) => other.tile === tile)?.type;
  if (light) {
    const text = `Lights ${countOf(light.radius, "tile")} around.`;
    return { title: light.name, text, rule: light.cell };
  }
  const decor = floor.decor.find((other) => other.tile === tile)?.type;
  return decor && { title: decor.name, text: "Decoration.", rule: decor.cell };
}

function explainGround(run: FloorRun, tile: Tile): Explanation {
  const { floor, plan } = run;
  if (floor.tiles[tile] === HALL) {
    const { symbols, caption, rule } = stepsOf(run).findLast(({ dug }) => dug.includes(tile))!;
    const text = symbols ? `Grown from an exit by the string ${symbols}` : caption;
    return { title: "Hallway", text, rule };
  }
  const [x, y] = pointOf(floor, tile);
  const index = floor.rooms.findLastIndex(
    (room) => x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height,
  );
  const { width, height, quadrant } = floor.rooms[index]!;
  const { minRoomSize, maxRoomSize } = plan.knobs;
  const text = `A room of ${width} × ${height} in quadrant ${quadrant}. Sides are drawn from ${formatNumber(minRoomSize)} to ${formatNumber(maxRoomSize)}, to the nearest odd number.`;
  return { title: floor.themes[index]!.name, text, rule: cellOfKnob(plan, "maxRoomSize") };
}
