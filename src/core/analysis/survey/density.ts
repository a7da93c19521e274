import { range } from "d3-array";
import { snapToWhole } from "../../formula/index.ts";
import { denoise } from "../../text/index.ts";
import { binWidthFor, type ChartPoint, extentOf } from "../charts/index.ts";
import { differs } from "../statistics/index.ts";

const MOST_BINS = 28;

/** Two metrics of the same runs. */
export type Pairs = readonly [across: Float64Array, up: Float64Array];

/** Evenly spaced bins, each from its start up to but not including the next. */
export interface Bins {
  readonly width: number;
  readonly starts: readonly number[];
}

function binsFor(samples: readonly Float64Array[]): Bins {
  const values = Float64Array.from(samples.flatMap((sample) => [...sample]));
  const [least, greatest] = extentOf(values);
  if (!differs(least, greatest)) return { width: 1, starts: Number.isFinite(least) ? [least] : [] };
  const width = binWidthFor(values, MOST_BINS);
  const [first, last] = [least, greatest].map((end) => Math.floor(snapToWhole(end / width)));
  return { width, starts: range(first!, last! + 1).map((bin) => denoise(bin * width)) };
}

/** Where the runs fall in two metrics at once. Edited and saved runs share one grid. */
export function densityOf(edited: Pairs, saved?: Pairs) {
  const sides = saved ? [edited, saved] : [edited];
  const across = binsFor(sides.map(([values]) => values));
  const up = binsFor(sides.map(([, values]) => values));
  const binOf = ({ width, starts }: Bins, value: number) =>
    Math.floor(snapToWhole(value / width)) - Math.floor(snapToWhole(starts[0]! / width));

  /** For each bin of `up`, a point for each bin of `across`: its share of the runs, and which they are. */
  function pointsOf([xs, ys]: Pairs): ChartPoint[][] {
    const members = up.starts.map(() => across.starts.map((): number[] => []));
    xs.forEach((x, run) => members[binOf(up, ys[run]!)]?.[binOf(across, x)]?.push(run));
    return members.map((row) =>
      row.map((runs, x) => ({ x, y: runs.length / xs.length || NaN, rows: Int32Array.from(runs) })),
    );
  }
  const earlier = saved && pointsOf(saved);
  const rows = pointsOf(edited).map((points, row) => ({ points, saved: earlier?.[row] }));
  return { across, up, rows };
}
