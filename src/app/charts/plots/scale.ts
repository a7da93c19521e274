import { cross, range, ticks as linearTicks } from "d3-array";
import { scaleLinear } from "d3-scale";
import { type Axis, extentOf } from "../../../core/analysis/index.ts";
import { formatTicks } from "../../../core/text/index.ts";
import { shortened } from "./text-width.ts";

/** An axis fitted to its values and its length. */
export interface Scale {
  readonly log: boolean;
  readonly domain: Extent;
  readonly ticks: readonly number[];
  readonly labels: readonly string[];
}

export type Extent = readonly [least: number, greatest: number];

interface ScaleOptions {
  /** About how many ticks there is room for. */
  readonly room: number;
  /** Whether the axis ends at the values, rather than at the next ticks. */
  readonly isTight: boolean;
  readonly isWhole: boolean;
}

/** d3 may give this many times the ticks that it is asked for. */
const TICK_EXCESS = 1.4;

export function numberScale(axis: Axis, extent: Extent, options: ScaleOptions): Scale {
  const count = Math.max(2, options.room / TICK_EXCESS);
  const span: Extent = extent[0] <= extent[1] ? extent : [1, 10];
  const { domain, ticks } = axis.log ? fitLog(span, count) : fitLinear(span, count, options);
  return { log: axis.log ?? false, domain, ticks, labels: formatTicks(ticks, axis.unit) };
}

function fitLinear([least, greatest]: Extent, count: number, { isTight, isWhole }: ScaleOptions) {
  const isFlat = greatest - least <= 1e-11 * Math.abs(greatest);
  const margin = isFlat ? Math.abs(least) / 2 || 1 : 0;
  const scale = scaleLinear().domain([least === 0 ? 0 : least - margin, greatest + margin]);
  if (!isTight) scale.nice(count);
  const ticks = scale.ticks(count).filter((tick) => !isWhole || Number.isInteger(tick));
  return { domain: extentOf(scale.domain()), ticks };
}

/** Ends at 1, 2 or 5 times a power of ten. d3's ends at whole powers, which can waste half a plot. */
function fitLog([least, greatest]: Extent, count: number) {
  const powers = range(Math.floor(Math.log10(least)) - 1, Math.log10(greatest) + 1);
  const round = cross(powers, [1, 2, 5], (power, factor) => Number(`${factor}e${power}`));
  const from = round.findLast((value) => value <= least && value < greatest) ?? least;
  const to = round.find((value) => value >= greatest) ?? greatest;
  const fine = round.filter((value) => value >= from && value <= to);
  const coarse = linearTicks(Math.log10(from), Math.log10(to), count)
    .filter(Number.isInteger)
    .map((power) => 10 ** power);
  const ticks = fine.length <= count * TICK_EXCESS + 2 ? fine : coarse;
  return { domain: [from, to] as const, ticks };
}

/** Names stand at whole numbers from 0. Only every `stride`th is printed, cut to the room it has. */
export function nameScale(
  names: readonly string[],
  stride: number,
  roomAt: (position: number) => number,
): Scale {
  const ticks = range(0, names.length, Math.max(1, Math.ceil(stride)));
  const labels = ticks.map((tick) => shortened(names[tick]!, roomAt(tick)));
  return { log: false, domain: [-0.5, Math.max(1, names.length) - 0.5], ticks, labels };
}
