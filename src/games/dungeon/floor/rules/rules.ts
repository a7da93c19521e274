import type { RuleRow, RuleSource, RuleTable } from "../../../../core/model/index.ts";
import { Hasher } from "../../../../core/random/index.ts";
import { fail, foldName } from "../../../../core/table/index.ts";
import { SHARE } from "../../../common/rule-cells.ts";
import { MAX_DEPTH, MAX_SIDE, type Named, OBJECTIVE_KINDS } from "../map/floor.ts";
import { largestRoomSide } from "../map/quadrants.ts";
import { HALL_PLACEMENTS, ROOM_PLACEMENTS } from "../map/spots.ts";
import { readGrammar } from "./grammar.ts";
import {
  ENDS,
  type Knob,
  type Knobs,
  readKnobs,
  readRuleNumber,
  type RuleNumber,
} from "./knobs.ts";
import { readSettings } from "./settings.ts";

/** The least that leaves room for a 3 × 3 room in every quadrant. */
const MIN_SIDE = 11;

export const DIFFICULTY_FORMULA = "floorDifficulty";

export const FLOOR_ROLES = [
  "tiers",
  "floorKnobs",
  "floorSettings",
  "floorSizes",
  "hallwayRules",
  "objectives",
  "roomThemes",
  "lights",
  "decorations",
];

export type FloorSize = Readonly<ReturnType<typeof readSizes>[number]>;
export type ObjectiveRule = Readonly<ReturnType<typeof readObjective>>;
export type Theme = Readonly<ReturnType<typeof readThemes>[number]>;
export type Furnishing = Readonly<ReturnType<typeof readFurnishing>>;
export type FloorRules = ReturnType<typeof readFloorRules>;

/** Reads the rules, and refuses those that some difficulty or depth could not meet. */
export function readFloorRules(source: RuleSource) {
  const knobs = readKnobs(source.table("floorKnobs"));
  const settings = readSettings(source.table("floorSettings"));
  const sizes = readSizes(source.table("floorSizes"), knobs);
  const objectives = someRows(source.table("objectives")).map(readObjective);
  requireObjectives(objectives, knobs.objectiveDifficulty, settings.objectiveTolerance);
  const themes = readThemes(source.table("roomThemes"));
  return {
    knobs,
    settings,
    sizes,
    objectives,
    themes,
    grammar: readGrammar(source.table("hallwayRules"), settings.generations),
    tiersTable: source.table("tiers").name,
    maxDepths: new Map(
      someRows(source.table("tiers")).map((row) => [
        row.text("id"),
        row.number("maxDepth", { min: 1, max: MAX_DEPTH, whole: true }),
      ]),
    ),
    lights: source.table("lights").rows.map((row) =>
      Object.assign(readFurnishing(row, themes), {
        radius: row.number("radius", { min: 0, max: 20 }),
      }),
    ),
    decorations: source.table("decorations").rows.map((row) =>
      Object.assign(readFurnishing(row, themes), {
        look: row.isBlank("look") ? "" : row.text("look"),
      }),
    ),
    difficulty: source.formula(DIFFICULTY_FORMULA, [
      "depth",
      "maxDepth",
      "units",
      "health",
      "faith",
      "performance",
    ]),
  };
}

function someRows(table: RuleTable): readonly RuleRow[] {
  if (table.rows.length === 0) fail({ table: table.name }, "floors need at least one row here.");
  return table.rows;
}

/** Extend it with `Object.assign`. A spread gives rows shapes that differ, which V8 reads slowly. */
function readNamed(row: RuleRow): Named {
  const id = row.text("id");
  return { id, idHash: new Hasher().text(id).low, name: row.text("name"), cell: row.cell("name") };
}

