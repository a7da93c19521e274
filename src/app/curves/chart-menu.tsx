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
import { isEmpty } from "../../core/analysis/index.ts";
import { openChartBuilder } from "../charts/builder/chart-builder.tsx";
import type { CardActions } from "../charts/chart-card.tsx";
import { writeChart } from "../charts/chart-edits.ts";
import { downloadChart, FORMATS } from "../charts/download-chart.ts";
import { deleteEntry } from "../charts/entries.ts";
import { openTargetEditor } from "../targets/target-editor.tsx";
import { targetOfChart } from "../targets/target-of-chart.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../ui/menu.tsx";

export function ChartMenu({ request, shown, card, isEnlarged, onEnlarge }: CardActions) {
  const { path, chart } = request;
  const { title } = chart;
  const index = Number(path.at(-1));
  const { chart: drawn, sliders, outcome } = shown;
  const needsMending = outcome.status === "failed" || (drawn && isEmpty(drawn));
  const duplicate = () => writeChart(() => ({ ...chart, title: `${title} (copy)` }));
  return (
    <>
      {needsMending && (
        <Button look="quiet" icon={Pencil} onClick={() => openChartBuilder(index)}>
          Edit
        </Button>
      )}
      <Menu
        align="end"
        trigger={<Button look="quiet" icon={Ellipsis} aria-label={`Options for ${title}`} />}
      >
        <MenuItem icon={Pencil} onSelect={() => openChartBuilder(index)}>
          Edit…
        </MenuItem>
        <MenuItem icon={isEnlarged ? Minimize2 : Maximize2} onSelect={() => onEnlarge(!isEnlarged)}>
          {isEnlarged ? "Shrink" : "Enlarge"}
        </MenuItem>
        <MenuItem icon={Target} onSelect={() => openTargetEditor(targetOfChart(chart, sliders))}>
          Set a target…
        </MenuItem>
        <MenuItem icon={Copy} onSelect={duplicate}>
          Duplicate
        </MenuItem>
        <MenuSeparator />
        {FORMATS.map((format) => (
          <MenuItem
            key={format}
            icon={Download}
            disabled={!drawn}
            onSelect={() => {
              if (!card.current || !drawn) return;
              void downloadChart(format, { title, chart: drawn, sliders, card: card.current });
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
    </>
  );
}
