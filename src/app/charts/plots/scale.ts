import { roundStep } from "../../../core/analysis/charts/bins.ts";
import type { Axis } from "../../../core/analysis/charts/picture.ts";
import { once } from "../../../core/table/memoize.ts";
import { denoise } from "../../../core/text/precision.ts";
import { shortened } from "./lettering.ts";

/** An axis fitted to its values and its length. */
export interface Scale {
  readonly log: boolean;
  readonly domain: readonly [number, number];
  readonly ticks: readonly number[];
  readonly labels: readonly string[];
}

export type Extent = readonly [least: number, greatest: number];

const FULL = once(() => new Intl.NumberFormat("en", { maximumSignificantDigits: 12 }));
const COMPACT = once(
  () => new Intl.NumberFormat("en", { maximumSignificantDigits: 6, notation: "compact" }),
);
const SCIENTIFIC = once(() => new Intl.NumberFormat("en", { notation: "scientific" }));

function withLabels(scale: Omit<Scale, "labels">, unit: string | undefined): Scale {
  const shown = scale.ticks.map((tick) => (unit === "%" ? tick * 100 : tick));
  const labels = shown.map((value) => {
    const size = Math.abs(value);
    const isExtreme = size >= 1e15 || (size > 0 && size < 1e-5);
    const isLarge = unit !== "%" && shown.some((other) => Math.abs(other) >= 10_000);
    const format = isExtreme ? SCIENTIFIC : isLarge && size >= 1 ? COMPACT : FULL;
    return (
      format()
        .format(value || 0)
        .replace("-", "−") + (unit === "%" ? "%" : "")
    );
  });
  return { ...scale, labels };
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step - 1e-9);
  const length = Math.floor(to / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => denoise((first + index) * step));
}

interface Fitting {
  /** About how many ticks there is room for. */
  readonly room: number;
  /** Whether it ends at the values, rather than at the next ticks. */
  readonly isTight: boolean;
  readonly isWhole: boolean;
}

export function numberScale(axis: Axis, extent: Extent, fitting: Fitting): Scale {
  const room = Math.max(2, fitting.room);
  const [least, greatest] = extent[0] <= extent[1] ? extent : [1, 10];
  if (axis.log) return withLabels(logScale(least, greatest, room), axis.unit);
  const isFlat = greatest - least <= 1e-11 * Math.abs(greatest);
  const margin = isFlat ? Math.abs(least) / 2 || 1 : 0;
  const [from, to] = [least === 0 ? 0 : least - margin, greatest + margin];
  const step = Math.max(fitting.isWhole ? 1 : 0, roundStep(to / room - from / room));
  const domain: Extent = fitting.isTight
    ? [from, to]
    : [denoise(Math.floor(from / step + 1e-9) * step), denoise(Math.ceil(to / step - 1e-9) * step)];
  return withLabels({ log: false, domain, ticks: multiples(step, ...domain) }, axis.unit);
}

function logScale(least: number, greatest: number, room: number): Omit<Scale, "labels"> {
  const [first, last] = [Math.floor(Math.log10(least)) - 1, Math.ceil(Math.log10(greatest)) + 1];
  const marks = (factors: readonly number[], stride = 1) =>
    multiples(stride, first, last).flatMap((power) =>
      factors.map((factor) => denoise(factor * 10 ** power)),
    );
  const fine = marks([1, 2, 5]);
  const from = fine.findLast((mark) => mark <= least && mark < greatest) ?? least;
  const to = fine.find((mark) => mark >= greatest) ?? greatest;
  const within = (ticks: number[]) => ticks.filter((tick) => tick >= from && tick <= to);
  const stride = Math.ceil(Math.log10(to / from) / room);
  const ticks = within(fine).length <= room + 2 ? within(fine) : within(marks([1], stride));
  return { log: true, domain: [from, to], ticks };
}

/** Names stand at whole numbers from 0. Only every `stride`th is printed, cut to the room it has. */
export function nameScale(
  names: readonly string[],
  stride: number,
  roomAt: (position: number) => number,
): Scale {
  const ticks = multiples(Math.max(1, Math.ceil(stride)), 0, names.length - 1);
  const labels = ticks.map((tick) => shortened(names[tick]!, roomAt(tick)));
  return { log: false, domain: [-0.5, Math.max(1, names.length) - 0.5], ticks, labels };
}
