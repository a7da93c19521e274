import clsx from "clsx";
import { memo, useMemo, useState } from "react";
import type { ChartRequest } from "../../core/analysis/charts/plan.ts";
import type { Project } from "../../core/project/project.ts";
import { Hint } from "../ui/hint.tsx";
import { ChartBody } from "./chart-body.tsx";
import styles from "./curves.module.css";
import { useChart } from "./use-chart.ts";
import { useInView } from "./use-in-view.ts";

interface ChartCardProps extends ChartRequest {
  readonly project: Project;
  readonly isAlone: boolean;
}

/** Out of view it keeps the project that it last drew, so that an edit costs it nothing. */
export function ChartCard({ project, path, chart, isAlone }: ChartCardProps) {
  const [ref, isInView] = useInView();
  const [seen, setSeen] = useState<Project>();
  if (isInView && seen !== project) setSeen(project);
  const isWide = isAlone || chart.panels !== undefined;
  return (
    <section
      ref={ref}
      className={clsx(styles.card, isWide && styles.wide)}
      aria-label={chart.title}
    >
      {seen ? (
        <Contents project={seen} path={path} chart={chart} />
      ) : (
        <header>
          <h2>{chart.title}</h2>
        </header>
      )}
    </section>
  );
}

const Contents = memo(function Contents({ project, path, chart }: Omit<ChartCardProps, "isAlone">) {
  const request = useMemo(() => ({ path, chart }), [path, chart]);
  const state = useChart(project, request);
  return (
    <>
      <header>
        <Hint text={chart.note}>
          <h2 data-caption>{chart.title}</h2>
        </Hint>
      </header>
      <ChartBody {...state} title={chart.title} />
    </>
  );
});
