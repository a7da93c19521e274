import { useMemo } from "react";
import type { Theme } from "../../../app/state/layout.ts";
import { token, useTheme } from "../../../app/state/theme.ts";

/** What only a map needs. The rest of the palette comes from the design tokens. */
const SCENERY = {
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
    /** From the lowest value of a metric to the highest. */
    ramp: ["#fdf0c2", "#f8c06a", "#ea7f45", "#c2414b", "#7a2257"],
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
    ramp: ["#352a55", "#79336f", "#bf4a62", "#ec8a4c", "#f8d977"],
  },
};

const SERIES_COUNT = 8;

/** Reads the tokens of the theme in force. */
function paletteOf(theme: Theme) {
  return {
    ...SCENERY[theme],
    font: token("--font"),
    surface: token("--surface"),
    raised: token("--surface-raised"),
    ink: token("--ink"),
    muted: token("--ink-muted"),
    line: token("--line-strong"),
    accent: token("--accent"),
    accentSoft: token("--accent-soft"),
    onAccent: token("--ink-on-accent"),
    changed: token("--changed"),
    target: token("--danger"),
    series: Array.from({ length: SERIES_COUNT }, (_, index) => token(`--series-${index + 1}`)),
  };
}

export type Palette = ReturnType<typeof paletteOf>;

export function usePalette(): Palette {
  const theme = useTheme();
  return useMemo(() => paletteOf(theme), [theme]);
}
