import { ChartSpline, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { chartPage, OPEN_TABLE_PAGE } from "../../core/analysis/index.ts";
import type { ChartDeclaration, Declared } from "../../core/project/index.ts";
import { openChartBuilder } from "../charts/builder/chart-builder.tsx";
import { ChartCard } from "../charts/chart-card.tsx";
import { deleteEntry, useRevealedEntry } from "../charts/entries.ts";
import { CannotShow } from "../results/when-ready.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { useOpenTable } from "../state/open-table.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Segments, Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { optionsOf } from "../ui/options.ts";
import { ChartMenu } from "./chart-menu.tsx";
import { FigureStrip } from "./figure-strip.tsx";
import { TableCharts } from "./table-charts.tsx";
import styles from "../charts/curves.module.css";

/** More pages than this go in a list. */
const MOST_TABS = 7;

export function CurvesView() {
  const project = usePreviewProject();
  const table = useOpenTable();
  const { charts, unreadable } = project.config;
  const { groups, group, groupOf, shown } = chartPage(project, useParameter("charts"));
  const [sought, setSought] = useState<{ readonly index: number }>();
  useRevealedEntry("charts", charts.length, (index) => {
    if (groupOf(charts[index]!) !== group) navigate({ charts: groupOf(charts[index]!) });
    setSought({ index });
  });

  if (unreadable) return <CannotShow subject="the charts" problems={[unreadable]} />;
  if (table === undefined) {
    return (
      <Message icon={ChartSpline} title="Nothing to chart yet">
        <p>Add a table, and its numbers are drawn here as you edit them.</p>
      </Message>
    );
  }
  const choice = {
    value: group ?? OPEN_TABLE_PAGE,
    options: [...optionsOf(groups), { value: OPEN_TABLE_PAGE, label: "This table" }],
    onChange: (name: string) => {
      setSought(undefined);
      navigate({ charts: name });
    },
  };
  return (
    <>
      <div className={styles.toolbar}>
        <div className={styles.groups}>
          {choice.options.length > MOST_TABS ? (
            <Select aria-label="Page of charts" {...choice} />
          ) : (
            <Segments label="Page of charts" {...choice} />
          )}
        </div>
        {project !== project.saved && <span className={styles.ghostKey}>saved</span>}
        <Button look="quiet" icon={Plus} aria-label="New chart" onClick={() => openChartBuilder()}>
          Chart
        </Button>
      </div>
      <FigureStrip project={project} />
      {group === undefined ? (
        <TableCharts key={table} project={project} table={table} />
      ) : (
        <div key={group} className={styles.cards}>
          {shown.map((declared) => {
            const { name, path, value: chart } = declared;
            if (!chart) return <BrokenCard key={name} {...declared} />;
            return (
              <ChartCard
                key={`${name} ${chart.title}`}
                project={project}
                request={{ path, chart }}
                scrollRequest={sought?.index === Number(name) ? sought : undefined}
                Actions={ChartMenu}
              />
            );
          })}
        </div>
      )}
    </>
  );
}

/** An entry of `workbench.json` that is no chart. */
function BrokenCard(props: Declared<ChartDeclaration>) {
  const index = Number(props.name);
  const title = `Chart ${index + 1}`;
  const remove = () => deleteEntry("charts", index, title);
  return (
    <section className={styles.card} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <div className={styles.actions}>
          <IconButton icon={Trash2} label={`Delete ${title}`} onClick={remove} />
        </div>
      </header>
      <CannotShow subject="this chart" problems={props.problems} />
    </section>
  );
}
