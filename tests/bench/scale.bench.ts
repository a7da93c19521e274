import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { NodeFolder } from "../../src/cli/node-folder.ts";
import {
  cellEdit,
  configEdit,
  openProject,
  problemsOf,
  saveProject,
} from "../../src/core/index.ts";
import { launchOptions } from "../browser/support/chromium.ts";
import { setCell } from "../browser/support/grid.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { median } from "./compare.ts";
import { grownSample } from "./grown-sample.ts";

const SIZES = [1, 10, 100];
const TRIES = 3;

/** The same work through the library, the command and the app, as the project grows. */
export default async function scale() {
  const figures = new Map();
  const browser = await chromium.launch(launchOptions());
  for (const size of SIZES) {
    const folder = await new ServedFolder({ files: grownSample(size) }).start();
    const tries = new Map();
    const record = (work, figure) => tries.set(work, [...(tries.get(work) ?? []), figure]);
    const timed = async (work, task) => {
      const start = performance.now();
      const result = await task();
      record(`${work} (ms)`, performance.now() - start);
      return result;
    };
    for (let round = 0; round < TRIES; round++) {
      await throughLibrary(folder.directory, timed, round);
      await throughCommand(folder.directory, timed);
      await throughApp(browser, folder.url, timed, record);
    }
    for (const [work, all] of tries) figures.set(work, [...(figures.get(work) ?? []), median(all)]);
    await folder.remove();
  }
  await browser.close();

  const line = (work, cells) =>
    console.log(`  ${work.padEnd(52)}${cells.map((cell) => cell.padStart(8)).join("")}`);
  line("times the sample", SIZES.map(String));
  for (const [work, bySize] of figures)
    line(
      work,
      bySize.map((figure) => figure.toFixed(0)),
    );
}

async function throughLibrary(directory, timed, round) {
  const folder = new NodeFolder(directory);
  const saved = await timed("library: open", () => openProject(folder));
  await timed("library: the duels sheet", () => saved.table("duels"));
  await timed("library: every problem", () => problemsOf(saved));
  const edited = saved.apply([
    cellEdit(saved, { table: "enemies", row: 4, column: "attack" }, 40 + round),
  ]);
  await timed("library: an edit, then duels", () => edited.table("duels"));
  await timed("library: then every problem", () => problemsOf(edited));
  await timed("library: a setting, then every problem", () =>
    problemsOf(edited.apply([configEdit(edited, ["tables", "enemies", "note"], "Changed")])),
  );
  await timed("library: save", () => saveProject(edited, folder));
}

async function throughCommand(directory, timed) {
  const run = (...words) =>
    execFileSync(process.execPath, ["dist/node/balance.js", ...words], { stdio: "ignore" });
  await timed("command: floor", () => run("floor", directory));
  await timed("command: show duels --json", () => run("show", directory, "duels", "--json"));
}

async function throughApp(browser, url, timed, record) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await timed("app: from the address to grid and curves", async () => {
    await page.goto(url);
    await page.locator("[data-mark=edited]").first().waitFor({ state: "attached" });
  });
  await page.evaluate(() => {
    window.longestTask = 0;
    const note = (list) =>
      list
        .getEntries()
        .forEach(({ duration }) => (window.longestTask = Math.max(window.longestTask, duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await timed("app: click, type and Enter, to the curves", async () => {
    await setCell(page, 5, "attack", 99);
    await page.locator("[data-mark=saved]").first().waitFor({ state: "attached" });
  });
  // Long enough for the problems and the targets to have been looked at again.
  await page.waitForTimeout(1500);
  record(
    "app: longest task after it, 0 if under 50 (ms)",
    await page.evaluate(() => window.longestTask),
  );
  await page.close();
}
