import { campaignModel } from "./campaign/campaign-model.ts";
import { cityModel } from "./city/city-model.ts";
import { floorModel } from "./floor/floor-model.ts";
import type { Model } from "./model.ts";
import { playtestModel } from "./playtest/playtest-model.ts";

export const MODELS: readonly Model[] = [floorModel, cityModel, playtestModel, campaignModel];

export function modelNamed(name: string): Model {
  const model = MODELS.find((known) => known.name === name);
  if (!model) throw new Error(`There is no model named ${name}.`);
  return model;
}
