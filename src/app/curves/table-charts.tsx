import { ChartSpline, Pin, Swords } from "lucide-react";
import { useCallback, useSyncExternalStore } from "react";
import { OPEN_TABLE_PAGE, suggestCharts } from "../../core/analysis/index.ts";
import type { Project } from "../../core/project/index.ts";
import { type CardActions, ChartCard } from "../charts/chart-card.tsx";
import { writeChart } from "../charts/chart-edits.ts";
import { useGrids } from "../grid/store/grid.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { openSheetBuilder } from "../sheets/open.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Message } from "../ui/message.tsx";
import { useStable } from "../ui/hooks/use-stable.ts";
import styles from "../charts/curves.module.css";

/** Charting every column of a larger table would hold up its grid, so that waits to be asked for. */
const MOST_CELLS_UNASKED = 100_000;

function suggestionsFor(project: Project, table: string, isAsked: boolean) {
  const { rowCount = 0, columns = [] } = project.catalog.shape(table) ?? {};
  const isLarge = rowCount * columns.length > MOST_CELLS_UNASKED;
  return isLarge && !isAsked ? undefined : suggestCharts(project, table);
}

/** Charts of the table on screen, which need no setting up and are in no file until one is kept. */
export function TableCharts({ project, table }: { project: Project; table: string }) {
  const isAsked = useParameter("charts") === OPEN_TABLE_PAGE;
  const outcome = useOutcome(project, suggestionsFor, table, isAsked);
  const ask = () => navigate({ charts: OPEN_TABLE_PAGE });
  return (
    <WhenReady outcome={outcome} subject={`charts of ${table}`}>
      {(suggestions) =>
        suggestions?.length ? (
          <Suggestions project={project} suggestions={suggestions} />
        ) : (
          <Message
            icon={ChartSpline}
            title={suggestions ? `${table} has no numbers to chart` : `${table} is a large table`}
          >
            <p>
              {suggestions
                ? "Open another table, or let a starter find the stats in this folder."
                : "Its charts follow every edit, and take a moment to draw."}
            </p>
            <div className={styles.offers}>
              {!suggestions && (
                <Button look="primary" icon={ChartSpline} onClick={ask}>
                  Chart its columns
                </Button>
              )}
              <Button icon={Swords} onClick={() => openSheetBuilder()}>
                Use a starter
              </Button>
            </div>
          </Message>
        )
      }
    </WhenReady>
  );
}

interface SuggestionsProps {
  readonly project: Project;
  readonly suggestions: ReturnType<typeof suggestCharts>;
}

function Suggestions({ project, suggestions }: SuggestionsProps) {
  const stable = useStable(suggestions);
  const path = ["charts", project.config.charts.length];
  const active = useActiveColumn();
  return (
    <>
      <p className={styles.invitation}>
        These follow your edits. For damage, growth or cost against power,{" "}
        <LinkButton onClick={() => openSheetBuilder()}>use a starter</LinkButton>.
      </p>
      <div className={styles.cards}>
        {stable.map(({ columns, chart }) => (
          <ChartCard
            key={JSON.stringify(columns)}
            project={project}
            request={{ path, chart }}
            scrollRequest={columns.length === 1 && columns[0] === active ? columns : undefined}
            Actions={KeepButton}
          />
        ))}
      </div>
    </>
  );
}

function KeepButton({ request: { chart } }: CardActions) {
  const keep = () => writeChart(() => chart);
  return (
    <Button look="quiet" icon={Pin} aria-label={`Keep ${chart.title}`} onClick={keep}>
      Keep
    </Button>
  );
}

function useActiveColumn(): string | undefined {
  const grid = useGrids(({ open }) => open);
  const subscribe = useCallback(
    (onChange: () => void) => grid?.store.subscribe(onChange) ?? (() => undefined),
    [grid],
  );
  return useSyncExternalStore(subscribe, () => grid?.activeField?.column.name);
}
