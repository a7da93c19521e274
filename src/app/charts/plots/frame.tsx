import { createContext, memo, type ReactNode, use, useMemo } from "react";
import {
  CartesianGrid,
  ComposedChart,
  XAxis,
  type XAxisProps,
  type XAxisTickContentProps,
  YAxis,
  type YAxisProps,
} from "recharts";
import { sameJson } from "../../../core/table/index.ts";
import { type Geometry, SLANT } from "./geometry.ts";
import { textWidth } from "./text-width.ts";
import type { Scale } from "./scale.ts";
import styles from "./plot.module.css";

const Marks = createContext<ReactNode>(null);

/**
 * Recharts' axes and grid around some marks. A chart takes Recharts several passes, so the marks
 * reach its surface through a context, and it runs again only when an axis changes. The marks are
 * plain paths because Recharts' own `Line` makes an edit take nearly three times as long to show.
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

type AxisProps<Props> = Omit<Props, "scale"> & { readonly scale: Scale };

type Tick = Pick<XAxisTickContentProps, "x" | "y" | "textAnchor" | "payload">;

function axisProps({ log, domain, ticks, labels }: Scale, dy: number, angle = 0) {
  return {
    type: "number",
    scale: log ? "log" : "linear",
    domain: [...domain],
    ticks: [...ticks],
    // The labels are already cut to fit. Recharts' own would be measured, at each change of scale.
    tick: ({ x, y, textAnchor, payload }: Tick) => (
      <text transform={`translate(${x} ${y}) rotate(${angle})`} dy={dy} textAnchor={textAnchor}>
        {labels[ticks.indexOf(Number(payload.value))]}
      </text>
    ),
    interval: 0,
    allowDataOverflow: true,
    tickLine: false,
    tickSize: 4,
    stroke: "var(--line-strong)",
  } as const;
}

/** Memoised apart, since most edits move only one of the two. */
const HorizontalAxis = memo(function HorizontalAxis({ scale, ...rest }: AxisProps<XAxisProps>) {
  return <XAxis {...axisProps(scale, rest.angle ? 6 : 8, rest.angle)} {...rest} />;
}, sameJson);

const VerticalAxis = memo(function VerticalAxis({ scale, ...rest }: AxisProps<YAxisProps>) {
  return <YAxis {...axisProps(scale, 3.5)} {...rest} />;
}, sameJson);

const Axes = memo(function Axes({ geometry }: { readonly geometry: Geometry }) {
  const { width, height, left, right, top, bottom, isSlanted, hasRows, isSideways } = geometry;
  const { horizontalTitle, verticalTitle } = geometry;
  const margin = useMemo(
    () => ({ top, right: width - right, bottom: 0, left: 0 }),
    [top, width, right],
  );
  const titleX = Math.min((left + right) / 2, width - textWidth(horizontalTitle) / 2 - 2);
  const titleY = Math.max(top + bottom, textWidth(verticalTitle)) / 2;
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
      <HorizontalAxis
        scale={geometry.horizontal}
        dataKey="x"
        height={height - bottom}
        axisLine={!hasRows}
        angle={isSlanted ? -SLANT : 0}
        textAnchor={isSlanted ? "end" : "middle"}
      />
      <VerticalAxis scale={geometry.vertical} width={left} axisLine={false} reversed={hasRows} />
      <text x={titleX} y={height - 3} textAnchor="middle">
        {horizontalTitle}
      </text>
      <text transform={`translate(10 ${titleY}) rotate(-90)`} textAnchor="middle">
        {verticalTitle}
      </text>
      <MarksSlot />
    </ComposedChart>
  );
}, sameJson);