/** Each size holds from its `depth` on. */
function readSizes(table: RuleTable, { maxRoomSize }: Knobs) {
  const depths = new Set<number>();
  const sizes = someRows(table).map((row) => {
    const depth = row.number("depth", { min: 1, whole: true });
    if (depths.has(depth)) fail(row.cell("depth"), `depth ${depth} already has a size.`);
    depths.add(depth);
    const side = (column: string) => {
      const value = row.number(column, { min: MIN_SIDE, max: MAX_SIDE, whole: true });
      const fitting = largestRoomSide(value);
      const tooLarge = ENDS.map((end) => maxRoomSize[end]).find((room) => room.value > fitting);
      if (tooLarge) {
        fail(
          tooLarge.cell,
          `a room of ${tooLarge.value} tiles is larger than its quadrant, which holds ${fitting} at depth ${depth}. Lower it, or raise the ${column} in ${table.name}.`,
        );
      }
      return { value, cell: row.cell(column) };
    };
    return { depth, width: side("width"), height: side("height") };
  });
  return sizes.sort((first, second) => first.depth - second.depth);
}

function readObjective(row: RuleRow) {
  return Object.assign(readNamed(row), {
    kind: row.choice("kind", OBJECTIVE_KINDS),
    objectName: row.text("objectName"),
    effort: row.number("effort", { min: 0 }),
    difficulty: row.number("difficulty"),
    objects: readRuleNumber(row, "objects", { min: 1, max: 50, whole: true }),
    minDetour: readRuleNumber(row, "minDetour", { min: 0, max: 1000, whole: true }),
  });
}

/** The objectives that a floor may draw from. The margin forgives floating-point noise. */
export function objectivesNear(
  objectives: readonly ObjectiveRule[],
  wanted: number,
  tolerance: number,
): ObjectiveRule[] {
  return objectives.filter(({ difficulty }) => Math.abs(difficulty - wanted) <= tolerance + 1e-9);
}

function requireObjectives(objectives: ObjectiveRule[], knob: Knob, tolerance: RuleNumber): void {
  const ends = ENDS.map((end) => knob[end]);
  const lowest = Math.min(knob.easiest.value, knob.hardest.value);
  const highest = Math.max(knob.easiest.value, knob.hardest.value);
  // Between the ends, the worst served difficulties lie midway between two objectives.
  const difficulties = objectives
    .map(({ difficulty }) => difficulty)
    .sort((low, high) => low - high);
  const gaps = difficulties
    .slice(1)
    .map((upper, index) => ({ value: (difficulties[index]! + upper) / 2, cell: tolerance.cell }))
    .filter(({ value }) => value > lowest && value < highest);
  for (const { value, cell } of [...ends, ...gaps]) {
    if (objectivesNear(objectives, value, tolerance.value).length > 0) continue;
    fail(
      cell,
      `no objective's difficulty is within ${tolerance.value} of ${value}, which a floor may want. Add such an objective, or widen objectiveTolerance.`,
    );
  }
}

function readThemes(table: RuleTable) {
  const themes = someRows(table).map((row) =>
    Object.assign(readNamed(row), {
      weight: row.number("weight", { min: 0 }),
      minArea: row.number("minArea", { min: 0 }),
    }),
  );
  if (!themes.some(({ weight, minArea }) => weight > 0 && minArea === 0)) {
    fail(
      table.rows[0]!.cell("minArea"),
      "one theme must suit every room. Give a theme a minArea of 0 and a weight above 0.",
    );
  }
  return themes;
}

/** Where a light or a decoration goes, and how often. Without a theme, it suits every room. */
function readFurnishing(row: RuleRow, themes: readonly Theme[]) {
  const themeNamed = (wanted: string) =>
    themes.find(({ id }) => foldName(id) === foldName(wanted)) ??
    fail(row.cell("theme"), `there is no room theme "${wanted}".`);
  const theme = row.isBlank("theme") ? undefined : themeNamed(row.text("theme"));
  const placements = theme ? ROOM_PLACEMENTS : [...ROOM_PLACEMENTS, ...HALL_PLACEMENTS];
  return Object.assign(readNamed(row), {
    theme,
    placement: row.choice("placement", placements),
    chance: row.number("chance", SHARE),
    fill: row.number("fill", SHARE),
  });
}
