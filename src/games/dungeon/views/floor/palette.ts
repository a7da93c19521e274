import { createPaletteHook } from "../../../../app/preview/scene/palette.ts";
import type { TilePen } from "../../../../app/preview/scene/tile-pen.ts";

export const usePalette = createPaletteHook({
  light: {
    wall: "#a9a398",
    mortar: "#8b857a",
    outline: "#3d3831",
    shadow: "rgba(61, 48, 30, 0.16)",
    room: "#f3ecdc",
    hall: "#e0d8c6",
    /** All open ground, when it is too small for detail. */
    distant: "#f3ecdc",
    flagstone: "rgba(110, 85, 40, 0.06)",
    grid: "rgba(90, 70, 40, 0.13)",
    door: "#9a6430",
    decor: "#85745c",
    water: "#8db4c9",
    flame: "#e07b00",
    /** Red, green, blue and the greatest alpha, each up to 255. */
    glow: [255, 196, 70, 105],
    /** Drawn on a marker, and round it. */
    onMarker: "#ffffff",
    stairs: "#1565c0",
    path: "#1565c0",
    shrine: "#00806a",
    objective: "#8e44c2",
    enemy: "#c62f1c",
    guide: "#5c6470",
  },
  dark: {
    wall: "#30343e",
    mortar: "#1c1e25",
    outline: "#0a0b0e",
    shadow: "rgba(0, 0, 0, 0.25)",
    room: "#65646a",
    hall: "#5b5d67",
    distant: "#92919a",
    flagstone: "rgba(255, 240, 220, 0.035)",
    grid: "rgba(0, 0, 0, 0.18)",
    door: "#c08a4e",
    decor: "#d6cbb5",
    water: "#74a5c2",
    flame: "#ffc857",
    glow: [255, 176, 80, 100],
    onMarker: "#14151a",
    stairs: "#6db6ff",
    path: "#6db6ff",
    shrine: "#3ddbb0",
    objective: "#d6a2ff",
    enemy: "#ff7a66",
    guide: "#9aa3b2",
  },
});

export type Palette = ReturnType<typeof usePalette>;
export type FloorPen = TilePen<Palette>;
