import { type Model, type Prepared, seedBySeed } from "../../../core/model/index.ts";
import { floorModel } from "../floor/floor-model.ts";
import { floorInputs, squadChoiceOf, SQUAD_INPUTS } from "../playtest/inputs.ts";
import { playtestModel } from "../playtest/playtest-model.ts";
import { lineUp } from "../playtest/rules/lineup.ts";
import { readRulebook } from "../playtest/rules/rulebook.ts";
import { CAMPAIGN_DETAILS, CAMPAIGN_METRICS, campaignRun } from "./campaign-run.ts";
import { descend, RECORD_PARAMETERS } from "./descend.ts";

const RECORD_FORMULA = "squadPerformance";

export const campaignModel: Model<Prepared<ReturnType<typeof campaignRun>>> = {
  name: "campaign",
  label: "Campaign",
  note: "Sends a scripted squad down a tier's floors, each generated for the state that it is in.",
  version: 2,
  roles: playtestModel.roles,
  formulas: [...playtestModel.formulas, RECORD_FORMULA],
  inputs: [...floorInputs("tier"), ...SQUAD_INPUTS, ...floorInputs("informed")],
  metrics: CAMPAIGN_METRICS,
  details: CAMPAIGN_DETAILS,
  prepare(source) {
    const book = readRulebook(source);
    const floors = floorModel.prepare(source);
    const record = source.formula(RECORD_FORMULA, RECORD_PARAMETERS);
    return seedBySeed((inputs) => {
      const setup = { floors, lineup: lineUp(book, squadChoiceOf(book, inputs)), inputs, record };
      return (seed) => campaignRun(seed, descend(setup, seed));
    });
  },
};
