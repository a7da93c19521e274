import type { Dice } from "../../../../core/random/index.ts";
import type { Tile } from "../../floor/map/floor.ts";
import type { EnemyKit, HeroKit } from "../rules/lineup.ts";

/** A tile along with its coordinates, which distances need far more often than things move. */
export interface Spot {
  tile: Tile;
  x: number;
  y: number;
}

interface Body extends Spot {
  /** 0 once it has fallen. */
  hp: number;
  readonly maxHp: number;
  damageDealt: number;
}

export interface Hero extends Body {
  readonly side: "squad";
  readonly kit: HeroKit;
  /** Its place in the squad, from 0. A freed captive has `NO_SLOT`. */
  readonly slot: number;
  /** Rolls both its attacks and those against it, so that a change to one unit spares the rest. */
  readonly dice: Dice;
  /** The last turn in which its guard or watch holds. */
  stanceUntil: number;
  /** The middle of what it watches in sentry mode. */
  aim: Spot | undefined;
  /** Turns in a row that it has spent outside every ward. */
  lingered: number;
  kills: number;
  damageTaken: number;
  healed: number;
  abilitiesUsed: number;
  killer: EnemyKit | undefined;
}

export interface Enemy extends Body {
  readonly side: "horde";
  readonly kit: EnemyKit;
  /** Has multiplied its health, and multiplies its damage. */
  readonly strength: number;
  readonly isChampion: boolean;
  isRoused: boolean;
  /** The last turn that it loses. */
  stunnedUntil: number;
}

export type Unit = Hero | Enemy;

export const NO_SLOT = -1;

/** A freed captive neither fights nor scouts. */
export function isCaptive(hero: Hero): boolean {
  return hero.slot === NO_SLOT;
}

export function createHero(kit: HeroKit, slot: number, maxHp: number, dice: Dice): Hero {
  return {
    tile: 0,
    x: 0,
    y: 0,
    hp: maxHp,
    maxHp,
    damageDealt: 0,
    side: "squad",
    kit,
    slot,
    dice,
    stanceUntil: -1,
    aim: undefined,
    lingered: 0,
    kills: 0,
    damageTaken: 0,
    healed: 0,
    abilitiesUsed: 0,
    killer: undefined,
  };
}

export function createEnemy(kit: EnemyKit, strength: number, isChampion: boolean): Enemy {
  const maxHp = kit.hp * strength;
  return {
    tile: 0,
    x: 0,
    y: 0,
    hp: maxHp,
    maxHp,
    damageDealt: 0,
    side: "horde",
    kit,
    strength,
    isChampion,
    isRoused: false,
    stunnedUntil: -1,
  };
}

export function spotAt(width: number, tile: Tile): Spot {
  const y = (tile / width) | 0;
  return { tile, x: tile - y * width, y };
}

/** Steps between two spots if nothing stood in the way. Ranges and areas are measured so. */
export function stepsBetween(first: Spot, second: Spot): number {
  return Math.abs(first.x - second.x) + Math.abs(first.y - second.y);
}

/** As the crow flies. Sight, light and wards are measured so. */
export function isWithin(first: Spot, second: Spot, radius: number): boolean {
  const across = first.x - second.x;
  const down = first.y - second.y;
  return across * across + down * down <= radius * radius;
}

export function stepsToNearest(spot: Spot, others: readonly Spot[]): number {
  let nearest = 0xffff;
  for (const other of others) nearest = Math.min(nearest, stepsBetween(spot, other));
  return nearest;
}

/** The share of their full health that these units have between them. */
export function healthOf(units: readonly Pick<Unit, "hp" | "maxHp">[]): number {
  let health = 0;
  let fullHealth = 0;
  for (const { hp, maxHp } of units) {
    health += hp;
    fullHealth += maxHp;
  }
  return fullHealth === 0 ? 0 : health / fullHealth;
}
