import { expectKind, type Run } from "../../../core/model/index.ts";
import { Dice, Hasher } from "../../../core/random/index.ts";
import type { FloorRun } from "../floor/floor-run.ts";
import type { FloorPlan } from "../floor/rules/plan.ts";
import { Battle, type Condition } from "./battle/battle.ts";
import { enemyRows, metricsOf, PLAYTEST_DETAILS, unitRows } from "./measures.ts";
import { playFloor } from "./policy/play-floor.ts";
import { narrate } from "./replay/narrate.ts";
import { recordReplay, type Replay } from "./replay/replay.ts";
import type { Lineup } from "./rules/lineup.ts";

/** Health enters a fingerprint in thousandths. */
const PRECISION = 1000;

/** One floor, played to its end. */
export class PlaytestRun implements Run {
  readonly seed: string;
  readonly battle: Battle;
  readonly metrics: ReturnType<typeof metricsOf>;
  readonly fingerprint: string;
  private readonly plan: FloorPlan;
  private readonly begin: () => Battle;

  constructor({ seed, floor, plan, fingerprint }: FloorRun, lineup: Lineup, condition: Condition) {
    this.seed = seed;
    this.plan = plan;
    this.begin = () => new Battle(floor, lineup, condition, Dice.fromSeed(seed).stream("play"));
    this.battle = this.begin();
    playFloor(this.battle);
    this.metrics = metricsOf(this.battle, plan.difficulty);

    const { turn, faith, heroes, spawned } = this.battle;
    const hasher = new Hasher().text(fingerprint).word(turn).word(faith);
    for (const { tile, hp, damageDealt } of [...heroes, ...spawned]) {
      hasher.word(tile).word(Math.round(hp * PRECISION));
      hasher.word(Math.round(damageDealt * PRECISION));
    }
    this.fingerprint = hasher.hex();
  }

  /** Plays the floor again, and records each event. */
  replay(): Replay {
    return recordReplay(this.begin(), this.plan.rules.knobs.enemyTokens.hardest.cell);
  }

  details(kind: string) {
    expectKind(kind, PLAYTEST_DETAILS);
    return kind === "units" ? unitRows(this.battle) : enemyRows(this.battle);
  }

  toJson() {
    const { outcome, floor } = this.battle;
    const [units, enemies] = [unitRows(this.battle), enemyRows(this.battle)];
    return { playtest: { outcome, objective: floor.objective.id, units, enemies } };
  }

  toText(): string {
    const battle = this.begin();
    const lines: string[] = [];
    battle.onEvent = (event) => {
      if (event.kind !== "move")
        lines.push(`${String(battle.turn).padStart(4)}  ${narrate(battle, event)}`);
    };
    playFloor(battle);
    return lines.join("\n");
  }
}
