import { HyperFormula } from "hyperformula";
import { MemoryFolder, openProject } from "../../src/core/index.ts";
import { cellEdit, configEdits } from "../../src/core/project/edits.ts";
import { Dice } from "../../src/core/random/dice.ts";
import { median, report, time } from "./compare.ts";

const SIDE = 100;
const STATS = ["attack", "armor", "speed"];
const PEER_ROUNDS = 3;

const dice = Dice.fromSeed("formulas");
const draw = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const heroes = draw(SIDE, (index) => [`hero${index}`, dice.between(5, 90)]);
const enemies = draw(SIDE, (index) => [`enemy${index}`, dice.between(20, 900), dice.between(0, 30), dice.between(1, 9)]);
const stats = heroes.flatMap(([id]) => STATS.map((stat) => [id, stat, dice.between(1, 20)]));
const tiers = draw(9, (index) => [index + 1, 1 + index / 4]);

/**
 * Ten columns over 100 × 100 duels, in our words and in Excel's. Each reads the scale, so one edit
 * recalculates all 100,000 cells. The peer's sheet holds hero, attack, hp, armor and tier as plain
 * values in A to E, which spares it the references that we follow.
 */
const COLUMNS = [
  ["attack", "hero.attack * SUM(settings.scale)", "B#*settings!$B$1"],
  ["tierScale", "XLOOKUP(enemy.tier, tiers.id, tiers.scale) * SUM(settings.scale)", "XLOOKUP(E#,tiers!$A$1:$A$9,tiers!$B$1:$B$9)*settings!$B$1"],
  ["speed", 'SUMIFS(stats.base, stats.hero, hero, stats.stat, "speed") * SUM(settings.scale)', 'SUMIFS(stats!$C$1:$C$300,stats!$A$1:$A$300,A#,stats!$B$1:$B$300,"speed")*settings!$B$1'],
  ["health", "enemy.hp * tierScale", "C#*G#"],
  ["damage", "MAX(1, attack - enemy.armor)", "MAX(1,F#-D#)"],
  ["chance", "MIN(0.95, 0.5 + speed / 50)", "MIN(0.95,0.5+H#/50)"],
  ["expected", "damage * chance", "J#*K#"],
  ["hits", "ROUNDUP(health / damage, 0)", "ROUNDUP(I#/J#,0)"],
  ["turns", "IF(expected > 5, health / expected, hits * 2)", "IF(L#>5,I#/L#,M#*2)"],
  ["score", "ROUND(turns / (1 + speed), 2)", "ROUND(N#/(1+H#),2)"],
];

const csv = (header, rows) => [header, ...rows.map((row) => row.join(","))].join("\n");
const sheetOver = (axes) => ({ for: axes, columns: Object.fromEntries(COLUMNS.map(([name, ours]) => [name, ours])) });
const files = {
  "heroes.csv": csv("id,attack", heroes),
  "enemies.csv": csv("id,hp,armor,tier", enemies),
  "stats.csv": csv("hero,stat,base", stats),
  "tiers.csv": csv("id,scale", tiers),
  "settings.csv": csv("id,scale", [["game", 1.5]]),
  "workbench.json": JSON.stringify({ version: 1, sheets: { duels: sheetOver({ hero: "heroes", enemy: "enemies" }) } }),
};

function buildPeer() {
  const duels = heroes
    .flatMap(([id, attack]) => enemies.map(([, hp, armor, tier]) => [id, attack, hp, armor, tier]))
    .map((values, row) => [...values, ...COLUMNS.map(([, , theirs]) => `=${theirs.replaceAll("#", row + 1)}`)]);
  return HyperFormula.buildFromSheets({ duels, stats, tiers, settings: [["game", 1.5]] }, { licenseKey: "gpl-v3" });
}

async function buildOurs() {
  const project = await openProject(new MemoryFolder(files));
  project.table("duels");
  return project;
}

function withScale(project, scale) {
  return project.apply([cellEdit(project, { table: "settings", row: 0, column: "scale" }, scale)]);
}

function checkAgreement(project, peer) {
  const { numbers } = project.catalog.values("duels", "turns");
  const differs = (ours, row) => !(Math.abs(ours / peer.getCellValue({ sheet: 0, row, col: 13 }) - 1) < 1e-8);
  if (numbers.length !== SIDE * SIDE || numbers.some(differs)) throw new Error("The two engines disagree.");
}

export default async function () {
  let project = await buildOurs();
  let scale = 1.5;
  const edit = (sheet) => (project = withScale(project, (scale += 1 / 64))).table(sheet);
  const rounds = [];
  for (let round = 0; round < PEER_ROUNDS; round++) {
    const ours = await time({ build: buildOurs, edit: () => edit("duels") }, { time: 100 });
    const start = performance.now();
    const peer = buildPeer();
    const built = performance.now();
    peer.setCellContents({ sheet: peer.getSheetId("settings"), row: 0, col: 1 }, scale);
    rounds.push({ ...ours, peerBuild: built - start, peerEdit: performance.now() - built });
    checkAgreement(project, peer);
    peer.destroy();
    globalThis.gc();
  }
  const figure = (name) => median(rounds.map((round) => round[name]));
  const against = { peerName: "HyperFormula", wanted: 100 };
  report("open the folder and build 100,000 formula cells", { ours: figure("build"), peer: figure("peerBuild"), ...against });
  report("recalculate them after one edit", { ours: figure("edit"), peer: figure("peerEdit"), ...against });

  const long = sheetOver({ hero: "heroes", enemy: "enemies", level: { from: 1, to: SIDE } });
  project = project.apply(configEdits(project, [[["sheets", "long"], long]]));
  const { million } = await time({ million: () => edit("long") });
  console.log(`  the same ten columns over 1,000,000 rows, after one edit: ${million.toFixed(0)} ms`);
}
