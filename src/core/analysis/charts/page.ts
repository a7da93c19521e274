import { type ChartDeclaration, type Declared, jsonAt, type Project } from "../../project/index.ts";
import { type Chart, chartOf } from "./chart.ts";
import type { ChartRequest } from "./plan.ts";
import { pinnedBy, type PositionedSlider, positionOf, slidersOf } from "./sliders.ts";

/** Stands in the address for the page that charts whichever table is open. */
export const OPEN_TABLE_PAGE = "*";

/** The groups of charts, and the one shown when asked for `asked`: none on the open table's page. */
export function chartPage({ config: { charts, json } }: Project, asked: string | undefined) {
  // Read as written, so that a chart with a mistake in it stays on its page.
  const namedGroup = ({ path }: Declared<ChartDeclaration>) => {
    const name = jsonAt(json, [...path, "group"]);
    return typeof name === "string" ? name : "";
  };
  const rest = charts.some(namedGroup) ? "Other" : "Charts";
  const groupOf = (chart: Declared<ChartDeclaration>) => namedGroup(chart) || rest;
  const groups = [...new Set(charts.map(groupOf))];
  const group =
    groups.find((name) => name === asked) ?? (asked === OPEN_TABLE_PAGE ? undefined : groups[0]);
  return { groups, group, groupOf, shown: charts.filter((chart) => groupOf(chart) === group) };
}

/** Every chart's slider for a column shares one place in the address. */
export const sliderParameter = (column: string) => `at.${column}`;

type PageAddress = Readonly<Record<string, string | undefined>>;

export function positionedSliders(project: Project, request: ChartRequest, address: PageAddress) {
  return slidersOf(project, request).map((slider): PositionedSlider => ({
    ...slider,
    position: positionOf(slider, address[sliderParameter(slider.column)]),
  }));
}

/** A chart with its sliders where the address puts them. */
export function chartAt(project: Project, request: ChartRequest, address: PageAddress): Chart {
  const pinned = pinnedBy(positionedSliders(project, request, address));
  return chartOf(project, { ...request, pinned });
}
