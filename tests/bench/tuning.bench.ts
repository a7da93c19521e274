import { parse } from "jsonc-parser";
import { judgeTarget } from "../../src/core/analysis/targets/verdicts.ts";
import { editsFor, variableOf } from "../../src/core/analysis/variables/variable.ts";
import { cellsNamed } from "../../src/core/analysis/variables/named-cells.ts";
import { tune } from "../../src/core/analysis/tuning/tune.ts";
import { cellEdit } from "../../src/core/project/edits/edits.ts";
import { storedValue } from "../../src/core/project/tables/file-table.ts";
import { resolveOrUndefined } from "../../src/core/project/state/project.ts";
import { Dice } from "../../src/core/random/dice.ts";
import { farm } from "../unit/support/farm.ts";
import { filesIn, projectOf } from "../unit/support/projects.ts";
import { median } from "./compare.ts";

/** Both searches stay within this share of each detuned value, which holds the tuned one. */
const WITHIN = 1;
const WANTED = 5;
/** Random search is given up at this many times the tuner's evaluations, which understates its need. */
const PATIENCE = 12;

const sample = filesIn("balance-data");
const sampleConfig = parse(new TextDecoder().decode(sample["workbench.json"]));
const CITY = { run: "city", rows: "contracts", with: { areas: 5 }, seeds: 10 };
const PLAY = { run: "playtest", with: { tier: 3, depth: 3, level: 5 }, seeds: 60 };

const onSample = (studies, ...targets) => ({
  files: sample,
  config: { ...sampleConfig, studies, targets, charts: [] },
});
const duels = (value, ...by) => ({ of: "duels", where: "intended", by, value });
const runs = (value, ...by) => ({ of: "runs", by, value });

/** Each target becomes a band around the values that it has before the cells are detuned. */
const CASES = [
  ["Farm prices", farm(1), ["crops.price"]],
  ["Farm prices and seed costs", farm(2), ["crops.price", "crops.seedCost"]],
  ["Farm yields", farm(8), ["crops.yield"]],
  ["Farm prices and yields", farm(10), ["crops.price", "crops.yield"]],
  ["Cost of a duel", onSample({}, duels("cost", "enemy")), ["enemies.attack:ghoul"]],
  ["Hits to kill, rounded up", onSample({}, duels("hitsToKill", "enemy")), ["enemies.hp"]],
  ["Difficulty by tier", onSample({}, duels("cost", "tier")), ["tiers.scale"]],
  [
    "Classes and enemies",
    onSample({}, duels("cost", "hero"), duels("cost", "enemy")),
    ["classes.hp", "classes.attack", "enemies.hp", "enemies.attack"],
  ],
  [
    "Room size, a study",
    onSample({ runs: { run: "floor", seeds: 200 } }, runs("roomArea")),
    ["floorKnobs.easiest:maxRoomSize"],
  ],
  [
    "City defences, a study",
    onSample({ runs: CITY }, runs("defence"), runs("cost")),
    ["citySettings.value:defenceAcrossCity,costGrowth"],
  ],
  [
    "Playtests, a study",
    onSample({ runs: PLAY }, runs("health"), runs("turns")),
    ["enemies.attack:skeleton", "enemies.hp:skeleton"],
  ],
  [
    "Playtests and duels together",
    onSample({ runs: PLAY }, runs("health"), duels("cost", "enemy")),
    ["enemies.attack"],
  ],
];

async function detuned({ files, config }, vary) {
  const open = config.targets.map((target, at) => ({
    ...target,
    name: `${at}`,
    min: 0,
    max: undefined,
  }));
  const tuned = await projectOf(files, { ...config, targets: open });
  const targets = [];
  for (const [index, target] of open.entries()) {
    const { groups } = await resolveOrUndefined(tuned.project, (now) => judgeTarget(now, index));
    const keyOf = ({ id }) => JSON.parse(id)[0];
    const end = (factor) =>
      target.by?.length
        ? `IFS(${groups.map((group) => `${target.by[0]} & "" = "${keyOf(group)}", ${group.value * factor}`).join(", ")})`
        : groups[0].value * factor;
    targets.push({ ...target, min: end(0.92), max: end(1.08) });
  }
  const { project, folder } = await projectOf(files, { ...config, targets });
  const cells = vary.flatMap((name) => cellsNamed(project, name));
  const dice = Dice.fromSeed(vary.join());
  const edits = cells.map((cell, at) => {
    const { step, start } = variableOf(project, cell);
    const factor = at % 3 === 2 ? 0.6 + 0.15 * dice.fraction() : 1.4 + 0.5 * dice.fraction();
    const value = start + Math.round((storedValue(project, cell) * (factor - 1)) / step) * step;
    return cellEdit(project, cell, Number(value.toFixed(6)));
  });
  return { project: project.apply(edits), folder, cells };
}

/** Draws every cell evenly within its range, until `balance check` would pass. */
async function randomSearch({ project, cells }, seed, limit) {
  const variables = cells.map((cell) => variableOf(project, cell, WITHIN));
  const dice = Dice.fromSeed(seed);
  const passes = (now) =>
    now.config.targets.every((_, index) =>
      ["inside", "close"].includes(judgeTarget(now, index).verdict),
    );
  for (let count = 1; count < limit; count++) {
    const positions = variables.map(({ least, most }) => dice.between(least, most));
    if (await resolveOrUndefined(project.apply(editsFor(project, variables, positions)), passes))
      return count;
  }
  return limit;
}

export default async function tuning() {
  const ratios = [];
  for (const [name, game, vary] of CASES) {
    const problem = await detuned(game, vary);
    const { project, cells } = problem;
    const request = { targets: [...project.config.targets.keys()], cells, within: WITHIN };
    let toReach;
    const tuned = await tune(project, request, ({ stage, evaluations }) => {
      if (stage !== "searching") toReach ??= evaluations;
      return true;
    });
    if (tuned.evaluations === 0) throw new Error(`${name}: detuning left every target passing.`);
    const limit = PATIENCE * tuned.evaluations;
    const counts = [];
    for (const seed of ["1", "2", "3"]) counts.push(await randomSearch(problem, seed, limit));
    const peer = median(counts);
    ratios.push(tuned.isReached ? peer / toReach : 0);
    const ours = tuned.isReached
      ? `${toReach} evaluations (${tuned.evaluations} with trimming)`
      : "NOT REACHED";
    console.log(
      `  ${name}, ${cells.length} free: ${ours}, random search ${peer === limit ? "over " : ""}${peer}`,
    );
  }
  const ratio = median(ratios);
  console.log(
    `  Median: at least ${ratio.toFixed(1)}× (${ratio >= WANTED ? "reaches" : "MISSES"} ${WANTED}×)`,
  );
}
