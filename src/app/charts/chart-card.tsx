import clsx from "clsx";
import { Info } from "lucide-react";
import { type ComponentType, memo, type RefObject, useEffect, useRef, useState } from "react";
import type { ChartRequest } from "../../core/analysis/index.ts";
import type { Project } from "../../core/project/index.ts";
import { Hint } from "../ui/hint.tsx";
import { useStable } from "../ui/hooks/use-stable.ts";
import { ChartBody } from "./chart-body.tsx";
import { type ShownChart, useChart } from "./use-chart.ts";
import { useInView } from "./use-in-view.ts";
import styles from "./curves.module.css";

/** What the controls in a card's corner are given. */
export interface CardActions {
  readonly request: ChartRequest;
  readonly shown: ShownChart;
  readonly card: RefObject<HTMLElement | null>;
  readonly isEnlarged: boolean;
  readonly onEnlarge: (isEnlarged: boolean) => void;
}

interface ChartCardProps {
  readonly project: Project;
  readonly request: ChartRequest;
  /** Each new object brings it into view. */
  readonly scrollRequest: object | undefined;
  readonly Actions: ComponentType<CardActions>;
}

/** Out of view it keeps the project that it last drew, so that an edit costs it nothing. */
export function ChartCard({ project, scrollRequest, Actions, ...props }: ChartCardProps) {
  const request = useStable(props.request);
  const card = useRef<HTMLElement>(null);
  const isInView = useInView(card);
  const [seen, setSeen] = useState<Project>();
  if (isInView && seen !== project) setSeen(project);
  const [isEnlarged, setEnlarged] = useState(false);
  useEffect(() => {
    if (scrollRequest || isEnlarged) card.current?.scrollIntoView({ block: "nearest" });
  }, [scrollRequest, isEnlarged]);
  const actions = { request, card, isEnlarged, onEnlarge: setEnlarged };

  return (
    <section
      ref={card}
      className={clsx(styles.card, isEnlarged && styles.enlarged)}
      aria-label={request.chart.title}
      // Until it is drawn it holds no control, and Tab would pass it by.
      tabIndex={seen ? -1 : 0}
      data-wide={Boolean(request.chart.panels)}
    >
      {seen ? (
        <Contents project={seen} Actions={Actions} {...actions} />
      ) : (
        <header>
          <h2>{request.chart.title}</h2>
        </header>
      )}
    </section>
  );
}

type ContentsProps = Omit<CardActions, "shown"> & Pick<ChartCardProps, "project" | "Actions">;

const Contents = memo(function Contents({ project, Actions, ...given }: ContentsProps) {
  const { title, note } = given.request.chart;
  const shown = useChart(project, given.request);
  return (
    <>
      <header>
        <h2 title={title}>
          <span data-caption>{title}</span>
        </h2>
        {note && <Note text={note} />}
        <div className={styles.actions}>
          <Actions {...given} shown={shown} />
        </div>
      </header>
      <ChartBody {...shown} title={title} />
    </>
  );
});

const Note = memo(function Note({ text }: { readonly text: string }) {
  return (
    <Hint text={text}>
      <button type="button" className={styles.note} aria-label="How to read this chart">
        <Info aria-hidden />
      </button>
    </Hint>
  );
});
