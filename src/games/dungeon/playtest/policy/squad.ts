import type { Battle, ObjectiveSite } from "../battle/battle.ts";
import type { Flood } from "../battle/flood.ts";
import { march, squeezePast } from "../battle/movement.ts";
import { workAt } from "../battle/sites.ts";
import { healthOf, type Hero, isCaptive } from "../battle/unit.ts";
import { tryHeal } from "./faith.ts";
import { keepClear, fight } from "./fight.ts";

/** The scripted player. It knows the map, but not where the tokens are. */
export class SquadPolicy {
  private readonly battle: Battle;
  private readonly toGoal: Flood;
  private goal: ObjectiveSite | undefined;
  private wantsObjective = true;
  /** Whether allies fill every tile that the leader could march to, so that they must go on. */
  private isLeaderBlocked = false;
  /** How long the present fight has gone on. */
  private fightTurns = 0;

  constructor(battle: Battle) {
    this.battle = battle;
    this.toGoal = battle.reach.emptyCopy();
  }

  playTurn(): void {
    const { battle } = this;
    this.fightTurns = battle.enemies.length > 0 ? this.fightTurns + 1 : 0;
    const mayWait = this.fightTurns <= battle.lineup.tactics.patience;
    for (const hero of this.marchingOrder()) {
      if (battle.outcome) return;
      if (battle.enemies.length === 0) this.travel(hero);
      else if (isCaptive(hero)) keepClear(battle, hero);
      else fight(battle, hero, mayWait);
    }
  }

  /** The squad, and then the captives from the front, so that each makes room for the next. */
  private marchingOrder(): readonly Hero[] {
    const { allies, squad, hasCrowd } = this.battle;
    if (!hasCrowd) return allies;
    const stepsLeft = (captive: Hero) => this.toGoal.stepsTo(captive.tile);
    const captives = allies.filter(isCaptive);
    return [...squad, ...captives.sort((one, other) => stepsLeft(one) - stepsLeft(other))];
  }

  private travel(hero: Hero): void {
    const { battle } = this;
    const goal = this.currentGoal();
    const start = hero.tile;
    const stride = this.stride(hero);
    march(battle, hero, this.toGoal, stride);
    if (hero.tile === start && !isCaptive(hero)) squeezePast(battle, hero, this.toGoal, stride);
    if (hero === battle.squad[0]) this.isLeaderBlocked = stride > 0 && hero.tile === start;
    const isSafe = battle.enemies.length === 0;
    if (!(isSafe && workAt(battle, hero, goal)) && !isCaptive(hero)) tryHeal(battle, hero);
  }

  /** The leader goes first, and nobody gets far ahead of the hindmost. */
  private stride(hero: Hero): number {
    const { allies, squad, lineup, hasCrowd } = this.battle;
    let hindmost = 0;
    for (const ally of allies) hindmost = Math.max(hindmost, this.toGoal.stepsTo(ally.tile));
    // A column in a hallway is as long as the squad is large. A long one would crawl without slack.
    const column = allies.length + (hasCrowd ? hero.kit.move : 0);
    let nearest = Math.max(0, hindmost - Math.max(lineup.tactics.spread, column));
    if (hero !== squad[0] && !this.isLeaderBlocked) {
      nearest = Math.max(nearest, this.toGoal.stepsTo(squad[0]!.tile) + 1);
    }
    return Math.min(hero.kit.move, this.toGoal.stepsTo(hero.tile) - nearest);
  }

  private currentGoal(): ObjectiveSite {
    const { battle } = this;
    const isTooHurt = healthOf(battle.heroes) < battle.lineup.tactics.objectiveAbove;
    if (this.wantsObjective && isTooHurt && battle.objects.some((object) => object.work > 0)) {
      this.wantsObjective = false;
      this.goal = undefined;
      battle.onEvent?.({ kind: "abandon" });
    }
    if (!this.goal || this.goal.work === 0) this.goal = this.chooseGoal();
    return this.goal;
  }

  /** The nearest object of the objective or else the exit, but first any shrine on the way. */
  private chooseGoal(): ObjectiveSite {
    const { battle, toGoal } = this;
    const leader = battle.squad[0]!;
    const fromLeader = battle.scratch.clear().from(leader.tile);
    const nearest = (sites: readonly ObjectiveSite[]) =>
      sites.reduce<ObjectiveSite | undefined>(
        (best, site) =>
          best && fromLeader.stepsTo(best.tile) <= fromLeader.stepsTo(site.tile) ? best : site,
        undefined,
      );
    const objects = battle.objects.filter((object) => this.wantsObjective && object.work > 0);
    const end = nearest(objects) ?? battle.exit;
    toGoal.clear().from(end.tile);
    const longest = toGoal.stepsTo(leader.tile) + battle.lineup.tactics.shrineDetour;
    const isOnTheWay = ({ tile, work }: ObjectiveSite) =>
      work > 0 && fromLeader.stepsTo(tile, longest) + toGoal.stepsTo(tile, longest) <= longest;
    const shrine = nearest(battle.shrines.filter(isOnTheWay));
    if (shrine) toGoal.clear().from(shrine.tile);
    return shrine ?? end;
  }
}
