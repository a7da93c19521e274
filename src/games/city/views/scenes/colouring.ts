import { colourRamp, hexOf } from "../../../../core/pictures/index.ts";
import { CITY_MEASURES, type ContractMeasure } from "../../model/measures.ts";
import type { Area, Contract } from "../../model/parts/city.ts";
import type { AreaType, Building } from "../../model/rules/rules.ts";
import type { Palette } from "./palette.ts";

interface Tint {
  readonly colour: string;
  readonly alpha: number;
}

export interface Colouring {
  /** Absent when colouring by type. */
  readonly scale?: {
    readonly measure: ContractMeasure;
    readonly min: number;
    readonly max: number;
  };
  area(area: Area): Tint | undefined;
  building(contract: Contract): string;
}

/** How strongly an area's type tints its blocks: faintly, so that its buildings stand out. */
const TYPE_ALPHAS = [0.24, 0.52, 0.8];

/** Once the colours run out they come round again, stronger, so that a new type has its own. */
export const typeTint = ({ index }: AreaType, { series }: Palette): Tint => ({
  colour: series[index % series.length]!,
  alpha: TYPE_ALPHAS[Math.floor(index / series.length) % TYPE_ALPHAS.length]!,
});

export const sectorColour = ({ sectorIndex }: Building, { series }: Palette) =>
  series[sectorIndex % series.length]!;

export function colouringByType(palette: Palette): Colouring {
  return {
    area: ({ type }) => typeTint(type, palette),
    building: ({ building }) => sectorColour(building, palette),
  };
}

/**
 * Colours areas, or the contracts of one if `isInside` it, provided that the measure exists.
 * `areas` are all that are shown, saved and edited, so that both sides share one scale.
 */
export function colouringByMeasure(
  measureName: string | undefined,
  areas: readonly Area[],
  isInside: boolean,
  palette: Palette,
): Colouring | undefined {
  const measure = measuresFor(isInside).find(({ name }) => name === measureName);
  if (!measure) return undefined;
  const groups = areas.flatMap(({ contracts }) =>
    isInside ? contracts.map((contract) => [contract]) : [contracts],
  );
  const values = groups.flatMap((contracts) => measure.of(contracts) ?? []);
  const [min, max] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const ramp = colourRamp(palette.ramp);
  const colourOf = (value: number) => hexOf(ramp(max === min ? 0.5 : (value - min) / (max - min)));
  return {
    scale: { measure, min, max },
    area({ contracts }) {
      const value = measure.of(contracts);
      return isInside || value === null ? undefined : { colour: colourOf(value), alpha: 0.9 };
    },
    building: (contract) => (isInside ? colourOf(measure.of([contract]) ?? min) : palette.raised),
  };
}

/** Every contract counts as one, so inside an area there is no colouring by their number. */
export function measuresFor(isInside: boolean): readonly ContractMeasure[] {
  return CITY_MEASURES.filter(({ name }) => !isInside || name !== "contracts");
}
