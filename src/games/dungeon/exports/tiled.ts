import { type Files, jsonBytes, runStem } from "../../../core/export/index.ts";
import { wallsOf } from "../floor/describe.ts";
import { floorModel } from "../floor/floor-model.ts";
import type { FloorRun } from "../floor/floor-run.ts";
import { featuresOf } from "../floor/map/features.ts";
import { type Floor, HALL, pointOf, ROCK, type Tile } from "../floor/map/floor.ts";
import {
  gidOf,
  TILE_PIXELS,
  type TileName,
  TILESET,
  TILESET_IMAGE,
  tilesetImage,
} from "./tileset.ts";

const FEATURE_LAYERS = [
  ["Decor", "decor"],
  ["Lights", "light"],
  ["Shrines", "shrine"],
  ["Objectives", "objective"],
  ["Enemies", "enemy"],
] as const;

export function floorAsTiled(run: FloorRun): Files {
  return new Map([
    [`${runStem(floorModel, run)}.tmj`, jsonBytes(tiledMap(run))],
    [TILESET_IMAGE, tilesetImage()],
  ]);
}

/** A floor in Tiled's JSON format: ground and walls as tiles, and all else as objects. */
function tiledMap({ floor, seed, fingerprint, plan }: FloorRun): object {
  const { width, height } = floor;
  let lastObject = 0;
  const shown = { x: 0, y: 0, opacity: 1, visible: true };
  const tileLayer = (name: string, tileAt: (kind: number, tile: Tile) => TileName | false) => {
    const data = Array.from(floor.tiles, tileAt).map((tile) => (tile ? gidOf(tile) : 0));
    return { type: "tilelayer", name, ...shown, width, height, data };
  };
  const objectLayer = (name: string, objects: readonly object[], color?: string) => ({
    type: "objectgroup",
    name,
    ...shown,
    color,
    draworder: "topdown",
    objects: objects.map((object) => ({
      id: ++lastObject,
      name: "",
      rotation: 0,
      visible: true,
      ...object,
    })),
  });

  const walls = wallsOf(floor);
  const features = featuresOf(floor);
  const layers = [
    tileLayer("Ground", (kind) => kind !== ROCK && (kind === HALL ? "hallway" : "room")),
    tileLayer("Walls", (_, tile) => walls[tile] === 1 && "wall"),
    objectLayer("Rooms", roomsOf(floor), "#85745c"),
    objectLayer("Critical path", [pathOf(floor)], "#1565c0"),
    ...FEATURE_LAYERS.map(([name, wanted]) =>
      objectLayer(
        name,
        features.flatMap(({ kind, tile, ...details }) =>
          kind === wanted ? [marker(floor, kind, tile, details)] : [],
        ),
      ),
    ),
    objectLayer("Stairs", [
      marker(floor, "entrance", floor.entrance, {}),
      marker(floor, "exit", floor.exit, {}),
    ]),
  ];
  return {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    nextlayerid: layers.length + 1,
    nextobjectid: lastObject + 1,
    properties: propertiesOf({ seed, fingerprint, ...plan.inputs, objective: floor.objective.id }),
    tilesets: [TILESET],
    layers: layers.map((layer, index) => ({ id: index + 1, ...layer })),
  };
}

function propertiesOf(values: object) {
  return Object.entries(values).map(([name, value]: [string, unknown]) => ({
    name,
    type: typeof value === "number" ? "float" : "string",
    value,
  }));
}

/** Tiled places a tile object by its bottom left corner, and would draw any name over the map. */
function marker(floor: Floor, type: TileName, tile: Tile, details: object) {
  const [x, y] = pointOf(floor, tile);
  const box = inPixels({ x, y: y + 1, width: 1, height: 1 });
  return { type, gid: gidOf(type), ...box, properties: propertiesOf(details) };
}

function inPixels(inTiles: Record<"x" | "y" | "width" | "height", number>) {
  return Object.fromEntries(
    Object.entries(inTiles).map(([name, tiles]) => [name, tiles * TILE_PIXELS]),
  );
}

function roomsOf({ rooms, themes }: Floor) {
  return rooms.map(({ quadrant, ...box }, index) => ({
    type: "room",
    ...inPixels(box),
    properties: propertiesOf({ quadrant, theme: themes[index]!.id }),
  }));
}

function pathOf(floor: Floor) {
  const polyline = floor.criticalPath.map((tile) => {
    const [x, y] = pointOf(floor, tile);
    return { x: (x + 0.5) * TILE_PIXELS, y: (y + 0.5) * TILE_PIXELS };
  });
  return { type: "criticalPath", x: 0, y: 0, width: 0, height: 0, polyline };
}
