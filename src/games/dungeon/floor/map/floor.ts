import type { CellAddress } from "../../../../core/table/index.ts";

export const ROCK = 0;
export const ROOM = 1;
export const HALL = 2;

/** The longest side that a floor may have, so that a tile's number fits in 16 bits. */
export const MAX_SIDE = 256;
export const MAX_TILES = MAX_SIDE * MAX_SIDE;

/** The most floors that a dungeon may have. */
export const MAX_DEPTH = 99;

/** A place on a floor: `y * width + x`. */
export type Tile = number;

/** 1 for a room or a hallway and 0 for rock, so that hot loops can count without a branch. */
export const openness = (kind: number) => (kind + 1) >> 1;

/** The outermost tiles are always rock, so a step from an open tile never leaves the map. */
export interface TileMap {
  readonly width: number;
  readonly height: number;
  /** `ROCK`, `ROOM` or `HALL`, by tile. Only rock blocks movement and sight. */
  readonly tiles: Uint8Array;
}

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Room extends Rectangle {
  /** 0 and 1 above, 2 and 3 below. */
  readonly quadrant: number;
}

/** A row of the rules, as a thing on the floor remembers it. */
export interface Named {
  readonly id: string;
  /** Stands for the id in fingerprints. */
  readonly idHash: number;
  readonly name: string;
  readonly cell: CellAddress;
}

export const OBJECTIVE_KINDS = ["destroy", "collect", "channel", "slay", "escort"] as const;

interface Objective extends Named {
  readonly kind: (typeof OBJECTIVE_KINDS)[number];
  /** What one of its objects is called. */
  readonly objectName: string;
  /** How much work one object takes, in the unit of its kind. */
  readonly effort: number;
}

/** Turns into enemies when a unit sees it. */
export interface Token {
  readonly tile: Tile;
  /** How many enemies; at least 1. */
  readonly count: number;
  /** Their strength relative to the tier's, where 1 is the usual. */
  readonly strength: number;
}

interface LightType extends Named {
  /** In tiles, as the crow flies. */
  readonly radius: number;
}

interface DecorType extends Named {
  /** The name of its picture. */
  readonly look: string;
}

export interface Placed<Type> {
  readonly tile: Tile;
  readonly type: Type;
}

/** A finished floor. No two of its stairs and features share a tile. */
export interface Floor extends TileMap {
  readonly rooms: readonly Room[];
  /** By room. */
  readonly themes: readonly Named[];
  readonly entrance: Tile;
  readonly exit: Tile;
  /** A shortest walk from the entrance to the exit, with both included. */
  readonly criticalPath: readonly Tile[];
  /** In the order that the critical path meets them. */
  readonly shrines: readonly Tile[];
  readonly objective: Objective;
  /** Each has open tiles all round, so it may be treated as solid. */
  readonly objectiveObjects: readonly Tile[];
  readonly lights: readonly Placed<LightType>[];
  readonly tokens: readonly Token[];
  readonly decor: readonly Placed<DecorType>[];
}

export function pointOf({ width }: Pick<TileMap, "width">, tile: Tile): [x: number, y: number] {
  return [tile % width, Math.floor(tile / width)];
}
