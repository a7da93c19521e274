import { measure } from "../../common/declarations.ts";
import type { Floor } from "./map/floor.ts";
import { measureLayout } from "./map/measure-layout.ts";
import type { FloorUnderConstruction } from "./stages/under-construction.ts";

export const FLOOR_METRICS = [
  measure("difficulty", "Difficulty", "What the difficulty formula gave, from 0 to 1."),
  measure("pathLength", "Path length", "The shortest walk from the entrance to the exit.", "steps"),
  measure("roomArea", "Room area", "The mean area of a room.", "tiles"),
  measure("hallLength", "Hall length", "The mean straight run of hallway.", "steps"),
  measure("turnRate", "Turn rate", "Corners for each step of hallway."),
  measure("enemies", "Enemies", "The enemies in all tokens together."),
  measure(
    "enemyStrength",
    "Enemy strength",
    "The mean strength of an enemy, where 1 is usual for the tier.",
  ),
  measure("tokens", "Tokens", "Enemy tokens on the floor."),
  measure("rooms", "Rooms", "Rooms that overlap count one each."),
  measure("loops", "Loops", "Hallways that could be closed without cutting anything off."),
  measure("deadEnds", "Dead ends", "Hallways that lead nowhere."),
  measure("cover", "Cover", "The share of room tiles that have a wall beside them."),
  measure(
    "objectiveDetour",
    "Objective detour",
    "The mean walk from the critical path to an objective's object.",
    "steps",
  ),
  measure("shrines", "Shrines", "Shrines on the critical path."),
  measure("attempts", "Attempts", "Layouts dug, counting the one that was accepted."),
  measure("shortfalls", "Shortfalls", "Rules that asked for more than the floor had a place for."),
];

export type FloorMetrics = Readonly<ReturnType<typeof measureFloor>>;

export function measureFloor(
  floor: Floor,
  { plan, layout, shortfalls }: FloorUnderConstruction,
  objectiveDetour: number | null,
  attempts: number,
) {
  const measurements = measureLayout(layout);
  let area = 0;
  for (const room of floor.rooms) area += room.width * room.height;
  let enemies = 0;
  let strength = 0;
  for (const token of floor.tokens) {
    enemies += token.count;
    strength += token.count * token.strength;
  }
  return {
    difficulty: plan.difficulty,
    pathLength: floor.criticalPath.length - 1,
    roomArea: area / floor.rooms.length,
    hallLength: measurements.hallLength,
    turnRate: measurements.turnRate,
    enemies,
    enemyStrength: enemies > 0 ? strength / enemies : null,
    tokens: floor.tokens.length,
    rooms: floor.rooms.length,
    loops: layout.loops,
    deadEnds: measurements.deadEnds,
    cover: measurements.cover,
    objectiveDetour,
    shrines: floor.shrines.length,
    attempts,
    shortfalls: shortfalls.length,
  } satisfies Record<(typeof FLOOR_METRICS)[number]["name"], number | null>;
}
