import type { Battle, BattleEnding } from "../battle/battle.ts";
import { revealTokens, countLingering } from "../battle/spawning.ts";
import { noticeTokens } from "../battle/vision.ts";
import { playHordeTurn } from "./horde.ts";
import { SquadPolicy } from "./squad.ts";

/** Plays turns until a unit takes the exit, the squad falls or the turn limit is reached. */
export function playFloor(battle: Battle): BattleEnding {
  const policy = new SquadPolicy(battle);
  battle.onEvent?.({ kind: "start" });
  for (const hero of battle.squad) noticeTokens(battle, hero);
  revealTokens(battle);
  while (!battle.outcome && battle.turn < battle.rules.turnLimit) {
    battle.turn++;
    policy.playTurn();
    if (!battle.outcome) playHordeTurn(battle);
    if (!battle.outcome) countLingering(battle);
  }
  battle.outcome ??= "stalled";
  battle.onEvent?.({ kind: "end" });
  return battle.outcome;
}
