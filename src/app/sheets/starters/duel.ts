import { Swords } from "lucide-react";
import { askDamageRule } from "../../starters/damage-rules.ts";
import type { Interview } from "../../starters/interview.ts";
import { guessesFor, medianOf } from "./guess-stat.ts";
import type { SheetStarter } from "./plan.ts";
import { type Amount, askRows, askStat, preferred } from "./questions.ts";
import { ARMED, ATTACK, DEFENCE, FOES, HEALTH } from "./stat-names.ts";

/** More than this many a side cannot be read on a heat map. */
const MOST_A_SIDE = 12;
/** A table where a few rows happen to have the stat is no side in a fight. */
const LEAST_CONFIDENCE = 0.3;

/** The defenders have health and the attackers an attack, be they in one table or two. */
function guessSides(ask: Interview) {
  const having = (patterns: readonly RegExp[]) =>
    ask
      .candidates()
      .filter((table) =>
        guessesFor(ask.project, table, patterns).some(
          (each) => each.confidence >= LEAST_CONFIDENCE,
        ),
      );
  const isOpen = (table: string) => table === ask.openTable;
  const defenders = preferred(
    having(HEALTH),
    (table) => isOpen(table) && !ARMED.test(table),
    (table) => FOES.test(table),
  );
  const attackers = preferred(
    having(ATTACK),
    (table) => table !== defenders && isOpen(table),
    (table) => table !== defenders && ARMED.test(table),
    (table) => table === defenders,
  );
  return { attackers, defenders };
}

function askDamage(ask: Interview, attack: Amount, defence: Amount): string {
  // A typed formula has no numbers to guess from.
  const typical = ({ numbers }: Amount) => (numbers ? medianOf(numbers) : NaN);
  const matchup = { attack: typical(attack), defence: typical(defence) };
  const rule = defence.formula ? askDamageRule(ask, matchup) : "attack";
  return ask.text("formula", `damage ${rule}`, "Damage of one hit", rule);
}

export const DUEL: SheetStarter = {
  label: "Duel matrix",
  icon: Swords,
  summary: "How many hits each attacker needs against each defender.",
  name: "matchups",
  plan(ask) {
    const sides = guessSides(ask);
    const best = (table: string, patterns: RegExp[]) => guessesFor(ask.project, table, patterns)[0];
    const attacker = { name: "attacker", table: ask.table("Attackers", sides.attackers) };
    const attack = askStat(ask, "Attack", attacker, best(attacker.table, ATTACK));
    const defender = { name: "defender", table: ask.table("Defenders", sides.defenders) };
    const health = askStat(ask, "Health", defender, best(defender.table, HEALTH));
    const defence = askStat(ask, "Defence", defender, best(defender.table, DEFENCE), "None");
    const hasBothSides = [attacker.table, defender.table, attack.formula].every(Boolean);
    const damage = hasBothSides ? askDamage(ask, attack, defence) : "attack";
    const fighters = [
      { ...attacker, column: "attack", numbers: attack.numbers },
      { ...defender, column: "health", numbers: health.numbers },
    ];
    const hitsToKill = { formula: 'IF(damage > 0, ROUNDUP(health / damage, 0), "")', unit: "hits" };
    return {
      sheet: {
        for: { attacker: attacker.table, defender: defender.table },
        where: askRows(ask, fighters, MOST_A_SIDE),
        columns: {
          attack: attack.formula,
          health: health.formula,
          ...(defence.formula && { defence: defence.formula }),
          damage,
          hitsToKill,
        },
      },
      chart: {
        title: "Hits to kill",
        kind: "heatmap",
        x: "defender",
        series: "attacker",
        y: "hitsToKill",
      },
    };
  },
};
