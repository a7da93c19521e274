import type { Place } from "../../../core/table/index.ts";
import { countOf } from "../../../core/text/index.ts";
import { type Rejection, REJECTIONS, type Watcher } from "./build-floor.ts";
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
  const recorder = new Recorder(plan);
  recorder.finished(new FloorRun(plan, seed, recorder));
  return recorder.steps;
}

class Recorder implements Watcher {
  readonly steps: GenerationStep[] = [];
  private readonly plan: FloorPlan;
  private rejections = 0;
  private exits: readonly Exit[] = [];
  private tiles = new Uint8Array();

  constructor(plan: FloorPlan) {
    this.plan = plan;
  }

  started(layout: RoomLayout): void {
    this.tiles = layout.tiles.slice();
    const caption = `A floor of ${layout.width} × ${layout.height} tiles is cut into quadrants.`;
    this.record("quadrants", caption, this.plan.size.width.cell, layout);
  }

  roomsPlaced(layout: RoomLayout, quadrant: number): void {
    const count = layout.rooms.filter((room) => room.quadrant === quadrant).length;
    const caption = `The ${QUADRANT_NAMES[quadrant]} quadrant gets ${countOf(count, "room")}.`;
    this.record("rooms", caption, this.plan.rules.settings.maxRooms.cell, layout);
  }

  exitsChosen(layout: RoomLayout, exits: readonly Exit[]): void {
    this.exits = exits;
    const caption = `${countOf(exits.length, "exit")} are chosen, at most one to a wall.`;
    this.record("exits", caption, this.plan.rules.settings.maxExits.cell, layout);
  }

  grown(layout: RoomLayout, exit: Exit, symbols: string): void {
    this.exits = this.exits.slice(this.exits.indexOf(exit) + 1);
    const rule = this.plan.rules.grammar.axiom.cells[0]!;
    this.record("hallways", "A hallway grows from an exit.", rule, layout, symbols);
  }

  pruned(layout: RoomLayout): void {
    this.exits = [];
    const rule = this.plan.rules.settings.deadEndChance.cell;
    this.record("hallways", "Most hallways that met nothing are filled in.", rule, layout);
  }

  joined(layout: RoomLayout): void {
    const rule = this.plan.rules.knobs.hallLength.easiest.cell;
    this.record("hallways", "A hallway grows toward a part that was cut off.", rule, layout);
  }

  linked(layout: RoomLayout): void {
    const rule = this.plan.rules.settings.ringChance.cell;
    this.record("hallways", "A hallway links two quadrants, closing a loop.", rule, layout);
  }

  rejected(layout: RoomLayout, why: Rejection): void {
    const { minPath, maxPath, attempts } = this.plan.rules.settings;
    this.steps.length = this.rejections++;
    const caption = `Attempt ${this.rejections} is rejected: ${REJECTIONS[why]}.`;
    const rule = { apart: attempts, short: minPath, long: maxPath }[why].cell;
    this.record("quadrants", caption, rule, layout);
  }

  /** Features are only ever added, so these steps are the finished floor less what came later. */
  finished({ floor, metrics }: FloorRun): void {
    const { rules, minPath, maxPath } = this.plan;
    const { entrance, exit, criticalPath, shrines, objective, objectiveObjects } = floor;
    const { themes, lights, tokens, decor } = floor;
    const add = (stage: Stage, caption: string, rule: Place, parts: Partial<Floor>) => {
      const sketch = { ...this.steps.at(-1)!.sketch, ...parts };
      this.steps.push({ stage, caption, rule, sketch, dug: [], filled: [], exits: [] });
    };
    add(
      "stairs",
      `A* finds a path of ${metrics.pathLength} steps between the stairs; ${minPath} to ${maxPath} are accepted.`,
      rules.settings.minPath.cell,
      { entrance, exit, criticalPath },
    );
    add(
      "stairs",
      `The path gets ${countOf(shrines.length, "shrine")}.`,
      rules.settings.shrineSpacing.cell,
      { shrines },
    );
    add(
      "objective",
      `“${objective.name}” is drawn from ${countOf(this.plan.objectives.length, "objective")} of fitting difficulty.`,
      objective.cell,
      { objective, objectiveObjects },
    );
    add(
      "features",
      `Rooms get their themes, and ${countOf(lights.length, "light")}.`,
      rules.lights[0]?.cell ?? themes[0]!.cell,
      { themes, lights },
    );
    add(
      "features",
      `${countOf(metrics.enemies, "enemy", "enemies")} in ${countOf(tokens.length, "token")}, out of sight of the entrance.`,
      rules.knobs.enemyTokens.easiest.cell,
      { tokens },
    );
    add(
      "features",
      `The floor is finished with ${countOf(decor.length, "decoration")}.`,
      rules.decorations[0]?.cell ?? themes[0]!.cell,
      { decor },
    );
  }

  private record(
    stage: Stage,
    caption: string,
    rule: Place,
    layout: RoomLayout,
    symbols?: string,
  ): void {
    const tiles = layout.tiles.slice();
    const dug: Tile[] = [];
    const filled: Tile[] = [];
    tiles.forEach((kind, tile) => {
      if (kind !== this.tiles[tile]) (kind === ROCK ? filled : dug).push(tile);
    });
    this.tiles = tiles;
    const sketch = { width: layout.width, height: layout.height, tiles, rooms: [...layout.rooms] };
    this.steps.push({ stage, caption, rule, sketch, dug, filled, exits: this.exits, symbols });
  }
}
