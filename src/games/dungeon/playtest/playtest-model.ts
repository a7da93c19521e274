import { type Model, type Prepared, seedBySeed } from "../../../core/model/index.ts";
import { floorModel } from "../floor/floor-model.ts";
import { freshCondition } from "./battle/battle.ts";
import { floorInputs, squadChoiceOf, SQUAD_INPUTS, SWAP_INPUTS, swapLimit } from "./inputs.ts";
import { PLAYTEST_DETAILS, PLAYTEST_METRICS } from "./measures.ts";
import { PlaytestRun } from "./playtest-run.ts";
import { lineUp } from "./rules/lineup.ts";
import { PLAY_FORMULAS, PLAY_ROLES, readRulebook, type Rulebook } from "./rules/rulebook.ts";

export interface PreparedPlaytests extends Prepared<PlaytestRun> {
  readonly book: Rulebook;
  maxDepth(tier: string): number;
}

export const playtestModel: Model<PreparedPlaytests> = {
  name: "playtest",
  label: "Playtest",
  note: "Sends a scripted squad through a generated floor.",
  version: 2,
  roles: [...PLAY_ROLES, ...floorModel.roles],
  formulas: [...PLAY_FORMULAS, ...floorModel.formulas],
  inputs: [...floorInputs("tier", "depth"), ...SQUAD_INPUTS, ...SWAP_INPUTS],
  metrics: PLAYTEST_METRICS,
  details: PLAYTEST_DETAILS,
  prepare(source) {
    const book = readRulebook(source);
    const floors = floorModel.prepare(source);
    return {
      book,
      maxDepth: (tier) => floors.maxDepth(tier),
      limits: (inputs) => ({ ...floors.limits(inputs), swap: swapLimit(book, inputs) }),
      ...seedBySeed((inputs) => {
        const lineup = lineUp(book, squadChoiceOf(book, inputs));
        const condition = freshCondition(lineup);
        const generate = floors.with({
          ...inputs,
          units: lineup.heroes.length,
          health: 1,
          faith: 1,
          performance: book.rules.firstPerformance,
          informed: "on",
        });
        return (seed) => new PlaytestRun(generate(seed), lineup, condition);
      }),
    };
  },
};
