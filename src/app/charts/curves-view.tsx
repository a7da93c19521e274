import { ChartSpline, Plus, Swords } from "lucide-react";
import { useState } from "react";
import { chartPage } from "../../core/analysis/charts/page.ts";
import type { Declared } from "../../core/project/config.ts";
import type { ChartDeclaration } from "../../core/project/schema/chart.ts";
import { openSheetBuilder } from "../sheets/open.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Segments, Select } from "../ui/fields.tsx";
import { Message } from "../ui/message.tsx";
import { ProblemList } from "../ui/problem-list.tsx";
import { ChartCard } from "./chart-card.tsx";
import styles from "./curves.module.css";
import { openChartBuilder } from "./open.tsx";
import { useRevealedEntry } from "./use-revealed-entry.ts";

/** More groups than this go in a list. */
const MOST_TABS = 6;

export default function CurvesView() {
  const project = usePreviewProject();
  const { charts, unreadable } = project.config;
  const { groups, group, groupOf, shown } = chartPage(project, useParameter("charts"));
  const [sought, setSought] = useState<{ readonly index: number }>();
  useRevealedEntry("charts", charts.length, (index) => {
    if (groupOf(charts[index]!) !== group) navigate({ charts: groupOf(charts[index]!) });
    setSought({ index });
  });

  if (unreadable) {
    return (
      <Message title="Can’t show the charts">
        <ProblemList problems={[unreadable]} />
      </Message>
    );
  }
  if (group === undefined) return <NoCharts hasTables={project.directory.length > 0} />;
  const wide = spansOf(shown);
  const choice = {
    value: group,
    options: groups.map((name) => ({ value: name, label: name })),
    onChange: (name: string) => {
      setSought(undefined);
      navigate({ charts: name });
    },
  };
  return (
    <>
      <div className={styles.toolbar}>
        <div className={styles.groups}>
          {groups.length > MOST_TABS && <Select aria-label="Group of charts" {...choice} />}
          {groups.length > 1 && groups.length <= MOST_TABS && (
            <Segments label="Group of charts" {...choice} />
          )}
        </div>
        {project !== project.saved && <span className={styles.ghostKey}>saved</span>}
        <Button look="quiet" icon={Plus} aria-label="New chart" onClick={() => openChartBuilder()}>
          Chart
        </Button>
      </div>
      <div key={group} className={styles.cards}>
        {shown.map((declared, position) => (
          <ChartCard
            key={`${declared.name} ${declared.value?.title}`}
            project={project}
            declared={declared}
            isWide={wide[position]!}
            summons={sought?.index === Number(declared.name) ? sought : undefined}
          />
        ))}
      </div>
    </>
  );
}

/** Which charts take a whole row: small multiples, and those that would have no neighbour. */
function spansOf(charts: readonly Declared<ChartDeclaration>[]): boolean[] {
  const wantsRow = charts.map(({ value }) => charts.length <= 2 || Boolean(value?.panels));
  let isOnRight = false;
  return wantsRow.map((wants, position) => {
    const isWide = wants || (!isOnRight && (wantsRow[position + 1] ?? true));
    isOnRight = !isWide && !isOnRight;
    return isWide;
  });
}

function NoCharts({ hasTables }: { readonly hasTables: boolean }) {
  return (
    <Message icon={ChartSpline} title="No charts yet">
      <p>A chart follows every edit, and shows the saved values as a ghost.</p>
      {hasTables ? (
        <>
          <div className={styles.offers}>
            <Button look="primary" icon={Plus} onClick={() => openChartBuilder()}>
              New chart
            </Button>
            <Button icon={Swords} onClick={() => openSheetBuilder()}>
              Use a starter
            </Button>
          </div>
          <p>
            A starter works out a duel matrix, a growth curve or cost against power, and charts it.
            Or select columns in the table, right-click and choose “Chart the selected columns”.
          </p>
        </>
      ) : (
        <p>Add a table first.</p>
      )}
    </Message>
  );
}
