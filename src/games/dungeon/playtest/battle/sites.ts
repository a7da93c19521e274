import type { Battle, ObjectiveSite } from "./battle.ts";
import { revealTokens } from "./spawning.ts";
import { createHero, type Hero, NO_SLOT, stepsBetween } from "./unit.ts";

/** Spends a hero's action on a site, if it stands near enough and there is anything to do. */
export function workAt(battle: Battle, hero: Hero, site: ObjectiveSite): boolean {
  const { kind } = battle.floor.objective;
  const isRitual = site.kind === "object" && kind === "channel";
  const mustStandOn = site.kind === "exit" || isRitual;
  if (site.work === 0 || stepsBetween(hero, site) > (mustStandOn ? 0 : 1)) return false;
  // Only its champion's death settles a lair.
  if (site.kind === "object" && kind === "slay") return false;

  site.work--;
  if (site.kind === "exit") leave(battle);
  else if (site.kind === "shrine") pray(battle, hero, site);
  else {
    if (site.work === 0 && kind === "escort") freeCaptive(battle, site);
    battle.onEvent?.({ kind: "work", unit: hero, at: site });
    if (isRitual) rouseNeighbours(battle, site);
    if (kind !== "escort") settleObjective(battle);
  }
  return true;
}

/** Rewards the squad if no object is left to deal with. */
export function settleObjective(battle: Battle): void {
  if (battle.objects.some((object) => object.work > 0)) return;
  battle.isObjectiveDone = true;
  battle.gainFaith(battle.rules.objectiveFaith);
  battle.onEvent?.({ kind: "objective" });
}

function leave(battle: Battle): void {
  const { captives } = battle;
  if (captives.length > 0 && captives.every((captive) => captive.hp > 0)) settleObjective(battle);
  battle.outcome = "won";
}

function pray(battle: Battle, hero: Hero, shrine: ObjectiveSite): void {
  const { shrineFaith, shrineHeal } = battle.rules;
  battle.gainFaith(shrineFaith);
  for (const ally of battle.allies)
    ally.hp = Math.min(ally.maxHp, ally.hp + ally.maxHp * shrineHeal);
  battle.onEvent?.({ kind: "shrine", unit: hero, at: shrine });
}

/** A captive moves and takes blows as the squad's least armoured unit does. */
function freeCaptive(battle: Battle, site: ObjectiveSite): void {
  const kit = battle.lineup.heroes.reduce((frailest, hero) =>
    hero.armor < frailest.armor ? hero : frailest,
  );
  const dice = battle.dice.stream("captive", site.tile);
  const captive = createHero(kit, NO_SLOT, kit.hp * battle.rules.captiveHealth, dice);
  if (battle.enter(captive, site.tile)) battle.captives = [...battle.captives, captive];
}

/** A ritual is loud: tokens within earshot turn into enemies, and come. */
function rouseNeighbours(battle: Battle, site: ObjectiveSite): void {
  const { ritualNoise } = battle.rules;
  const around = battle.scratch.clear().from(site.tile);
  for (const token of battle.hiddenTokens) {
    if (around.stepsTo(token.tile, ritualNoise) <= ritualNoise) token.isNoticed = true;
  }
  for (const enemy of revealTokens(battle)) enemy.isRoused = true;
}
