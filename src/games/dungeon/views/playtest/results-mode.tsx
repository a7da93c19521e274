import { Histogram, Plot } from "../../../../app/charts/plots/plot.tsx";
import { Bar, reachOf } from "../../../../app/preview/estimate-bar.tsx";
import { usePairedRuns } from "../../../../app/preview/use-paired-runs.ts";
import { navigate } from "../../../../app/state/address.ts";
import { useRevealShown } from "../../../../app/state/reveal.ts";
import { LinkButton } from "../../../../app/ui/button.tsx";
import { Paged } from "../../../../app/ui/paged.tsx";
import {
  type BatchRuns,
  compare,
  type Comparison,
  estimateAverage,
  type Paired,
  totalsByRun,
  valuesIn,
} from "../../../../core/analysis/index.ts";
import { seedOfRun } from "../../../../core/random/index.ts";
import { memoize } from "../../../../core/table/index.ts";
import { countOf, formatCount } from "../../../../core/text/index.ts";
import { hardestFairCase } from "../../analyses/hardest-case.ts";
import type { UnitType } from "../../playtest/rules/stats.ts";
import { Change, figureText, intervalText } from "./figures.tsx";
import { ResultsFrame } from "./results-frame.tsx";
import { type Setup, usePlaytests } from "./setup.ts";
import styles from "./playtest.module.css";

const PLOT_HEIGHT = 115;
const NEARLY_ALWAYS = 0.98;
const NO_FIGURE = { edited: undefined, saved: undefined, change: undefined };

const HEADLINES = [
  { metric: "won", label: "Win rate", unit: "%" },
  { metric: "survivors", label: "Survivors", unit: undefined },
  { metric: "turns", label: "Turns", unit: undefined },
  { metric: "objectiveDone", label: "Objective done", unit: "%" },
] as const;

export function ResultsMode({ setup }: { readonly setup: Setup }) {
  const trial = usePairedRuns(setup.project, usePlaytests(setup));
  const units = usePairedRuns(setup.project, usePlaytests(setup, "units"));
  const classes = [...new Set(setup.members.map(({ heroClass }) => heroClass))];
  const totals = (types: readonly UnitType[], column: string, measure?: string) => {
    const totalsIn = memoize((sample: BatchRuns) => totalsByRun(sample, column, measure));
    return types.map((type) => {
      const byRun = (sample: BatchRuns) => totalsIn(sample)(type.id);
      const figure = units.paired ? compare(units.paired, byRun, estimateAverage) : NO_FIGURE;
      return { type, figure };
    });
  };

  return (
    <ResultsFrame trial={trial} also={units} hasIntervals hasDashedSaved>
      {(paired) => (
        <>
          <Headlines paired={paired} />
          {trial.state === "done" && <TooEasyHint setup={setup} paired={paired} />}
          <div className={styles.cards}>
            <Breakdown
              title="Damage by class"
              note="per floor"
              colour="var(--series-1)"
              rows={totals(classes, "class", "damage")}
            />
            <Breakdown
              title="Killers by enemy"
              note="kills per floor"
              colour="var(--series-2)"
              rows={totals(setup.prepared.book.enemies, "killer")}
            />
            <Survivors paired={paired} size={setup.members.length} />
            <Lengths paired={paired} />
          </div>
        </>
      )}
    </ResultsFrame>
  );
}

/** Makes one of the runs the view's seed, and shows its replay. */
function watch({ edited }: Paired, run: number | undefined): void {
  if (run === undefined || run < 0) return;
  navigate({ playtest: "replay", replay: undefined, seed: seedOfRun(edited.batch.seed, run) });
}

function Headlines({ paired }: { readonly paired: Paired }) {
  const stalled = valuesIn(paired.edited, "stalled").reduce((sum, value) => sum + (value || 0), 0);
  const outcomes = valuesIn(paired.edited, "won");
  const losses = outcomes.filter((won) => won === 0).length;
  return (
    <>
      <dl className={styles.headlines}>
        {HEADLINES.map(({ metric, label, unit }) => {
          const figure = compare(paired, (sample) => valuesIn(sample, metric), estimateAverage);
          return (
            <div key={metric} data-metric={metric}>
              <dt>{label}</dt>
              <dd>{figureText(figure.edited, unit)}</dd>
              <dd title="The 95% interval">{intervalText(figure.edited, unit)}</dd>
              {figure.saved && (
                <dd>
                  <span>Saved {figureText(figure.saved, unit)}</span>{" "}
                  <Change of={figure} unit={unit} />
                </dd>
              )}
            </div>
          );
        })}
      </dl>
      {losses > 0 && (
        <p className={styles.losses}>
          The squad fell in {formatCount(losses)} of {countOf(outcomes.length, "run")}.{" "}
          <LinkButton onClick={() => navigate({ playtest: "replay", replay: "loss" })}>
            Watch a typical loss
          </LinkButton>
        </p>
      )}
      {stalled > 0 && (
        <p className={styles.warning}>
          {countOf(stalled, "run")} reached the turn limit. A stalled run is left out of the win
          rate.
        </p>
      )}
    </>
  );
}

