import { createPaletteHook, RAMPS } from "../../../../app/preview/scene/palette.ts";
import type { Pen } from "../../../../app/preview/scene/pen.ts";

export const usePalette = createPaletteHook({
  light: {
    water: "#cfe2ee",
    shallows: "#e0eef6",
    river: "#b9d6e9",
    quay: "#b9c0c6",
    road: "#fdfdfb",
    block: "#e9e8e3",
    house: "rgb(40 40 50 / 11%)",
    park: "#cbe2bd",
    shadow: "rgb(20 26 40 / 38%)",
    ramp: RAMPS.light,
  },
  dark: {
    water: "#0d1822",
    shallows: "#122230",
    river: "#183247",
    quay: "#4a5362",
    road: "#1a1d24",
    block: "#2c303a",
    house: "rgb(255 255 255 / 8%)",
    park: "#27402f",
    shadow: "rgb(0 0 0 / 60%)",
    ramp: RAMPS.dark,
  },
});

export type Palette = ReturnType<typeof usePalette>;
export type CityPen = Pen<Palette>;
