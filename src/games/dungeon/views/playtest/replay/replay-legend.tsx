import styles from "../../floor/floor.module.css";
import { GlyphEntry, Legend } from "../../../../../app/preview/scene/legend.tsx";
import { MARKERS } from "../../floor/glyphs.ts";
import { MarkerEntry } from "../../floor/legend.tsx";
import { usePalette } from "../../floor/palette.ts";
import { PIECE_LOOKS } from "./paint-frame.ts";

const PIECES = [
  ["hero", "Unit"],
  ["enemy", "Enemy"],
  ["hound", "Hound"],
] as const;

export function ReplayLegend({ objectName }: { readonly objectName: string }) {
  const palette = usePalette();
  return (
    <Legend className={styles.legend}>
      {PIECES.map(([role, label]) => (
        <GlyphEntry key={role} label={label}>
          <path d={PIECE_LOOKS[role].plate} fill={palette[PIECE_LOOKS[role].colour]} />
        </GlyphEntry>
      ))}
      <MarkerEntry marker="objective" label={objectName} />
      <MarkerEntry marker="shrine" label="Shrine" />
      <GlyphEntry label="Ward">
        <path
          d={MARKERS.enemy.plate}
          fill="none"
          stroke={palette.shrine}
          strokeWidth={2}
          strokeDasharray="5 4"
        />
      </GlyphEntry>
      <GlyphEntry label="Watched">
        <path d="M0 0h24v24H0z" fill={palette.path} opacity={0.4} />
      </GlyphEntry>
      <MarkerEntry marker="entrance" label="Entrance" />
      <MarkerEntry marker="exit" label="Exit" />
    </Legend>
  );
}
