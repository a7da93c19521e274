import type { GamePlugin } from "../../core/plugins/index.ts";
import { cityModel } from "./model/city-model.ts";

export const headlessCity: GamePlugin = {
  models: [cityModel],
  views: [
    {
      name: "city",
      shows: ({ show }) => ({
        model: cityModel,
        many: show === "gallery" ? { show } : undefined,
        plural: "cities",
      }),
    },
  ],
  exports: [{ format: "city", model: cityModel }],
};
