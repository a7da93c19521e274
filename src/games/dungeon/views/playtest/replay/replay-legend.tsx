import { MARKERS } from "../../floor/glyphs.ts";
import { Entry, LegendList, MarkerEntry } from "../../floor/legend.tsx";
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
    <LegendList>
      {PIECES.map(([role, label]) => (
        <Entry key={role} label={label}>
          <path d={PIECE_LOOKS[role].plate} fill={palette[PIECE_LOOKS[role].colour]} />
        </Entry>
      ))}
      <MarkerEntry marker="objective" label={objectName} />
      <MarkerEntry marker="shrine" label="Shrine" />
      <Entry label="Ward">
        <path
          d={MARKERS.enemy.plate}
          fill="none"
          stroke={palette.shrine}
          strokeWidth={2}
          strokeDasharray="5 4"
        />
      </Entry>
      <Entry label="Watched">
        <path d="M0 0h24v24H0z" fill={palette.path} opacity={0.4} />
      </Entry>
      <MarkerEntry marker="entrance" label="Entrance" />
      <MarkerEntry marker="exit" label="Exit" />
    </LegendList>
  );
}
