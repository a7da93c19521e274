import { settle } from "../../../../core/model/index.ts";
import type { EnemyType } from "./enemies.ts";
import type { HeroClass, Member, Talent } from "./heroes.ts";
import type { Rulebook } from "./rulebook.ts";
import type { PlayRules, Tactics } from "./settings.ts";
import { MAX_REACH, type Stats } from "./stats.ts";

/** One attacker against one defender, worked out by the project's formulas before play begins. */
interface Blow {
  readonly chance: number;
  readonly damage: number;
}

export interface EnemyKit extends EnemyType, Stats {}

export interface HeroKit extends HeroClass, Stats {
  /** Both by enemy type. */
  readonly blowsDealt: readonly Blow[];
  readonly blowsTaken: readonly Blow[];
}

/** Both sides at one level and tier: everything that a battle reads. */
export interface Lineup {
  readonly rules: PlayRules;
  readonly tactics: Tactics;
  /** The chance of hitting a timed action. */
  readonly skill: number;
  readonly heroes: readonly HeroKit[];
  readonly enemies: readonly EnemyKit[];
}

export interface SquadChoice {
  readonly members: readonly Member[];
  /** Both are keys. That of a level spells a number. */
  readonly level: string;
  readonly tier: string;
  readonly skill: number;
}

export function lineUp(book: Rulebook, { members, level, tier, skill }: SquadChoice): Lineup {
  const blow = (attacker: Stats, defender: Stats): Blow => ({
    chance: book.hitChance({ accuracy: attacker.accuracy, evasion: defender.evasion }),
    damage: Math.max(0, book.damage({ attack: attacker.attack, armor: defender.armor })),
  });
  const enemies = book.enemies.map((type) => ({ ...type, ...book.enemyStats(type.id, tier) }));
  const heroes = members.map(({ heroClass, talents }) => {
    const hero = withTalents(
      { ...heroClass, ...book.heroStats(heroClass.id, level) },
      talents.filter((talent) => talent.level <= Number(level)),
    );
    return {
      ...hero,
      blowsDealt: enemies.map((enemy) => blow(hero, enemy)),
      blowsTaken: enemies.map((enemy) => blow(enemy, hero)),
    };
  });
  return { rules: book.rules, tactics: book.tactics, skill, heroes, enemies };
}

function withTalents(hero: HeroClass & Stats, talents: readonly Talent[]): HeroClass & Stats {
  const improved = (stat: Talent["stat"], base: number) =>
    talents
      .filter((talent) => talent.stat === stat)
      .reduce((value, { multiply, add }) => settle(value * multiply + add), base);
  const steps = (value: number) => Math.min(MAX_REACH, Math.max(1, Math.round(value)));
  return {
    ...hero,
    hp: Math.max(1, improved("hp", hero.hp)),
    attack: Math.max(0, improved("attack", hero.attack)),
    armor: improved("armor", hero.armor),
    accuracy: improved("accuracy", hero.accuracy),
    evasion: improved("evasion", hero.evasion),
    move: steps(improved("move", hero.move)),
    range: steps(improved("range", hero.range)),
    ability: {
      ...hero.ability,
      power: Math.max(0, improved("power", hero.ability.power)),
      cost: Math.max(0, Math.round(improved("cost", hero.ability.cost))),
    },
  };
}
