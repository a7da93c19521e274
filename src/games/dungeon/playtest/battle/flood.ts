import { UNREACHED } from "../../floor/map/distances.ts";
import { ROCK, type Tile, type TileMap } from "../../floor/map/floor.ts";

/** Further than any walk, yet not `UNREACHED`, so that one comparison tells where to spread. */
const SOLID = UNREACHED - 1;

/**
 * Walking distances that spread only as far as they are asked for. Fights are local, so most
 * floods touch a few dozen tiles, and starting again costs only what the last one touched.
 */
export class Flood {
  /** By tile. Tiles that the flood has not come to are further than any that it has. */
  readonly steps: Uint16Array;
  /** The first `size` are the tiles reached, nearest first. */
  readonly tiles: Uint16Array;
  size = 0;
  private visited = 0;
  private readonly width: number;

  static over({ width, tiles }: TileMap): Flood {
    const steps = new Uint16Array(tiles.length);
    let open = 0;
    for (let tile = 0; tile < tiles.length; tile++) {
      const isOpen = Number(tiles[tile] !== ROCK);
      steps[tile] = SOLID + isOpen;
      open += isOpen;
    }
    return new Flood(width, steps, open);
  }

  private constructor(width: number, steps: Uint16Array, open: number) {
    this.width = width;
    this.steps = steps;
    this.tiles = new Uint16Array(open);
  }

  /** Another flood over the same map. */
  emptyCopy(): Flood {
    return new Flood(this.width, this.clear().steps.slice(), this.tiles.length);
  }

  clear(): this {
    const { steps, tiles, size } = this;
    for (let index = 0; index < size; index++) steps[tiles[index]!] = UNREACHED;
    this.size = this.visited = 0;
    return this;
  }

  from(source: Tile): this {
    this.steps[source] = 0;
    this.tiles[this.size++] = source;
    return this;
  }

  fromAll(units: readonly { readonly tile: Tile }[]): this {
    this.clear();
    for (const { tile } of units) this.from(tile);
    return this;
  }

  /** Reaches every tile within `limit` steps that can be walked to without passing a blocker. */
  spreadAround(blockers: readonly { readonly tile: Tile }[], limit: number): this {
    for (const { tile } of blockers) this.steps[tile] = SOLID;
    this.spread(limit, -1);
    for (const { tile } of blockers) this.steps[tile] = UNREACHED;
    return this;
  }

  /** Gives `UNREACHED` for a tile that is more than `limit` steps away. */
  stepsTo(tile: Tile, limit = SOLID): number {
    if (this.steps[tile] === UNREACHED) this.spread(limit, tile);
    return this.steps[tile]!;
  }

  /** The tile at this place in the order of distance, if the map has so many. */
  nth(index: number): Tile | undefined {
    while (index >= this.size && this.visited < this.size) {
      this.spread(this.steps[this.tiles[this.visited]!]! + 1, -1);
    }
    return index < this.size ? this.tiles[index] : undefined;
  }

  /** A neighbour that is one step nearer to a source. The tile must have been reached. */
  nearer(tile: Tile): Tile {
    const { steps, width } = this;
    const wanted = steps[tile]! - 1;
    if (steps[tile - 1] === wanted) return tile - 1;
    if (steps[tile + 1] === wanted) return tile + 1;
    return steps[tile - width] === wanted ? tile - width : tile + width;
  }

  private spread(limit: number, until: Tile): void {
    const { steps, tiles, width } = this;
    let { size, visited } = this;
    for (; visited < size; visited++) {
      const tile = tiles[visited]!;
      const further = steps[tile]! + 1;
      if (further > limit || tile === until) break;
      if (steps[tile - 1] === UNREACHED) steps[(tiles[size++] = tile - 1)] = further;
      if (steps[tile + 1] === UNREACHED) steps[(tiles[size++] = tile + 1)] = further;
      if (steps[tile - width] === UNREACHED) steps[(tiles[size++] = tile - width)] = further;
      if (steps[tile + width] === UNREACHED) steps[(tiles[size++] = tile + width)] = further;
    }
    this.size = size;
    this.visited = visited;
  }
}
