import { campaignModel } from "./dungeon/campaign/campaign-model.ts";
import { cityModel } from "./city/model/city-model.ts";
import { floorModel } from "./dungeon/floor/floor-model.ts";
import type { Model } from "../core/model/model.ts";
import { playtestModel } from "./dungeon/playtest/playtest-model.ts";

export const MODELS: readonly Model[] = [floorModel, cityModel, playtestModel, campaignModel];