/** Offers a harder case where wins are too near certain for an edit to show in them. */
function TooEasyHint({ setup, paired }: { readonly setup: Setup; readonly paired: Paired }) {
  const { inputs, prepared } = setup;
  const { depth, level = String(inputs.level) } = hardestFairCase(prepared, String(inputs.tier));
  const rate = estimateAverage(valuesIn(paired.edited, "won"))?.value ?? 0;
  const isHarder = Number(level) < Number(inputs.level) || Number(depth) > Number(inputs.depth);
  if (rate < NEARLY_ALWAYS || !isHarder) return null;
  return (
    <p className={styles.losses}>
      The squad nearly always wins here, so few edits will show.{" "}
      <LinkButton onClick={() => navigate({ depth, level })}>
        Play depth {depth} at level {level}
      </LinkButton>
    </p>
  );
}

interface BreakdownProps {
  readonly title: string;
  readonly note: string;
  readonly colour: string;
  readonly rows: readonly { readonly type: UnitType; readonly figure: Comparison }[];
}

function Breakdown({ title, note, colour, rows }: BreakdownProps) {
  const reveal = useRevealShown();
  const scale = [0, reachOf(rows.map(({ figure }) => figure))] as const;
  return (
    <section>
      <h2>
        {title} <small>{note}</small>
      </h2>
      <ul className={styles.bars} aria-label={title}>
        <Paged
          items={rows}
          drawMore={(label, onClick) => (
            <li>
              <LinkButton onClick={onClick}>{label}</LinkButton>
            </li>
          )}
          draw={({ type, figure }) => (
            <li key={type.cell.row}>
              <LinkButton isQuiet onClick={() => reveal(type.cell)}>
                {type.name}
              </LinkButton>
              <Bar of={figure} scale={scale} colour={colour} />
              <b title={intervalText(figure.edited)}>{figureText(figure.edited)}</b>
              <Change of={figure} />
            </li>
          )}
        />
      </ul>
    </section>
  );
}

function Survivors({ paired, size }: { readonly paired: Paired; readonly size: number }) {
  const counts = Array.from({ length: size + 1 }, (_, count) => count);
  const shares = counts.map((count) => {
    const byRun = (sample: BatchRuns) =>
      valuesIn(sample, "survivors").map((alive) =>
        Number.isNaN(alive) ? NaN : Number(alive === count),
      );
    return compare(paired, byRun, estimateAverage);
  });
  const pointsOf = (side: "edited" | "saved") =>
    shares.map((share, x) => ({ x, y: share[side]?.value ?? NaN }));
  return (
    <section className={styles.plotCard}>
      <h2>Units left alive</h2>
      <Plot
        kind="bar"
        label="Units left alive"
        height={PLOT_HEIGHT}
        x={{ label: "Survivors", categories: counts.map(String) }}
        y={{ label: "Runs", unit: "%" }}
        series={[
          { name: "", points: pointsOf("edited"), saved: paired.saved && pointsOf("saved") },
        ]}
        onPick={({ x }) => watch(paired, valuesIn(paired.edited, "survivors").indexOf(x))}
      />
    </section>
  );
}

function Lengths({ paired }: { readonly paired: Paired }) {
  const values = valuesIn(paired.edited, "turns");
  return (
    <section className={styles.plotCard}>
      <h2>Length of a run</h2>
      <Histogram
        label="Length of a run"
        height={PLOT_HEIGHT}
        x={{ label: "Turns" }}
        counted="Runs"
        values={values}
        saved={paired.saved && valuesIn(paired.saved, "turns").subarray(0, values.length)}
        onPick={({ rows }) => watch(paired, rows?.[0])}
      />
    </section>
  );
}
