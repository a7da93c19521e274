import type { GamePlugin } from "../../core/plugins/index.ts";
import { campaignModel } from "./campaign/campaign-model.ts";
import { floorAsTiled } from "./exports/tiled.ts";
import { TILESET_IMAGE } from "./exports/tileset.ts";
import { floorModel } from "./floor/floor-model.ts";
import { playtestModel } from "./playtest/playtest-model.ts";

export const headlessDungeon: GamePlugin = {
  models: [floorModel, playtestModel, campaignModel],
  views: [
    {
      name: "floor",
      isDefault: true,
      shows: ({ floor }) => ({
        model: floorModel,
        many: floor === "seeds" || floor === "depths" ? { floor } : undefined,
      }),
    },
    {
      name: "playtest",
      shows: ({ playtest, runs, replay }) => ({
        model: playtest === "informed" ? campaignModel : playtestModel,
        many: { playtest, runs, replay },
      }),
    },
  ],
  exports: [
    { format: "tiled", model: floorModel, write: floorAsTiled, placeholders: [TILESET_IMAGE] },
    { format: "floor", model: floorModel },
  ],
};
