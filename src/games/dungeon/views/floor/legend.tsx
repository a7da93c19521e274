import type { ReactNode } from "react";
import type { Floor } from "../../floor/floor.ts";
import { formatNumber } from "../../../../core/text/format.ts";
import styles from "./floor.module.css";
import { FLAME, type Marker, MARKERS } from "./glyphs.ts";
import { HEAT_RAMP, type Overlay } from "./overlays.ts";
import { usePalette } from "./palette.ts";

interface LegendProps {
  readonly floor: Floor;
  readonly overlays?: readonly Overlay[];
  /** The value at the top of an overlay's ramp. */
  readonly scale?: number;
}

export function Legend({ floor, overlays = [], scale = 0 }: LegendProps) {
  const palette = usePalette();
  return (
    <LegendList>
      <MarkerEntry marker="entrance" label="Entrance" />
      <MarkerEntry marker="exit" label="Exit" />
      <MarkerEntry marker="shrine" label="Shrine" />
      <MarkerEntry marker="objective" label={floor.objective.objectName} />
      <MarkerEntry marker="enemy" label="Enemies" />
      <Entry label="Light">
        <path d={FLAME} fill={palette.flame} />
      </Entry>
      <Entry label="Door">
        <path d="M8 0h8v24H8z" fill={palette.door} />
      </Entry>
      {overlays.includes("path") && (
        <Entry label="Path">
          <path d="M-3 10h12v4H-3zM15 10h12v4H15z" fill={palette.path} />
        </Entry>
      )}
      {overlays.includes("distance") ? (
        <Scale most={scale} unit="steps from the entrance" />
      ) : (
        overlays.includes("threat") && <Scale most={scale} unit="enemy strength in sight" />
      )}
      {overlays.includes("sight") && <li>Point at a tile to see what it sees</li>}
    </LegendList>
  );
}

export function LegendList({ children }: { readonly children: ReactNode }) {
  return (
    <ul aria-label="Legend" className={styles.legend}>
      {children}
    </ul>
  );
}

export function MarkerEntry({
  marker,
  label,
}: {
  readonly marker: Marker;
  readonly label: string;
}) {
  const palette = usePalette();
  const { plate, glyph, colour } = MARKERS[marker];
  return (
    <Entry label={label}>
      <path d={plate} fill={palette[colour]} />
      <path d={glyph} fill={palette.onMarker} fillRule="evenodd" />
    </Entry>
  );
}

/** Its children are SVG shapes in a box of 24. */
export function Entry({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}) {
  return (
    <li>
      <svg aria-hidden viewBox="-3 -3 30 30">
        {children}
      </svg>
      {label}
    </li>
  );
}

function Scale({ most, unit }: { readonly most: number; readonly unit: string }) {
  const stops = HEAT_RAMP.map(([red, green, blue]) => `rgb(${red} ${green} ${blue})`);
  return (
    <li>
      0{" "}
      <span
        className={styles.ramp}
        style={{ background: `linear-gradient(90deg, ${stops.join()})` }}
      />
      {formatNumber(most, unit)}
    </li>
  );
}
