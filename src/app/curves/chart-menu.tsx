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
import { createContext, memo, use } from "react";
import { isEmpty, withoutSeries } from "../../core/analysis/index.ts";
import { openChartBuilder } from "../charts/builder/chart-builder.tsx";
import type { CardActions } from "../charts/chart-card.tsx";
import { writeChart } from "../charts/chart-edits.ts";
import { downloadChart, FORMATS } from "../charts/download-chart.ts";
import { deleteEntry } from "../charts/entries.ts";
import { currentProject } from "../state/workspace.ts";
import { openTargetEditor } from "../targets/target-editor.tsx";
import { targetOfChart } from "../targets/target-of-chart.ts";
import { targetOfFit } from "../targets/target-of-fit.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuItem, MenuSeparator } from "../ui/menu.tsx";

const Card = createContext<CardActions | undefined>(undefined);

const indexOf = ({ request }: CardActions) => Number(request.path.at(-1));

export function ChartMenu(actions: CardActions) {
  const { chart, outcome } = actions.shown;
  const needsFixing = outcome.status === "failed" || (chart && isEmpty(chart));
  return (
    <Card value={actions}>
      {needsFixing && (
        <Button look="quiet" icon={Pencil} onClick={() => openChartBuilder(indexOf(actions))}>
          Edit
        </Button>
      )}
      <Options title={actions.request.chart.title} />
    </Card>
  );
}

/** Its items get the chart through a context, so that a closed menu costs an edit nothing. */
const Options = memo(function Options({ title }: { readonly title: string }) {
  const trigger = <Button look="quiet" icon={Ellipsis} aria-label={`Options for ${title}`} />;
  return (
    <Menu align="end" trigger={trigger}>
      <Items />
    </Menu>
  );
});

function Items() {
  const actions = use(Card)!;
  const { request, shown, card, isEnlarged, onEnlarge } = actions;
  const [{ chart }, { chart: drawn, sliders }, index] = [request, shown, indexOf(actions)];
  const { title } = chart;
  const duplicate = () => writeChart(() => ({ ...chart, title: `${title} (copy)` }));
  return (
    <>
      <MenuItem icon={Pencil} onSelect={() => openChartBuilder(index)}>
        Edit…
      </MenuItem>
      <MenuItem icon={isEnlarged ? Minimize2 : Maximize2} onSelect={() => onEnlarge(!isEnlarged)}>
        {isEnlarged ? "Shrink" : "Enlarge"}
      </MenuItem>
      <MenuItem
        icon={Target}
        onSelect={() =>
          openTargetEditor(targetOfFit(currentProject(), chart) ?? targetOfChart(chart, sliders))
        }
      >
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
            void downloadChart(format, {
              title,
              chart: withoutSeries(drawn, shown.hiding[0]),
              sliders,
              card: card.current,
            });
          }}
        >
          Download {format.toUpperCase()}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={Trash2} onSelect={() => deleteEntry("charts", index, title)}>
        Delete
      </MenuItem>
    </>
  );
}
