import type { Battle, BattleEnding } from "../battle/battle.ts";
import { revealLurkers, stirHound } from "../battle/spawning.ts";
import { noticeLurkers } from "../battle/vision.ts";
import { playHordeTurn } from "./horde.ts";
import { SquadPolicy } from "./squad.ts";

/** Plays turns until a unit takes the exit, the squad falls or the turn limit is reached. */
export function playFloor(battle: Battle): BattleEnding {
  const policy = new SquadPolicy(battle);
  battle.witness?.({ kind: "start" });
  for (const hero of battle.squad) noticeLurkers(battle, hero);
  revealLurkers(battle);
  while (!battle.outcome && battle.turn < battle.rules.turnLimit) {
    battle.turn++;
    policy.playTurn();
    if (!battle.outcome) playHordeTurn(battle);
    if (!battle.outcome) stirHound(battle);
  }
  battle.outcome ??= "stalled";
  battle.witness?.({ kind: "end" });
  return battle.outcome;
}
