import type { Measure } from "../../../core/model/index.ts";
import type { Floor } from "./map/floor.ts";
import type { FloorUnderConstruction } from "./stages/under-construction.ts";

export const FLOOR_METRICS = [
  {
    name: "difficulty",
    label: "Difficulty",
    note: "What the difficulty formula gave, from 0 to 1.",
  },
  {
    name: "pathLength",
    label: "Path length",
    unit: "steps",
    note: "The shortest walk from the entrance to the exit.",
  },
  { name: "roomArea", label: "Room area", unit: "tiles", note: "The mean area of a room." },
  {
    name: "hallLength",
    label: "Hall length",
    unit: "steps",
    note: "The mean straight run of hallway.",
  },
  { name: "turnRate", label: "Turn rate", note: "Corners for each step of hallway." },
  { name: "enemies", label: "Enemies", note: "The enemies in all tokens together." },
  {
    name: "enemyStrength",
    label: "Enemy strength",
    note: "The mean strength of an enemy, where 1 is usual for the tier.",
  },
  { name: "tokens", label: "Tokens", note: "Enemy tokens on the floor." },
  { name: "rooms", label: "Rooms", note: "Rooms that overlap count one each." },
  {
    name: "loops",
    label: "Loops",
    note: "Hallways that could be closed without cutting anything off.",
  },
  { name: "deadEnds", label: "Dead ends", note: "Hallways that lead nowhere." },
  { name: "cover", label: "Cover", note: "The share of room tiles that have a wall beside them." },
  {
    name: "objectiveDetour",
    label: "Objective detour",
    unit: "steps",
    note: "The mean walk from the critical path to an objective's object.",
  },
  { name: "shrines", label: "Shrines", note: "Shrines on the critical path." },
  { name: "attempts", label: "Attempts", note: "Layouts dug, counting the one that was accepted." },
  {
    name: "shortfalls",
    label: "Shortfalls",
    note: "Rules that asked for more than the floor had a place for.",
  },
] as const satisfies readonly Measure[];

export type FloorMetrics = Readonly<ReturnType<typeof measureFloor>>;

export function measureFloor(
  floor: Floor,
  { plan, layout, measurements, shortfalls }: FloorUnderConstruction,
  objectiveDetour: number | null,
  attempts: number,
) {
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
    deadEnds: measurements.deadEnds.length,
    cover: measurements.cover,
    objectiveDetour,
    shrines: floor.shrines.length,
    attempts,
    shortfalls: shortfalls.length,
  } satisfies Record<(typeof FLOOR_METRICS)[number]["name"], number | null>;
}
