import type { Battle, BattleEnding } from "../battle/battle.ts";
import type { BattleEvent } from "../battle/events.ts";
import { isCaptive, type Unit } from "../battle/unit.ts";

const ENDINGS: Record<BattleEnding, string> = {
  won: "The squad takes the exit.",
  lost: "The squad has fallen.",
  stalled: "The turn limit is reached.",
};

export function nameOf({ floor }: Battle, unit: Unit): string {
  const isObject = unit.side === "squad" ? isCaptive(unit) : unit.isChampion;
  return isObject ? floor.objective.objectName : unit.kit.name;
}

/** A line of the log. */
export function narrate(battle: Battle, event: BattleEvent): string {
  const { objective } = battle.floor;
  const name = (unit: Unit) => nameOf(battle, unit);
  switch (event.kind) {
    case "start":
      return `The squad enters. Objective: ${objective.name}.`;
    case "end":
      return ENDINGS[battle.outcome ?? "stalled"];
    case "abandon":
      return "Too hurt for the objective, the squad makes for the exit.";
    case "objective":
      return `Objective done: ${objective.name}.`;
    case "move":
      return `${name(event.unit)} moves.`;
    case "reveal":
      return `Out of the dark: ${event.enemies.map(name).join(", ")}.`;
    case "hound":
      return `The squad has lingered. ${event.enemies.map(name).join(", ")} is loose.`;
    case "miss":
      return `${name(event.unit)} misses ${name(event.target)}.`;
    case "hit": {
      const timing = event.unit.side === "squad" ? " (timed)" : " (blocked in time)";
      const verb = event.target.hp === 0 ? "kills" : "hits";
      const blow = `${name(event.unit)} ${verb} ${name(event.target)}`;
      return `${blow} for ${Math.round(event.amount)}${event.isTimed ? timing : ""}.`;
    }
    case "heal":
      return `${name(event.target)} regains ${Math.round(event.amount)}${event.isTimed ? " (timed)" : ""}.`;
    case "ability": {
      const { ability } = event.unit.kit;
      return `${name(event.unit)} uses ${ability.name} for ${ability.cost} Faith.`;
    }
    case "shrine":
      return `${name(event.unit)} prays at a shrine.`;
    case "work":
      return `${name(event.unit)} works on the objective (${objective.objectName}).`;
  }
}
