import type { Dice } from "../../../../core/random/index.ts";
import { buffers } from "../map/buffers.ts";
import type { RoomLayout } from "../map/layout.ts";
import type { Productions } from "../rules/grammar.ts";
import type { FloorPlan } from "../rules/plan.ts";
import type { Exit } from "./exits.ts";
import { drawRun, drawTurn, Turtle } from "./turtle.ts";

const FORWARD = "F".charCodeAt(0);
const RIGHT = "+".charCodeAt(0);
const LEFT = "-".charCodeAt(0);
const TURN = "~".charCodeAt(0);
const MAY_TURN = "?".charCodeAt(0);
const BRANCH = "[".charCodeAt(0);
const RETURN = "]".charCodeAt(0);

/**
 * Rewrites the axiom and digs what it says. A symbol is rewritten only when the turtle comes to
 * it: the odds are those of rewriting the whole string first, but a stopped branch costs nothing.
 */
export class Growth {
  /** If set, collects the character codes of the string as the turtle read it. */
  written: number[] | undefined;
  private readonly plan: FloorPlan;
  private readonly turtle: Turtle;
  private readonly forks: Pick<Turtle, "tile" | "direction" | "isStopped">[] = [];

  constructor(layout: RoomLayout, plan: FloorPlan) {
    this.plan = plan;
    this.turtle = new Turtle(layout);
  }

  growFrom(exit: Exit, dice: Dice): void {
    const { axiom, generations } = this.plan.rules.grammar;
    this.turtle.startAt(exit);
    this.rewrite(axiom, generations, dice);
  }

  private rewrite(
    { replacements, weights }: Productions,
    generationsLeft: number,
    dice: Dice,
  ): void {
    const { plan, turtle } = this;
    const { rules } = plan.rules.grammar;
    const symbols = replacements[weights.length === 1 ? 0 : dice.weighted(weights)]!;
    for (let index = 0; index < symbols.length; index++) {
      const symbol = symbols[index]!;
      const productions = rules[symbol];
      if (productions !== undefined && generationsLeft > 0 && !turtle.isStopped) {
        this.rewrite(productions, generationsLeft - 1, dice);
        continue;
      }
      this.written?.push(symbol);
      if (symbol === BRANCH) {
        const { tile, direction, isStopped } = turtle;
        this.forks.push({ tile, direction, isStopped });
      } else if (symbol === RETURN) {
        ({
          tile: turtle.tile,
          direction: turtle.direction,
          isStopped: turtle.isStopped,
        } = this.forks.pop()!);
      } else if (turtle.isStopped) {
        continue;
      } else if (symbol === FORWARD) {
        turtle.advance(drawRun(plan, dice), drawTurn(dice));
      } else if (symbol === TURN || (symbol === MAY_TURN && dice.chance(plan.knobs.turnChance))) {
        turtle.turn(drawTurn(dice));
      } else if (symbol === RIGHT || symbol === LEFT) {
        turtle.turn(symbol === RIGHT ? 1 : -1);
      }
    }
  }
}

/** Fills in the hallways that met nothing, but for a few. */
export function pruneDeadEnds(layout: RoomLayout, { rules }: FloorPlan, dice: Dice): void {
  const { hallNodes } = buffers;
  for (let index = 0; index < layout.hallCount; index++) {
    const node = hallNodes[index]!;
    if (layout.isDeadEnd(node) && !dice.chance(rules.settings.deadEndChance.value)) {
      layout.fillIn(node);
    }
  }
  layout.forgetFilled();
}
