import { createContext, memo, type ReactNode, use, useMemo } from "react";
import { CartesianGrid, ComposedChart, XAxis, YAxis } from "recharts";
import { sameJson } from "../../../core/table/maps.ts";
import { type Geometry, SLANT } from "./geometry.ts";
import { textWidth } from "./lettering.ts";
import type { Scale } from "./scale.ts";
import styles from "./plot.module.css";

const Marks = createContext<ReactNode>(null);

/**
 * Recharts' axes and grid around some marks. A chart takes Recharts several passes, so the marks
 * reach its surface through a context, and it runs again only when an axis changes.
 */
export function Frame({ geometry, children }: { geometry: Geometry; children: ReactNode }) {
  return (
    <Marks value={children}>
      <Axes geometry={geometry} />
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
  readonly hasRows: boolean;
  readonly isSlanted?: boolean;
}

const Across = memo(function Across({ scale, depth, hasRows, isSlanted }: AxisProps) {
  return (
    <XAxis
      {...axisProps(scale)}
      dataKey="x"
      height={depth}
      axisLine={!hasRows}
      tick={(tick: TickProps) => (
        <text
          transform={`translate(${tick.x} ${tick.y}) rotate(${isSlanted ? -SLANT : 0})`}
          dy={isSlanted ? 7 : 9}
          textAnchor={isSlanted ? "end" : "middle"}
        >
          {labelOf(scale, tick)}
        </text>
      )}
    />
  );
}, sameJson);

const Upward = memo(function Upward({ scale, depth, hasRows }: AxisProps) {
  return (
    <YAxis
      {...axisProps(scale)}
      width={depth}
      axisLine={false}
      reversed={hasRows}
      tick={(tick: TickProps) => (
        <text x={tick.x} y={tick.y} dx={-1} dy={3.5} textAnchor="end">
          {labelOf(scale, tick)}
        </text>
      )}
    />
  );
}, sameJson);

const Axes = memo(function Axes({ geometry }: { readonly geometry: Geometry }) {
  const { width, height, left, right, top, bottom, isSlanted, hasRows, isSideways } = geometry;
  const { acrossTitle, upwardTitle } = geometry;
  const margin = useMemo(
    () => ({ top, right: width - right, bottom: 0, left: 0 }),
    [top, width, right],
  );
  const titleX = Math.min((left + right) / 2, width - textWidth(acrossTitle) / 2 - 2);
  const titleY = Math.max(top + bottom, textWidth(upwardTitle)) / 2;
  return (
    <ComposedChart
      width={width}
      height={height}
      margin={margin}
      accessibilityLayer={false}
      className={styles.frame}
    >
      <CartesianGrid
        horizontal={!hasRows}
        vertical={isSideways}
        stroke="var(--line)"
        syncWithTicks
      />
      <Across
        scale={geometry.across}
        depth={height - bottom}
        hasRows={hasRows}
        isSlanted={isSlanted}
      />
      <Upward scale={geometry.upward} depth={left} hasRows={hasRows} />
      <text x={titleX} y={height - 3} textAnchor="middle">
        {acrossTitle}
      </text>
      <text transform={`translate(10 ${titleY}) rotate(-90)`} textAnchor="middle">
        {upwardTitle}
      </text>
      <MarksSlot />
    </ComposedChart>
  );
}, sameJson);
