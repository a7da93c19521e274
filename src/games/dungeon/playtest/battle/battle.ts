import type { Dice } from "../../../../core/random/index.ts";
import type { Floor, Tile } from "../../floor/map/floor.ts";
import { lightLevels } from "../../floor/map/sight.ts";
import type { Lineup } from "../rules/lineup.ts";
import type { PlayRules } from "../rules/settings.ts";
import type { BattleEvent } from "./events.ts";
import { Flood } from "./flood.ts";
import { createHero, type Enemy, type Hero, type Spot, spotAt, type Unit } from "./unit.ts";

export type BattleEnding = "won" | "lost" | "stalled";

/** What a squad brings to a floor. */
export interface Condition {
  /** Health by slot. Those at 0 stay behind. */
  readonly hp: readonly number[];
  readonly faith: number;
}

/** A shrine, an objective's object or the exit. */
export interface ObjectiveSite extends Spot {
  readonly kind: "shrine" | "object" | "exit";
  /** Actions that it still takes; none once it is dealt with. */
  work: number;
}

/** A token that nobody has seen yet. */
export interface HiddenToken extends Spot {
  readonly count: number;
  readonly strength: number;
  /** For the champion of a `slay` objective: the site that its death settles. */
  readonly lair: ObjectiveSite | undefined;
  isNoticed: boolean;
}

/** The state of one floor in play. The lists of the living are replaced, never changed in place. */
export class Battle {
  readonly floor: Floor;
  readonly lineup: Lineup;
  readonly rules: PlayRules;
  readonly dice: Dice;
  /** Both by tile. */
  readonly light: Uint8Array;
  readonly taken: Uint8Array;

  /** Everyone who has set foot on the floor, fallen or not. */
  readonly heroes: Hero[] = [];
  readonly spawned: Enemy[] = [];
  captives: readonly Hero[] = [];
  squad: readonly Hero[] = [];
  /** The squad and its freed captives. */
  allies: readonly Hero[] = [];
  enemies: readonly Enemy[] = [];
  hiddenTokens: readonly HiddenToken[];
  readonly lairs = new Map<Enemy, ObjectiveSite>();

  readonly shrines: readonly ObjectiveSite[];
  readonly objects: readonly ObjectiveSite[];
  readonly exit: ObjectiveSite;

  /** Where the unit whose turn it is can walk. */
  readonly reach: Flood;
  /** Steps to the nearest unit of the side that is not moving. */
  readonly toFoes: Flood;
  /** Steps that those foes must walk, for a unit that keeps away from them. */
  readonly danger: Flood;
  /** For a question that is answered at once. */
  readonly scratch: Flood;

  turn = 0;
  faith: number;
  hounds = 0;
  isObjectiveDone = false;
  outcome: BattleEnding | undefined;
  /** Told of each event. Without one, no event is even built. */
  onEvent: ((event: BattleEvent) => void) | undefined;

  constructor(floor: Floor, lineup: Lineup, condition: Condition, dice: Dice) {
    this.floor = floor;
    this.lineup = lineup;
    this.rules = lineup.rules;
    this.dice = dice;
    this.faith = condition.faith;
    this.light = lightLevels(floor);
    this.taken = new Uint8Array(floor.tiles.length);
    this.reach = Flood.over(floor);
    this.toFoes = this.reach.emptyCopy();
    this.danger = this.reach.emptyCopy();
    this.scratch = this.reach.emptyCopy();

    const site = (kind: ObjectiveSite["kind"], tile: Tile, work: number): ObjectiveSite => {
      const { x, y } = this.spot(tile);
      return { tile, x, y, kind, work };
    };
    const token = (
      tile: Tile,
      count: number,
      strength: number,
      lair?: ObjectiveSite,
    ): HiddenToken => {
      const { x, y } = this.spot(tile);
      return { tile, x, y, count, strength, lair, isNoticed: false };
    };
    const { kind, effort } = floor.objective;
    this.exit = site("exit", floor.exit, 1);
    this.shrines = floor.shrines.map((tile) => site("shrine", tile, 1));
    this.objects = floor.objectiveObjects.map((tile) =>
      site("object", tile, Math.max(1, Math.ceil(effort))),
    );
    this.hiddenTokens = [
      ...floor.tokens.map(({ tile, count, strength }) => token(tile, count, strength)),
      ...(kind === "slay" ? this.objects.map((lair) => token(lair.tile, 1, effort, lair)) : []),
    ];

    lineup.heroes.forEach((kit, slot) => {
      const hero = createHero(kit, slot, kit.hp, dice.stream("hero", slot));
      hero.hp = condition.hp[slot]!;
      if (hero.hp > 0 && this.enter(hero, floor.entrance)) this.heroes.push(hero);
    });
    this.squad = [...this.heroes];
  }

  /** Whether several freed captives are alive, who can fill a hallway. */
  get hasCrowd(): boolean {
    return this.allies.length > this.squad.length + 1;
  }

  spot(tile: Tile): Spot {
    return spotAt(this.floor.width, tile);
  }

  /** Puts a new unit on the free tile nearest to `tile`. Gives false if the floor is full. */
  enter(unit: Unit, tile: Tile): boolean {
    const around = this.scratch.clear().from(tile);
    let free: Tile | undefined = tile;
    for (let index = 1; free !== undefined && this.taken[free]; index++) free = around.nth(index);
    if (free === undefined) return false;
    this.setTile(unit, free);
    this.taken[free] = 1;
    if (unit.side === "squad") {
      this.allies = [...this.allies, unit];
    } else {
      this.enemies = [...this.enemies, unit];
      this.spawned.push(unit);
    }
    return true;
  }

  /** Leaves `taken` alone, since a unit may be passing through an ally. */
  setTile(unit: Unit, tile: Tile): void {
    unit.tile = tile;
    unit.y = (tile / this.floor.width) | 0;
    unit.x = tile - unit.y * this.floor.width;
  }

  remove(unit: Unit): void {
    this.taken[unit.tile] = 0;
    const stays = (other: Unit) => other !== unit;
    if (unit.side === "horde") {
      this.enemies = this.enemies.filter(stays);
      return;
    }
    this.allies = this.allies.filter(stays);
    this.squad = this.squad.filter(stays);
    if (this.squad.length === 0) this.outcome = "lost";
  }

  foesOf(unit: Unit): readonly Unit[] {
    return unit.side === "squad" ? this.enemies : this.allies;
  }

  gainFaith(amount: number): void {
    this.faith = Math.min(this.rules.faith, this.faith + amount);
  }
}

export function freshCondition({ heroes, rules }: Lineup): Condition {
  return { hp: heroes.map((hero) => hero.hp), faith: rules.faith };
}
