import { Play, X } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { SURVEY_SEED } from "../../core/analysis/survey/survey.ts";
import { cityModel } from "../../games/city/model/city-model.ts";
import { floorModel } from "../../games/dungeon/floor/floor-model.ts";
import type { Model, Prepared, Run } from "../../core/model/model.ts";
import { playtestModel } from "../../games/dungeon/playtest/playtest-model.ts";
import { attempt } from "../../core/project/state/outcome.ts";
import { seedOfRun } from "../../core/random/dice.ts";
import { CityThumbnail } from "../../games/city/views/seed-gallery.tsx";
import { FloorCard } from "../../games/dungeon/views/floor/galleries.tsx";
import { SeedPager, SEEDS_A_PAGE } from "../preview/seed-pager.tsx";
import { Gallery } from "../preview/gallery.tsx";
import { navigate } from "../state/address.ts";
import { IconButton } from "../ui/button.tsx";
import { countOf } from "../../core/text/wording.ts";
import { Message } from "../ui/message.tsx";
import type { ModeProps } from "./use-runs.ts";
import styles from "./survey.module.css";

/** Some of a survey's runs, to be looked at. */
export interface Picked {
  readonly title: string;
  readonly runs: ArrayLike<number>;
  /** What to say of one of them. */
  readonly remark: (run: number) => string;
  readonly onClose?: () => void;
}

interface CardProps extends ModeProps {
  readonly seed: string;
  readonly remark: string;
}

/** Only metrics were kept, so a seed is run again to be drawn. */
function useRerun<Result extends Run>(
  model: Model<Prepared<Result>>,
  { project, survey, seed }: CardProps,
) {
  const rules = attempt(() => project.prepare(model));
  const prepared = rules.status === "ready" ? rules.value : undefined;
  return useMemo(
    () => prepared && attempt(() => prepared.with(survey.inputs)(seed)),
    [prepared, survey, seed],
  );
}

function FloorSeed(props: CardProps) {
  const outcome = useRerun(floorModel, props);
  if (!outcome) return null;
  const { width = 1, height = 1 } = outcome.status === "ready" ? outcome.value.floor : {};
  return (
    <FloorCard
      title={props.seed}
      outcome={outcome}
      span={Math.max(width, height)}
      describe={() => props.remark}
      isCurrent={false}
      onOpen={() => navigate({ seed: props.seed, view: "floor", floor: undefined })}
    />
  );
}

function CitySeed(props: CardProps) {
  const outcome = useRerun(cityModel, props);
  if (outcome?.status !== "ready") return null;
  return (
    <CityThumbnail
      run={outcome.value}
      isCurrent={false}
      detail={props.remark}
      address={{ view: "city" }}
    />
  );
}

function PlaytestSeed({ seed, remark }: CardProps) {
  const replay = { view: "playtest", playtest: "replay", replay: undefined };
  return (
    <li>
      <button type="button" className={styles.replay} onClick={() => navigate({ seed, ...replay })}>
        <Play role="img" aria-label="Replay" /> <strong>{seed}</strong> <small>{remark}</small>
      </button>
    </li>
  );
}

/** For a model with no view of one run, which its command can still repeat. */
function PlainSeed({ seed, remark }: CardProps) {
  return (
    <li>
      <strong>{seed}</strong> <small>{remark}</small>
    </li>
  );
}

const CARDS = new Map<Model, typeof FloorSeed>([
  [floorModel, FloorSeed],
  [cityModel, CitySeed],
  [playtestModel, PlaytestSeed],
]);

export function SeedTray({ picked, ...props }: ModeProps & { readonly picked: Picked }) {
  const { title, runs, remark, onClose } = picked;
  const [asked, setFirst] = useState(0);
  const first = asked < runs.length ? asked : 0;
  const shown = Array.from(
    { length: Math.min(SEEDS_A_PAGE, runs.length - first) },
    (_, at) => runs[first + at]!,
  );
  const Card = CARDS.get(props.survey.model) ?? PlainSeed;
  const tray = useRef<HTMLElement>(null);
  const isClosable = onClose !== undefined;
  // It opens below every chart, so it takes the focus, and gives it back when it closes.
  useEffect(() => {
    const opener = document.activeElement;
    if (!isClosable || !(opener instanceof HTMLElement)) return undefined;
    tray.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body) opener.focus({ preventScroll: true });
    };
  }, [isClosable]);
  return (
    <section
      ref={tray}
      tabIndex={-1}
      className={styles.tray}
      data-fills={!isClosable}
      aria-label="Seeds"
    >
      <header>
        <h2>
          {title}: {countOf(runs.length, "seed")}
        </h2>
        {runs.length > SEEDS_A_PAGE && (
          <>
            <small>
              {first + 1} to {first + shown.length}
            </small>
            <SeedPager first={first} count={runs.length} onChange={setFirst} />
          </>
        )}
        {onClose && <IconButton icon={X} label="Close these seeds" onClick={onClose} />}
      </header>
      {runs.length === 0 && (
        <Message title="No seed matches">
          <p>Loosen the formula, or survey more seeds.</p>
        </Message>
      )}
      <Gallery label={title}>
        {shown.map((run) => (
          <Card key={run} {...props} seed={seedOfRun(SURVEY_SEED, run)} remark={remark(run)} />
        ))}
      </Gallery>
    </section>
  );
}
