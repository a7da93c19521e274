import { inkOn } from "../../../core/pictures/index.ts";
import { Legend, RampEntry } from "../../../app/preview/scene/legend.tsx";
import { useRevealShown } from "../../../app/state/reveal.ts";
import { formatNumber } from "../../../core/text/index.ts";
import type { Area } from "../model/parts/city.ts";
import { type AreaType, type Building, shareOf } from "../model/rules/rules.ts";
import { type Colouring, sectorColour, typeTint } from "./scenes/colouring.ts";
import { iconNamed } from "./scenes/icons.ts";
import { usePalette } from "./scenes/palette.ts";
import styles from "./city.module.css";

interface MapLegendProps {
  /** The areas whose buildings are drawn. */
  readonly areas: readonly Area[];
  readonly inside: Area | undefined;
  readonly colouring: Colouring;
  readonly isComparing: boolean;
}

/** Explains the map. Each entry leads to its rule. */
export function MapLegend({ areas, inside, colouring, isComparing }: MapLegendProps) {
  const reveal = useRevealShown();
  const palette = usePalette();
  const { scale } = colouring;
  const byRow = (first: { index: number }, second: { index: number }) => first.index - second.index;
  const types = [...new Set(areas.map(({ type }) => type))].sort(byRow);
  const drawn = areas.flatMap(({ contracts }) => contracts.map(({ building }) => building));
  const weighted = inside?.type.buildings;
  const tintOf = (type: AreaType) => {
    const { colour, alpha } = typeTint(type, palette);
    return `color-mix(in srgb, ${colour} ${alpha * 100}%, ${palette.block})`;
  };
  const swatch = (building: Building) => {
    const Icon = iconNamed(building.icon);
    const background = scale ? palette.raised : sectorColour(building, palette);
    const style = { background, color: inkOn(background) };
    return <Icon aria-hidden className={styles.swatch} style={style} />;
  };

  return (
    <Legend className={styles.legend}>
      {scale ? (
        <RampEntry
          colours={palette.ramp}
          low={`${scale.measure.label} ${formatNumber(scale.min, scale.measure.unit)}`}
          high={formatNumber(scale.max, scale.measure.unit)}
        />
      ) : (
        types.map((type) => (
          <li key={type.id}>
            <button
              type="button"
              title="Show this area type’s row"
              onClick={() => reveal(type.cell)}
            >
              <i className={styles.swatch} style={{ background: tintOf(type) }} />
              {type.name}
            </button>
          </li>
        ))
      )}
      {(weighted?.items ?? [...new Set(drawn)].sort(byRow)).map((building, index) => (
        <li key={`building ${building.id}`}>
          <button
            type="button"
            title={
              weighted
                ? "How many were generated, and the share by weight"
                : "How many were generated"
            }
            onClick={() => reveal(weighted?.cells[index] ?? building.cell)}
          >
            {swatch(building)}
            {building.name} <b>{drawn.filter((each) => each === building).length}</b>
            {weighted && ` (${formatNumber(shareOf(weighted, index), "%")} chance)`}
          </button>
        </li>
      ))}
      {isComparing && (
        <li>
          <i className={styles.swatch} style={{ border: `1.5px solid ${palette.ink}` }} />
          Changed
        </li>
      )}
    </Legend>
  );
}
