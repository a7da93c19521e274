import { createContext, memo, type ReactNode, use, useEffect, useMemo, useState } from "react";
import { CartesianGrid, ComposedChart, XAxis, YAxis } from "recharts";
import { sameJson } from "../../../core/project/derived.ts";
import { type Geometry, LETTER } from "./geometry.ts";
import styles from "./plot.module.css";
import { type Scale, shortened } from "./scale.ts";

const Marks = createContext<ReactNode>(null);

/**
 * Recharts' axes and grid around some marks. A chart takes Recharts several passes, so the marks
 * reach its surface through a context. It runs again only when an axis changes, once they are painted.
 */
export function Frame({ geometry, children }: { geometry: Geometry; children: ReactNode }) {
  const [framed, setFramed] = useState(geometry);
  useEffect(() => {
    if (sameJson(framed, geometry)) return undefined;
    const frame = requestAnimationFrame(() => setFramed(geometry));
    return () => cancelAnimationFrame(frame);
  }, [framed, geometry]);
  return (
    <Marks value={children}>
      <Axes geometry={framed} />
    </Marks>
  );
}

function MarksSlot() {
  return use(Marks);
}

interface TickProps {
  readonly x: number | string;
  readonly y: number | string;
  readonly payload: { readonly value?: unknown };
}

function axisProps({ log, domain, ticks }: Scale) {
  return {
    type: "number",
    scale: log ? "log" : "linear",
    domain: [...domain],
    ticks: [...ticks],
    interval: 0,
    allowDataOverflow: true,
    tickLine: false,
    tickSize: 3,
    stroke: "var(--line-strong)",
  } as const;
}

function labelOf({ ticks, labels }: Scale, { payload }: TickProps): string | undefined {
  return labels[ticks.indexOf(Number(payload.value))];
}

interface AxisProps {
  readonly scale: Scale;
  /** In pixels, across the axis. */
  readonly depth: number;
  readonly isHeatMap: boolean;
  readonly isSlanted?: boolean;
}

const Across = memo(function Across({ scale, depth, isHeatMap, isSlanted }: AxisProps) {
  return (
    <XAxis
      {...axisProps(scale)}
      dataKey="x"
      height={depth}
      axisLine={!isHeatMap}
      tick={(tick: TickProps) => (
        <text
          transform={`translate(${tick.x} ${tick.y}) rotate(${isSlanted ? -35 : 0})`}
          dy={isSlanted ? 7 : 9}
          textAnchor={isSlanted ? "end" : "middle"}
        >
          {labelOf(scale, tick)}
        </text>
      )}
    />
  );
}, sameJson);

const Upward = memo(function Upward({ scale, depth, isHeatMap }: AxisProps) {
  return (
    <YAxis
      {...axisProps(scale)}
      width={depth}
      axisLine={false}
      reversed={isHeatMap}
      tick={(tick: TickProps) => (
        <text x={tick.x} y={tick.y} dx={-1} dy={3.5} textAnchor="end">
          {labelOf(scale, tick)}
        </text>
      )}
    />
  );
}, sameJson);

const Axes = memo(function Axes({ geometry }: { readonly geometry: Geometry }) {
  const { width, height, left, right, top, bottom, isSlanted, isHeatMap } = geometry;
  const yTitle = shortened(geometry.yTitle, Math.floor(height / LETTER));
  const margin = useMemo(
    () => ({ top, right: width - right, bottom: 0, left: 0 }),
    [top, width, right],
  );
  return (
    <ComposedChart
      width={width}
      height={height}
      margin={margin}
      accessibilityLayer={false}
      className={styles.frame}
    >
      {!isHeatMap && <CartesianGrid vertical={false} stroke="var(--line)" syncWithTicks />}
      <Across
        scale={geometry.x}
        depth={height - bottom}
        isHeatMap={isHeatMap}
        isSlanted={isSlanted}
      />
      <Upward scale={geometry.y} depth={left} isHeatMap={isHeatMap} />
      <text x={(left + right) / 2} y={height - 3} textAnchor="middle">
        {shortened(geometry.xTitle, Math.floor((right - left) / LETTER))}
      </text>
      <text
        transform={`translate(10 ${Math.max(top + bottom, yTitle.length * LETTER) / 2}) rotate(-90)`}
        textAnchor="middle"
      >
        {yTitle}
      </text>
      <MarksSlot />
    </ComposedChart>
  );
});
