import clsx from "clsx";
import { Info, Trash2 } from "lucide-react";
import { memo, useEffect, useMemo, useRef, useState } from "react";
import type { ChartRequest } from "../../core/analysis/charts/plan.ts";
import type { Declared } from "../../core/project/config.ts";
import type { Project } from "../../core/project/project.ts";
import type { ChartDeclaration } from "../../core/project/schema/chart.ts";
import { IconButton } from "../ui/button.tsx";
import { Hint } from "../ui/hint.tsx";
import { ProblemList } from "../ui/problem-list.tsx";
import { ChartBody } from "./chart-body.tsx";
import { ChartMenu } from "./chart-menu.tsx";
import styles from "./curves.module.css";
import { deleteEntry } from "./entries.ts";
import { useChart } from "./use-chart.ts";
import { useInView } from "./use-in-view.ts";

interface ChartCardProps {
  readonly project: Project;
  readonly declared: Declared<ChartDeclaration>;
  readonly isWide: boolean;
  /** Each new object brings it into view. */
  readonly summons: object | undefined;
}

/** Out of view it keeps the project that it last drew, so that an edit costs it nothing. */
export function ChartCard({ project, declared, isWide, summons }: ChartCardProps) {
  const { path, value: chart, problems } = declared;
  const index = Number(declared.name);
  const card = useRef<HTMLElement>(null);
  const isInView = useInView(card);
  const [seen, setSeen] = useState<Project>();
  if (isInView && seen !== project) setSeen(project);
  const [isEnlarged, setEnlarged] = useState(false);
  useEffect(() => {
    if (summons || isEnlarged) card.current?.scrollIntoView({ block: "nearest" });
  }, [summons, isEnlarged]);

  const title = chart?.title ?? `Chart ${index + 1}`;
  return (
    <section
      ref={card}
      className={clsx(styles.card, isWide && styles.wide, isEnlarged && styles.enlarged)}
      aria-label={title}
    >
      {chart && seen ? (
        <Contents
          project={seen}
          path={path}
          chart={chart}
          isEnlarged={isEnlarged}
          onEnlarge={setEnlarged}
        />
      ) : (
        <header>
          <h2>{title}</h2>
          {!chart && (
            <IconButton
              icon={Trash2}
              label={`Delete ${title}`}
              onClick={() => deleteEntry("charts", index, title)}
            />
          )}
        </header>
      )}
      {!chart && <ProblemList problems={problems} />}
    </section>
  );
}

interface ContentsProps extends ChartRequest {
  readonly project: Project;
  readonly isEnlarged: boolean;
  readonly onEnlarge: (isEnlarged: boolean) => void;
}

const Contents = memo(function Contents({ project, path, chart, ...size }: ContentsProps) {
  const request = useMemo(() => ({ path, chart }), [path, chart]);
  const state = useChart(project, request);
  const header = useRef<HTMLElement>(null);
  return (
    <>
      <header ref={header}>
        <h2>
          <span data-caption>{chart.title}</span>
        </h2>
        {chart.note && <Note text={chart.note} />}
        <ChartMenu request={request} shown={state} header={header} {...size} />
      </header>
      <ChartBody {...state} title={chart.title} />
    </>
  );
});

const Note = memo(function Note({ text }: { readonly text: string }) {
  return (
    <Hint text={text}>
      <button type="button" className={styles.note} aria-label={text}>
        <Info aria-hidden />
      </button>
    </Hint>
  );
});
