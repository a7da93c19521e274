import {
  areWhole,
  type Axis,
  binned,
  binWidthFor,
  type Panel,
  type Picture,
} from "../../../core/analysis/index.ts";
import { Figure } from "./figure.tsx";
import type { Handlers } from "./use-pointing.ts";
import styles from "./plot.module.css";

interface CommonProps extends Pick<Handlers, "onPick"> {
  /** Names it for a screen reader. */
  readonly label: string;
  /** In pixels, legend included. */
  readonly height: number;
}

type PlotProps = CommonProps & Omit<Picture, "panels"> & Omit<Panel, "title">;

/** Lines, bars, a scatter or a heat map from plain data. Bars and cells need `x.categories`. */
export function Plot({ label, height, onPick, ...data }: PlotProps) {
  return (
    <div className={styles.plot} style={{ minHeight: height }}>
      <Figure picture={{ ...data, panels: [data] }} label={label} onPick={onPick} />
    </div>
  );
}

interface HistogramProps extends CommonProps {
  readonly x: Axis;
  /** What is counted, such as "runs". */
  readonly counted: string;
  /** NaN is skipped. A picked point's `rows` are positions in this list. */
  readonly values: Float64Array;
  readonly saved?: Float64Array | undefined;
}

export function Histogram({ counted, values, saved, ...rest }: HistogramProps) {
  const both = saved ? Float64Array.from([...values, ...saved]) : values;
  const binWidth = binWidthFor(both);
  const series = {
    name: "",
    points: binned(values, binWidth),
    saved: saved && binned(saved, binWidth),
  };
  const bins = { binWidth, isDiscrete: areWhole(both) };
  return <Plot kind="histogram" y={{ label: counted }} series={[series]} {...bins} {...rest} />;
}
