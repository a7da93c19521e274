import { campaignModel } from "./campaign/campaign-model.ts";
import { cityModel } from "./city/city-model.ts";
import { floorModel } from "./floor/floor-model.ts";
import type { Model } from "./model.ts";
import { playtestModel } from "./playtest/playtest-model.ts";

export const MODELS: readonly Model[] = [floorModel, cityModel, playtestModel, campaignModel];
