import {
  Copy,
  Download,
  Ellipsis,
  Maximize2,
  Minimize2,
  Pencil,
  Target,
  Trash2,
} from "lucide-react";
import type { RefObject } from "react";
import type { ChartRequest } from "../../core/analysis/charts/plan.ts";
import { openTargetEditor } from "../targets/open.tsx";
import { Button } from "../ui/button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../ui/menu.tsx";
import { writeChart } from "./chart-edits.ts";
import styles from "./curves.module.css";
import { downloadChart, FORMATS } from "./download-chart.ts";
import { deleteEntry } from "./entries.ts";
import { openChartBuilder } from "./open.tsx";
import type { ShownChart } from "./use-chart.ts";

interface ChartMenuProps {
  readonly request: ChartRequest;
  readonly shown: ShownChart;
  /** That of the card to take a picture of. */
  readonly header: RefObject<HTMLElement | null>;
  readonly isEnlarged: boolean;
  readonly onEnlarge: (isEnlarged: boolean) => void;
}

export function ChartMenu({
  request: { path, chart },
  shown,
  header,
  isEnlarged,
  onEnlarge,
}: ChartMenuProps) {
  const { title, of, kind, x, y, series, panels, per, where, yAxis } = chart;
  const index = Number(path.at(-1));
  const by = [kind === "scatter" ? per : x, series, panels].flatMap((source) => source ?? []);
  const drawn = shown.chart;
  return (
    <Menu
      align="end"
      trigger={
        <Button
          look="quiet"
          icon={Ellipsis}
          className={styles.more}
          aria-label={`Options for ${title}`}
        />
      }
    >
      <MenuItem icon={Pencil} onSelect={() => openChartBuilder(index)}>
        Edit…
      </MenuItem>
      <MenuItem icon={isEnlarged ? Minimize2 : Maximize2} onSelect={() => onEnlarge(!isEnlarged)}>
        {isEnlarged ? "Shrink" : "Enlarge"}
      </MenuItem>
      <MenuItem
        icon={Target}
        onSelect={() =>
          openTargetEditor(
            kind === "histogram"
              ? { of, where, value: x }
              : { of, where, by, value: y, unit: yAxis?.unit },
          )
        }
      >
        Set a target…
      </MenuItem>
      <MenuItem
        icon={Copy}
        onSelect={() => writeChart(() => ({ ...chart, title: `${title} (copy)` }))}
      >
        Duplicate
      </MenuItem>
      <MenuSeparator />
      {FORMATS.map((format) => (
        <MenuItem
          key={format}
          icon={Download}
          disabled={!drawn}
          onSelect={() => {
            const card = header.current?.parentElement;
            if (card && drawn)
              void downloadChart(format, { title, chart: drawn, sliders: shown.sliders, card });
          }}
        >
          Download {format.toUpperCase()}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={Trash2} onSelect={() => deleteEntry("charts", index, title)}>
        Delete
      </MenuItem>
    </Menu>
  );
}
