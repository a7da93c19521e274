import { Swords } from "lucide-react";
import { tokenize } from "../../../core/formula/index.ts";
import type { Stat } from "../../formula/stats/stats.ts";
import { askDamageRule } from "../../starters/damage-rules.ts";
import { type Interview, likelyStat } from "../../starters/interview.ts";
import {
  type Amount,
  askScale,
  askStat,
  askTable,
  asOperand,
  couldBeChances,
  keyOfRow,
  linesIn,
  numbersOf,
  type SimulationStarter,
  type InputRow,
  tablesWith,
} from "./ask-stat.ts";
import { levelsOf } from "./levels.ts";
import * as names from "./stat-names.ts";

/** A step is one attack, and a crowd of weak foes may need thousands. */
const MOST_ATTACKS = 10_000;

const FIRST_STRIKES = [
  { value: "hero", label: "The hero" },
  { value: "foes", label: "The foes" },
  { value: "speed", label: "Whoever is faster" },
  { value: "toss", label: "A coin toss" },
];

const CROWDS = [
  { value: "together", label: "All at once" },
  { value: "queue", label: "One after another" },
];

const rangeOf = (least: string, most: string) => (most ? `RANDBETWEEN(${least}, ${most})` : least);

/** One side's stats as formulas. A lookup is long, so it gets a line of its own in `lookups`. */
function askFighter(ask: Interview, topic: string, level: string, guess: string | undefined) {
  ask.topic = topic;
  const table = askTable(ask, guess, { none: "None: type the numbers" });
  const subject: InputRow = { input: topic.toLowerCase(), table, level };
  const lookups: Record<string, string> = {};
  const short = (name: string, { formula, stat }: Amount) => {
    if (!stat || stat.roll || !/^(SUMIFS|XLOOKUP)\(/.test(formula)) return formula;
    lookups[subject.input + name] = formula;
    return subject.input + name;
  };
  const chance = (label: string, name: string, patterns: RegExp[], none: string) => {
    const isPlausible = (stat: Stat) => couldBeChances(stat, numbersOf(ask.project, table, stat));
    const amount = askStat(ask, label, subject, patterns, none, isPlausible);
    return short(name, amount) + askScale(ask, label, numbersOf(ask.project, table, amount.stat));
  };
  const life = askStat(ask, "Health", subject, names.HEALTH);
  const isRange = life.stat && likelyStat([life.stat], names.LEAST_HEALTH);
  const mostLife = isRange && askStat(ask, "Health up to", subject, names.MOST_HEALTH, "No range");
  const health = rangeOf(short("FullHp", life), mostLife ? short("MostHp", mostLife) : "");
  const damage = askStat(ask, "Damage", subject, names.DAMAGE);
  const isLeast = damage.stat && likelyStat([damage.stat], names.LEAST_DAMAGE);
  const most = damage.stat?.roll
    ? ""
    : short("Most", askStat(ask, "Up to", subject, isLeast ? names.MOST_DAMAGE : [], "No range"));
  const least = short("Attack", damage);
  const defence = askStat(ask, "Defence", subject, names.DEFENCE, "None");
  const middle = ({ stat }: Amount) => {
    const numbers = numbersOf(ask.project, table, stat);
    return numbers[numbers.length >> 1] ?? 0;
  };
  return {
    subject,
    lookups,
    health,
    attack: rangeOf(least, most),
    defence: short("Defence", defence),
    accuracy: chance("Hit chance", "Accuracy", names.ACCURACY, "Always hits"),
    evasion: chance("Dodge chance", "Evasion", names.EVASION, "Never dodges"),
    crit: chance("Crit chance", "Crit", names.CRIT, "No crits"),
    usual: { attack: middle(damage), defence: middle(defence) },
    askSpeed: () => short("Speed", askStat(ask, `${topic}’s speed`, subject, names.SPEED)),
  };
}

type Fighter = ReturnType<typeof askFighter>;

function hitChance({ accuracy }: Fighter, { evasion }: Fighter): string {
  if (!evasion) return accuracy;
  const undodged = `1 - ${asOperand(evasion)}`;
  return accuracy ? `${asOperand(accuracy)} * (${undodged})` : undodged;
}

/** The formula of whichever side attacks. Empty if neither has one. */
function bySide(heroes: string, foes: string, otherwise = "0"): string {
  return heroes === foes ? heroes : `IF(heroActs, ${heroes || otherwise}, ${foes || otherwise})`;
}

function askDamage(ask: Interview, hero: Fighter, foe: Fighter): string {
  if (!hero.defence && !foe.defence) return "attack";
  const matchup = (one: Fighter, other: Fighter) => ({
    ...one.usual,
    defence: other.usual.defence,
  });
  const rule = askDamageRule(ask, matchup(hero, foe), matchup(foe, hero));
  const whole = rule.includes("/") ? `ROUNDUP(${rule})` : rule;
  return ask.text("formula", `damage ${rule}`, "Damage of one hit", whole);
}

function askSpread(ask: Interview, damage: string): string {
  const spread = ask.number("spread", "Damage ± %", 0, "%");
  return spread
    ? `ROUND(${asOperand(damage)} * RANDBETWEEN(${100 - spread}, ${100 + spread})%)`
    : damage;
}

/** A side's level is an input if any line reads it, as a lookup or a formula of the designer's may. */
function levelInput(
  { project }: Interview,
  { table, level = "" }: InputRow,
  lines: readonly unknown[],
) {
  const reads = (source: unknown) =>
    tokenize(String(source)).some(
      ({ text }, at, tokens) => text === level && tokens[at - 1]?.text !== ".",
    );
  const bounds = table === undefined ? undefined : levelsOf(project, table)?.bounds;
  return lines.some(reads) && { [level]: bounds ?? { default: 1, min: 1, max: 99 } };
}

/** How many foes attack before the hero first does. */
function askOpening(ask: Interview, hero: Fighter, foe: Fighter, attackers: string) {
  const first = ask.choice("first", "First strike", FIRST_STRIKES);
  if (first === "hero") return 0;
  if (first === "foes") return attackers;
  const isHeroFirst = first === "toss" ? "CHANCE(50%)" : `${hero.askSpeed()} >= ${foe.askSpeed()}`;
  return `IF(${isHeroFirst}, 0, ${attackers})`;
}

export const FIGHT: SimulationStarter = {
  label: "Fight",
  icon: Swords,
  summary: "The chance that a hero beats one foe or several, blow by blow.",
  name: "fight",
  plan(ask) {
    const likely = (own: RegExp, other: RegExp, among?: readonly string[]) => {
      const tables = tablesWith(ask, [names.HEALTH, names.DAMAGE], own).filter(
        (table) => among?.includes(table) ?? true,
      );
      const named = tables.find((table) => own.test(table));
      return named ?? tables.find((table) => !other.test(table)) ?? tables[0];
    };
    // Heroes whose stats must be worked out are still likelier than a monster in their place.
    const armed = likely(names.HERO_TABLES, names.FOE_TABLES);
    const named = ask.candidates(names.HERO_TABLES).find((table) => names.HERO_TABLES.test(table));
    const lacksHeroStats = armed === undefined || names.FOE_TABLES.test(armed);
    const hero = askFighter(ask, "Hero", "level", (lacksHeroStats && named) || armed);
    // A table of weapons can attack, but is nothing to be fought.
    const mortal = tablesWith(ask, [names.HEALTH], names.FOE_TABLES);
    const foe = askFighter(
      ask,
      "Foe",
      "foeLevel",
      likely(names.FOE_TABLES, names.HERO_TABLES, mortal),
    );

    ask.topic = "Rules";
    const attackers = ask.choice("crowd", "Several foes come", CROWDS) === "queue" ? "1" : "left";
    const waiting = askOpening(ask, hero, foe, attackers);
    const hits = bySide(hitChance(hero, foe), hitChance(foe, hero), "1");
    const crits = bySide(hero.crit, foe.crit);
    const critical = crits && ` * IF(crit, ${ask.number("crit", "A crit multiplies by", 2)}, 1)`;
    const hurt = askSpread(ask, askDamage(ask, hero, foe));
    const damage = critical ? asOperand(hurt) + critical : hurt;

    const start = linesIn({
      ...hero.lookups,
      ...foe.lookups,
      heroHp: hero.health,
      foeHp: foe.health,
      left: "foes",
      waiting,
    });
    const step = linesIn({
      heroActs: "waiting = 0",
      hit: hits && `CHANCE(${hits})`,
      crit: crits && `CHANCE(${crits})`,
      attack: bySide(hero.attack, foe.attack),
      defence: bySide(foe.defence, hero.defence),
      damage: hits ? `IF(hit, ${damage}, 0)` : damage,
      heroHp: "IF(heroActs, heroHp, MAX(0, heroHp - damage))",
      slain: "AND(heroActs, damage >= foeHp)",
      left: "left - slain",
      foeHp: `IF(slain, IF(left > 0, ${foe.health}, 0), IF(heroActs, foeHp - damage, foeHp))`,
      waiting: `IF(heroActs, ${attackers}, waiting - 1)`,
    });
    const lines = [start, step].flatMap(Object.values);
    const [heroes, foes] = [hero.subject.table, foe.subject.table];
    const rival = foes !== undefined && foes === heroes && keyOfRow(ask.project, foes, 1);
    return {
      inputs: rival ? { foe: rival } : undefined,
      simulation: {
        note: "A step is one attack. After the hero’s, waiting counts the foes that have yet to make theirs.",
        inputs: {
          ...(heroes !== undefined && { hero: heroes }),
          ...levelInput(ask, hero.subject, lines),
          ...(foes !== undefined && { foe: foes }),
          ...levelInput(ask, foe.subject, lines),
          foes: { default: 1, min: 1, max: 10 },
        },
        start,
        step,
        until: "OR(heroHp <= 0, left = 0)",
        maxSteps: MOST_ATTACKS,
        results: { won: "left = 0", hpLeft: "heroHp", attacks: "steps" },
      },
    };
  },
};
