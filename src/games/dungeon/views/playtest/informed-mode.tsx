import { useMemo } from "react";
import { Figure } from "../../../../app/charts/plots/figure.tsx";
import { usePairedRuns } from "../../../../app/preview/use-paired-runs.ts";
import { Badge } from "../../../../app/ui/message.tsx";
import type { Axis, Estimate, Paired, Picture } from "../../../../core/analysis/index.ts";
import { formatNumber } from "../../../../core/text/index.ts";
import {
  type Adaptation,
  adaptationCases,
  type PlayerResults,
  type AdaptationResults,
  adaptationResultsOf,
  difficultyOf,
  judgeAdaptation,
  PLAYERS,
  survivalOf,
} from "../../analyses/adaptation.ts";
import { changeText, changeWithMargin, figureText } from "./figures.tsx";
import { ResultsFrame } from "./results-frame.tsx";
import type { Setup } from "./setup.ts";
import styles from "./playtest.module.css";

/** A campaign is many floors, and there are six cases. */
const SHARE_OF_RUNS = 1 / 2;

type ByDepth = (player: PlayerResults) => (Estimate | undefined)[];

/** Whole campaigns by weak, average and strong players, with informed generation and without. */
export function InformedMode({ setup }: { readonly setup: Setup }) {
  const { project, prepared, inputs, seed, runs } = setup;
  const [tier, level, squad] = [String(inputs.tier), String(inputs.level), String(inputs.squad)];
  const batch = useMemo(() => {
    const cases = adaptationCases({ tier, level, squad });
    return { model: "campaign", cases, seed, seeds: runs * SHARE_OF_RUNS, details: "floors" };
  }, [tier, level, squad, seed, runs]);
  const trial = usePairedRuns(project, batch);
  return (
    <ResultsFrame trial={trial} noun="campaign" per=" a line" hasDashedSaved>
      {(paired) => <Findings paired={paired} maxDepth={prepared.maxDepth(tier)} />}
    </ResultsFrame>
  );
}

function Findings({ paired, maxDepth }: { readonly paired: Paired; readonly maxDepth: number }) {
  const edited = adaptationResultsOf(paired.edited, maxDepth);
  const saved = paired.saved && adaptationResultsOf(paired.saved, maxDepth);
  const chart = (title: string, y: Axis, read: ByDepth) => (
    <section className={styles.plotCard}>
      <h2>{title}</h2>
      <Figure label={title} picture={pictureOf(edited, saved, y, read)} />
    </section>
  );
  return (
    <>
      <Verdicts adaptation={judgeAdaptation(edited)} />
      <div className={styles.wideCards}>
        {chart("Survival by depth", { label: "Floor cleared", unit: "%" }, survivalOf)}
        {chart("Difficulty by depth", { label: "Difficulty" }, difficultyOf)}
      </div>
    </>
  );
}

function pictureOf(
  edited: AdaptationResults,
  saved: AdaptationResults | undefined,
  y: Axis,
  read: ByDepth,
): Picture {
  const pointsOf = (player: PlayerResults) =>
    read(player).map((estimate, x) => ({
      x,
      y: estimate?.value ?? NaN,
      low: estimate?.low,
      high: estimate?.high,
    }));
  const panel = (title: string, side: keyof AdaptationResults) => ({
    title,
    series: PLAYERS.map(({ name, skill }, index) => ({
      name: `${name} (skill ${formatNumber(skill, "%")})`,
      points: pointsOf(edited[side][index]!),
      saved: saved && pointsOf(saved[side][index]!),
    })),
  });
  const categories = edited.informed[0]!.cleared.map((_, index) => String(index + 1));
  return {
    kind: "line",
    x: { label: "Depth", categories, isOrdered: true },
    y,
    spreadLabel: "95% interval",
    panels: [panel("Informed", "informed"), panel("Not informed", "uninformed")],
  };
}

const GAP_VERDICTS = {
  narrows: <Badge tone="success">Narrows the gap</Badge>,
  widens: <Badge tone="danger">Widens the gap</Badge>,
  unclear: <Badge>No clear effect</Badge>,
};

function Verdicts({ adaptation }: { readonly adaptation: Adaptation }) {
  const { gap, informedGap, uninformedGap, gapChange, carryOver, oscillates, handicap, spirals } =
    adaptation;
  const points = (estimate: Estimate | undefined) => figureText(estimate, "%").replace("%", "");
  return (
    <ul className={styles.verdicts} aria-label="What adapting does">
      <li>
        {GAP_VERDICTS[gap]}
        <span>
          Strong players’ lead in campaigns won is {points(informedGap)} points, against{" "}
          {points(uninformedGap)} uninformed{gapChange && ` (${changeWithMargin(gapChange, "%")})`}.
        </span>
      </li>
      <li>
        {oscillates ? (
          <Badge tone="danger">Oscillates</Badge>
        ) : (
          <Badge tone={carryOver === undefined ? "plain" : "success"}>No oscillation</Badge>
        )}
        <span>
          {carryOver === undefined
            ? "Too few floors vary with the squad to tell."
            : `A hard floor is ${oscillates ? "often" : "not usually"} followed by an easy one (correlation ${changeText(carryOver)}).`}
        </span>
      </li>
      <li>
        {spirals ? (
          <Badge tone="danger">Spirals</Badge>
        ) : (
          <Badge tone={handicap ? "success" : "plain"}>No spiral</Badge>
        )}
        <span>
          {handicap
            ? `Weak players’ floors differ from strong players’ by ${changeWithMargin(handicap)} in difficulty.`
            : "No squad has reached a second floor."}
        </span>
      </li>
    </ul>
  );
}
