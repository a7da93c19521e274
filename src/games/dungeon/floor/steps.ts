import type { Place } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { REJECTIONS } from "./build-floor.ts";
import { FloorRun } from "./floor-run.ts";
import { type Floor, ROCK, type Tile, type TileMap } from "./map/floor.ts";
import type { RoomLayout } from "./map/layout.ts";
import type { FloorPlan } from "./rules/plan.ts";
import type { Exit } from "./stages/exits.ts";

export const STAGES = [
  "quadrants",
  "rooms",
  "exits",
  "hallways",
  "stairs",
  "objective",
  "features",
] as const;

type Stage = (typeof STAGES)[number];

/** A floor that may be unfinished. */
export type Sketch = TileMap & Partial<Floor>;

/** What the generator had made at one moment. */
export interface GenerationStep {
  readonly stage: Stage;
  readonly caption: string;
  /** The rule that most shaped this step. */
  readonly rule: Place;
  readonly sketch: Sketch;
  /** The tiles that this step opened, and those that it filled in. */
  readonly dug: readonly Tile[];
  readonly filled: readonly Tile[];
  /** Exits from which nothing has grown yet. */
  readonly exits: readonly Exit[];
  /** The L-system's string, where a hallway grew from one. */
  readonly symbols?: string | undefined;
}

const QUADRANT_NAMES = ["top left", "top right", "bottom left", "bottom right"];

/** Runs the generator again and keeps each step. Of a rejected attempt, only its end is kept. */
export function recordSteps(plan: FloorPlan, seed: string): GenerationStep[] {
  const { settings, knobs, grammar } = plan.rules;
  const steps: GenerationStep[] = [];
  let rejections = 0;
  let exits: readonly Exit[] = [];
  let before = new Uint8Array();

  function record(
    layout: RoomLayout,
    stage: Stage,
    caption: string,
    rule: Place,
    symbols?: string,
  ) {
    const tiles = layout.tiles.slice();
    const dug: Tile[] = [];
    const filled: Tile[] = [];
    tiles.forEach((kind, tile) => {
      if (kind !== before[tile]) (kind === ROCK ? filled : dug).push(tile);
    });
    before = tiles;
    const sketch = { width: layout.width, height: layout.height, tiles, rooms: [...layout.rooms] };
    steps.push({ stage, caption, rule, sketch, dug, filled, exits, symbols });
  }

  const run = new FloorRun(plan, seed, {
    started(layout) {
      before = layout.tiles.slice();
      const caption = `A floor of ${layout.width} × ${layout.height} tiles is cut into quadrants.`;
      record(layout, "quadrants", caption, plan.size.width.cell);
    },
    roomsPlaced(layout, quadrant) {
      const count = layout.rooms.filter((room) => room.quadrant === quadrant).length;
      const caption = `The ${QUADRANT_NAMES[quadrant]} quadrant gets ${countOf(count, "room")}.`;
      record(layout, "rooms", caption, settings.maxRooms.cell);
    },
    exitsChosen(layout, chosen) {
      exits = chosen;
      const caption = `The rooms get ${countOf(exits.length, "exit")}, at most one to a wall.`;
      record(layout, "exits", caption, settings.maxExits.cell);
    },
    grown(layout, exit, symbols) {
      exits = exits.slice(exits.indexOf(exit) + 1);
      record(layout, "hallways", "A hallway grows from an exit.", grammar.axiom.cells[0]!, symbols);
    },
    pruned(layout) {
      exits = [];
      const caption = "Most hallways that met nothing are filled in.";
      record(layout, "hallways", caption, settings.deadEndChance.cell);
    },
    joined(layout) {
      const caption = "A hallway grows toward a part that was cut off.";
      record(layout, "hallways", caption, knobs.hallLength.easiest.cell);
    },
    linked(layout) {
      const caption = "A hallway links two quadrants, closing a loop.";
      record(layout, "hallways", caption, settings.ringChance.cell);
    },
    rejected(layout, why) {
      steps.length = rejections++;
      const caption = `Attempt ${rejections} is rejected: ${REJECTIONS[why]}.`;
      const rules = { apart: settings.attempts, short: settings.minPath, long: settings.maxPath };
      record(layout, "quadrants", caption, rules[why].cell);
    },
  });
  addFeatureSteps(steps, run);
  return steps;
}

/** Features are only ever added, so these steps are the finished floor less what came later. */
function addFeatureSteps(steps: GenerationStep[], { plan, floor, metrics }: FloorRun): void {
  const { rules, minPath, maxPath } = plan;
  const { entrance, exit, criticalPath, shrines, objective, objectiveObjects } = floor;
  const { themes, lights, tokens, decor } = floor;
  const add = (stage: Stage, parts: Partial<Floor>, caption: string, rule = themes[0]!.cell) => {
    const sketch = { ...steps.at(-1)!.sketch, ...parts };
    steps.push({ stage, caption, rule, sketch, dug: [], filled: [], exits: [] });
  };
  const captions = {
    path: `A* finds a path of ${metrics.pathLength} steps between the stairs; ${minPath} to ${maxPath} are accepted.`,
    shrines: `The path gets ${countOf(shrines.length, "shrine")}.`,
    objective: `“${objective.name}” is drawn from ${countOf(plan.objectives.length, "objective")} of fitting difficulty.`,
    lights: `Rooms get their themes, and ${countOf(lights.length, "light")}.`,
    tokens: `${countOf(metrics.enemies, "enemy", "enemies")} in ${countOf(tokens.length, "token")}, out of sight of the entrance.`,
    decor: `The floor is finished with ${countOf(decor.length, "decoration")}.`,
  };
  add("stairs", { entrance, exit, criticalPath }, captions.path, rules.settings.minPath.cell);
  add("stairs", { shrines }, captions.shrines, rules.settings.shrineSpacing.cell);
  add("objective", { objective, objectiveObjects }, captions.objective, objective.cell);
  add("features", { themes, lights }, captions.lights, rules.lights[0]?.cell);
  add("features", { tokens }, captions.tokens, rules.knobs.enemyTokens.easiest.cell);
  add("features", { decor }, captions.decor, rules.decorations[0]?.cell);
}
