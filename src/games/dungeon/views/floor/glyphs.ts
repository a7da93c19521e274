/* Pictures as SVG paths in a box of 24, filled even-odd. The map and its legend share them. */

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

export const TILE = "M0 0h24v24H0z";
const SQUARE = "M4 0h16q4 0 4 4v16q0 4-4 4H4q-4 0-4-4V4q0-4 4-4z";

/** Each marker has a shape of its own, so that none is told apart by colour alone. */
export const MARKERS = {
  entrance: { plate: SQUARE, glyph: "M4 10h8V5l8 7-8 7v-5H4z", colour: "stairs" },
  exit: { plate: SQUARE, glyph: "M4 5h5v4.5h5.5V14H20v5H4z", colour: "stairs" },
  shrine: {
    plate: "M1.5 24V11Q1.5 3 12-1q10.5 4 10.5 12v13z",
    glyph: "M10.3 5h3.4v4.5H18v3.2h-4.3V21h-3.4v-8.3H6V9.5h4.3z",
    colour: "shrine",
  },
  objective: {
    plate: "M12-3l15 15-15 15L-3 12z",
    glyph: "M12 4l2.2 5.2 5.6.5-4.3 3.7 1.3 5.5-4.8-3-4.8 3 1.3-5.5-4.3-3.7 5.6-.5z",
    colour: "objective",
  },
  enemy: {
    plate: disc(12, 12, 12),
    glyph: `M12 4c4.5 0 7.2 2.8 7.2 6.6 0 2.4-1.2 4-3 4.8V20H7.8v-4.6c-1.8-.8-3-2.4-3-4.8C4.8 6.8 7.5 4 12 4z${disc(8.9, 11.3, 2)}${disc(15.1, 11.3, 2)}M11.3 17h1.4v3h-1.4z`,
    colour: "enemy",
  },
} as const;

export type Marker = keyof typeof MARKERS;

export const FLAME =
  "M12 2c1 4.5 7 7.5 7 13a7 7 0 0 1-14 0c0-2.5 1.2-4.2 2.8-5.8.4 1.6 1 2.3 1.8 2.8C9.3 8.5 9.8 5 12 2z";

const RUBBLE = "M3 16l3-5 5 2v6l-6 1zM13 7l5-3 3 5-4 3zM14 16l4-1 2 4-5 1zM6 5l3-1 1 3-3 1z";

/** Drawn as if the nearest wall were above them. */
const LOOKS = new Map([
  ["barrel", disc(12, 12, 9.5) + disc(12, 12, 7.3) + disc(12, 12, 5.8)],
  ["bench", "M-4 6h32v3H-4zM-4 10.5h32V17H-4z"],
  [
    "bones",
    "M3 6l3-3 3 3-.5.5 9 9 .5-.5 3 3-3 3-3-3 .5-.5-9-9-.5.5zM15 4l3-1 3 3-1 3-2-1-3 3-2-2 3-3zM9 13l2 2-3 3 1 2-3 1-3-3 1-3 2 1z",
  ],
  [
    "books",
    "M-8 1h40v12H-8zM-5 3v8h3V3zM0 3v8h4V3zM6 5v6h3V5zM11 3v8h3V3zM16 3v8h4V3zM22 5v6h3V5zM27 3v8h2V3z",
  ],
  [
    "cobweb",
    "M0 0h22Q15 4 15 9 10 10 9 15 4 15 0 22zM2 3v12q2-3 5-3zM4 2l8 5q0-3 3-5zM4.5 4.5L8.5 12q1-3 3.5-3.5z",
  ],
  ["coffin", "M8.5 1h7L19 8l-3 16H8L5 8zM11 5v3H8.5v2H11v7h2v-7h2.5V8H13V5z"],
  [
    "crate",
    "M3 2h18v18H3zM7.5 4.5L12 9l4.5-4.5zM7.5 17.5h9L12 13zM5.5 6.5v9L10 11zM18.5 6.5L14 11l4.5 4.5z",
  ],
  ["puddle", "M2 13c0-4 4-4 6-6s7-3 10-1 1 4 3 7-2 6-7 5-12 2-12-5z"],
  ["rubble", RUBBLE],
  [
    "urn",
    "M8 3h8v2l-1.5 1.5C18 8 19 10 19 12.5c0 3-2 5.5-4 7V21H9v-1.5c-2-1.5-4-4-4-7C5 10 6 8 9.5 6.5L8 5z",
  ],
  ["well", disc(12, 12, 16) + disc(12, 12, 11) + disc(12, 12, 8)],
]);

/** A look that the preview does not know is drawn as rubble. */
export function glyphOfLook(look: string): string {
  return LOOKS.get(look) ?? RUBBLE;
}
