import { useMemo } from "react";
import { Bar, reachOf } from "../../../../app/preview/estimate-bar.tsx";
import { usePairedRuns } from "../../../../app/preview/use-paired-runs.ts";
import { navigate } from "../../../../app/state/address.ts";
import { useRevealShown } from "../../../../app/state/reveal.ts";
import { useChoice } from "../../../../app/state/use-choice.ts";
import { LinkButton } from "../../../../app/ui/button.tsx";
import { Segments } from "../../../../app/ui/fields.tsx";
import { isClear, type Paired } from "../../../../core/analysis/index.ts";
import { swapCases, worthOf } from "../../analyses/class-worth.ts";
import { squadChoiceOf } from "../../playtest/inputs.ts";
import type { HeroClass, Member } from "../../playtest/rules/heroes.ts";
import { Change, changeText, changeWithMargin, tintOf } from "./figures.tsx";
import { ResultsFrame } from "./results-frame.tsx";
import { playtestsOf, type Setup } from "./setup.ts";
import matrix from "./matrix.module.css";
import styles from "./playtest.module.css";

const SHARE_OF_RUNS = 1 / 2;

/** `large` is the change that gets the deepest tint. */
const METRICS = [
  { value: "won", label: "Win rate", unit: "%", caption: "points of win rate", large: 0.15 },
  { value: "survivors", label: "Survivors", unit: undefined, caption: "survivors", large: 0.6 },
] as const;

/** What each unit is worth to the squad, found by swapping it for every other class. */
export function ClassesMode({ setup }: { readonly setup: Setup }) {
  const { project, prepared, inputs, seed, runs } = setup;
  const [metric, metrics] = useChoice("measure", METRICS);
  const { classes } = prepared.book;
  const { members } = useMemo(
    () => squadChoiceOf(prepared.book, { ...inputs, swap: 0 }),
    [prepared, inputs],
  );
  const batch = useMemo(
    () => playtestsOf(swapCases(inputs, members, classes), seed, runs * SHARE_OF_RUNS),
    [inputs, members, classes, seed, runs],
  );
  const trial = usePairedRuns(project, batch);

  return (
    <ResultsFrame trial={trial} per=" a swap" hasIntervals>
      {(paired) => (
        <>
          <div className={styles.toolbar}>
            <h2>
              Each unit’s worth <small>in {metric.caption}, over an average stand-in</small>
            </h2>
            <Segments label="Measure" {...metrics} />
          </div>
          <Swaps paired={paired} members={members} classes={classes} metric={metric} />
        </>
      )}
    </ResultsFrame>
  );
}

interface SwapsProps {
  readonly paired: Paired;
  readonly members: readonly Member[];
  readonly classes: readonly HeroClass[];
  readonly metric: (typeof METRICS)[number];
}

function Swaps({ paired, members, classes, metric }: SwapsProps) {
  const reveal = useRevealShown();
  const { unit, large } = metric;
  const units = members.map(({ heroClass }, index) => ({
    heroClass,
    swap: index + 1,
    ...worthOf(paired, index + 1, metric.value),
  }));
  const reach = Math.max(large / 3, reachOf(units.map(({ worth }) => worth)));
  return (
    <>
      <ul className={styles.bars} aria-label="Each unit’s worth">
        {units.map(({ heroClass, swap, worth }) => (
          <li key={swap}>
            <LinkButton isQuiet onClick={() => reveal(heroClass.cell)}>
              {heroClass.name}
            </LinkButton>
            <Bar of={worth} scale={[-reach, reach]} colour="var(--series-1)" />
            <b>{worth.edited ? changeWithMargin(worth.edited, unit) : "–"}</b>
            <Change of={worth} unit={unit} />
          </li>
        ))}
      </ul>
      {paired.saved && (
        <p className={styles.note}>
          Dotted: the saved worth. The last figure is what the edits did to it.
        </p>
      )}
      <section>
        <h2>
          Swap by swap <small>the change in {metric.caption} when a class stands in</small>
        </h2>
        <table className={matrix.swaps} aria-label="Swap by swap">
          <thead>
            <tr>
              <th scope="col">Out ↓ In →</th>
              {classes.map(({ cell, name }) => (
                <th key={cell.row} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {units.map(({ heroClass, swap, standIns }) => (
              <tr key={swap}>
                <th scope="row">{heroClass.name}</th>
                {classes.map(({ id, cell, name }) => {
                  const change = standIns.get(id);
                  return (
                    <td key={cell.row}>
                      {change && (
                        <button
                          type="button"
                          title={`${name} for ${heroClass.name}: ${changeWithMargin(change, unit)}`}
                          style={tintOf(isClear(change) ? change.value / large : 0)}
                          onClick={() =>
                            navigate({ swap: String(swap), standIn: id, playtest: undefined })
                          }
                        >
                          {changeText(change.value, unit)}
                        </button>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        <p className={styles.note}>
          Tinted: more than noise. A stand-in keeps the talents of the unit that it replaces.
          Differences show best on a floor that the squad sometimes loses.
        </p>
      </section>
    </>
  );
}
