import type { Dice } from "../../../../core/random/index.ts";
import type { RoomLayout } from "../map/layout.ts";
import type { Productions } from "../rules/grammar.ts";
import type { FloorPlan } from "../rules/plan.ts";
import type { Exit } from "./exits.ts";
import { drawRun, drawTurn, type Pose, Turtle } from "./turtle.ts";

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
  private readonly plan: FloorPlan;
  private readonly dice: Dice;
  private readonly turtle: Turtle;
  private readonly branches: (Pose & { readonly isStopped: boolean })[] = [];
  private readonly written: number[] | undefined;

  /** `written` collects the character codes of the string as the turtle read it, for whoever is watching. */
  constructor(layout: RoomLayout, plan: FloorPlan, exit: Exit, dice: Dice, written?: number[]) {
    this.plan = plan;
    this.dice = dice;
    this.turtle = new Turtle(layout, exit.room, 0, exit);
    this.written = written;
  }

  grow(): void {
    const { axiom, generations } = this.plan.rules.grammar;
    this.rewrite(axiom, generations);
  }

  private rewrite({ replacements, weights }: Productions, generationsLeft: number): void {
    const { rules } = this.plan.rules.grammar;
    const symbols = replacements[weights.length === 1 ? 0 : this.dice.weighted(weights)]!;
    for (let index = 0; index < symbols.length; index++) {
      const symbol = symbols.charCodeAt(index);
      const productions = generationsLeft > 0 ? rules[symbol] : undefined;
      if (productions && !this.turtle.isStopped) this.rewrite(productions, generationsLeft - 1);
      else this.obey(symbol);
    }
  }

  private obey(symbol: number): void {
    const { turtle, dice } = this;
    this.written?.push(symbol);
    if (symbol === BRANCH) {
      const { x, y, direction, isStopped } = turtle;
      this.branches.push({ x, y, direction, isStopped });
    } else if (symbol === RETURN) {
      const fork = this.branches.pop()!;
      turtle.x = fork.x;
      turtle.y = fork.y;
      turtle.direction = fork.direction;
      turtle.isStopped = fork.isStopped;
    } else if (turtle.isStopped) {
      return;
    } else if (symbol === FORWARD) {
      turtle.advance(drawRun(this.plan, dice), drawTurn(dice));
    } else if (
      symbol === TURN ||
      (symbol === MAY_TURN && dice.chance(this.plan.knobs.turnChance))
    ) {
      turtle.turn(drawTurn(dice));
    } else if (symbol === RIGHT || symbol === LEFT) {
      turtle.turn(symbol === RIGHT ? 1 : -1);
    }
  }
}

/** Fills in the hallways that met nothing, but for a few. */
export function pruneDeadEnds(layout: RoomLayout, { rules }: FloorPlan, dice: Dice): void {
  for (let index = 0; index < layout.hallCount; index++) {
    const node = layout.hallNodes[index]!;
    if (layout.isDeadEnd(node) && !dice.chance(rules.settings.deadEndChance.value)) {
      layout.fillIn(node);
    }
  }
  layout.forgetFilled();
}
