import clsx from "clsx";
import { Check } from "lucide-react";
import { useMemo } from "react";
import { usePairedRuns } from "../../../../app/preview/use-paired-runs.ts";
import { navigate } from "../../../../app/state/address.ts";
import { useChoice } from "../../../../app/state/use-choice.ts";
import { arrowKeys } from "../../../../app/ui/keys/arrow-keys.ts";
import { Segments } from "../../../../app/ui/fields.tsx";
import {
  compare,
  type Comparison,
  estimateShare,
  isClear,
  type Paired,
  valuesIn,
} from "../../../../core/analysis/index.ts";
import { choicesFor } from "../../../../core/project/index.ts";
import { playtestModel } from "../../playtest/playtest-model.ts";
import { changeText, changeWithMargin, figureText, intervalText, tintOf } from "./figures.tsx";
import { ResultsFrame } from "./results-frame.tsx";
import { playtestsOf, type Setup } from "./setup.ts";
import matrix from "./matrix.module.css";
import styles from "./playtest.module.css";

/** The map has hundreds of cells, so each gets this share of the runs. */
const SHARE_OF_RUNS = 1 / 25;
/** The change in win rate that gets the deepest tint. */
const LARGE_CHANGE = 0.3;

const FLOORS = [
  { value: "last", label: "Last floor" },
  { value: "first", label: "First floor" },
] as const;
const SHOWS = [
  { value: "rate", label: "Win rate" },
  { value: "change", label: "Change" },
] as const;

function choicesOf({ project }: Setup, name: string) {
  const input = playtestModel.inputs.find((known) => known.name === name);
  return input?.kind === "key" ? choicesFor(project, input) : [];
}

/** Win rates for every level and tier. */
export function LevelsMode({ setup }: { readonly setup: Setup }) {
  const [{ value: floor }, floors] = useChoice("played", FLOORS);
  const [{ value: show }, shows] = useChoice("figure", SHOWS);
  const batch = useMemo(() => {
    const levels = choicesOf(setup, "level");
    const cases = choicesOf(setup, "tier").flatMap(({ key: tier }) => {
      const depth = floor === "first" ? 1 : setup.prepared.maxDepth(tier);
      return levels.map(({ key: level }) => ({ ...setup.inputs, tier, depth, level }));
    });
    return playtestsOf(cases, setup.seed, setup.runs * SHARE_OF_RUNS);
  }, [setup, floor]);
  const trial = usePairedRuns(setup.project, batch);

  return (
    <ResultsFrame trial={trial} per=" a cell">
      {(paired) => {
        const showsChange = show === "change" && paired.saved !== undefined;
        return (
          <section className={styles.fill}>
            <div className={styles.toolbar}>
              <h2>
                {showsChange ? "Change in win rate" : "Win rate"}{" "}
                <small>{showsChange ? "in points" : "in %"}, by level and tier</small>
              </h2>
              {paired.saved && <Segments label="Figure" {...shows} />}
              <Segments label="Floor" {...floors} />
            </div>
            <WinMap setup={setup} paired={paired} showsChange={showsChange} />
            <p className={styles.note}>
              Outlined: the levels that a tier is made for.{" "}
              {!showsChange && "Ticked: every run was won. "}
              {paired.saved && "Underlined: clearly changed by the edits. "}
              Click a cell for its results.
            </p>
          </section>
        );
      }}
    </ResultsFrame>
  );
}

interface WinMapProps {
  readonly setup: Setup;
  readonly paired: Paired;
  readonly showsChange: boolean;
}

function WinMap({ setup, paired, showsChange }: WinMapProps) {
  const [tiers, levels] = [choicesOf(setup, "tier"), choicesOf(setup, "level")];
  const cell = (row: number, column: number) => {
    const index = row * levels.length + column;
    const { tier, level, depth } = paired.edited.batch.cases[index]!;
    const figure = compare(paired, (sample) => valuesIn(sample, "won", index), estimateShare);
    const intended = setup.prepared.book.intendedLevels.get(String(tier));
    const isIntended = intended && Number(level) >= intended.min && Number(level) <= intended.max;
    const value = (showsChange ? figure.change : figure.edited)?.value;
    const tintFor = (share: number) => (showsChange ? share / LARGE_CHANGE : 2 * share - 1);
    const description = `${tiers[row]!.label}, level ${level}: ${describe(figure)}`;
    const open = { tier: String(tier), level: String(level), depth: String(depth) };
    return (
      <td key={column} className={clsx(isIntended && matrix.intended)}>
        <button
          type="button"
          title={description}
          aria-label={description}
          tabIndex={index === 0 ? 0 : -1}
          className={clsx(figure.change && isClear(figure.change) && matrix.moved)}
          style={tintOf(value === undefined ? 0 : tintFor(value))}
          onClick={() => navigate({ ...open, playtest: undefined })}
        >
          {value !== undefined && <Reading share={value} isChange={showsChange} />}
        </button>
      </td>
    );
  };
  return (
    <table
      className={matrix.map}
      aria-label="Win rate by level and tier"
      onKeyDown={arrowKeys("button", levels.length)}
    >
      <thead>
        <tr>
          <th scope="col">Level</th>
          {levels.map(({ key, label }) => (
            <th key={key} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tiers.map(({ key, label }, row) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            {levels.map((_, column) => cell(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Three digits would not fit a cell of a narrow pane, and half of the map would be the same three. */
function Reading({ share, isChange }: { readonly share: number; readonly isChange: boolean }) {
  if (isChange) return changeText(Math.round(share * 100));
  return share === 1 ? <Check aria-hidden /> : Math.min(99, Math.round(share * 100));
}

function describe({ edited, saved, change }: Comparison): string {
  if (!edited) return "no finished run yet";
  const now = `wins ${figureText(edited, "%")} (${intervalText(edited, "%")})`;
  return change ? `${now}, saved ${figureText(saved, "%")}, ${changeWithMargin(change, "%")}` : now;
}
