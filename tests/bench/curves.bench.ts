import { chromium } from "@playwright/test";
import { targetValues } from "../../src/core/analysis/targets/target-values.ts";
import { cellEdit, openProject } from "../../src/core/index.ts";
import { NodeFolder } from "../../src/cli/node-folder.ts";
import { launchOptions } from "../browser/support/chromium.ts";
import { cellOf } from "../browser/support/grid.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { time } from "./compare.ts";

const FRAME_MS = 1000 / 60;
const [WARM_UPS, EDITS] = [6, 60];
/** The pace of a quick typist. */
const [BEFORE_ENTER_MS, AFTER_ENTER_MS] = [60, 280];
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

export default async function curves() {
  const folder = await new ServedFolder().start();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${folder.url}#table=enemies&view=curves`);
    await page.getByRole("button", { name: /^Targets \d+\/\d+$/ }).waitFor({ timeout: 120_000 });
    await page.evaluate(stampEvents);
    const cell = await cellOf(page, "hound", "attack");
    const attack = Number(await cell.textContent());
    await repaints(page, cell, "a nudge", (edit) => attack + 1 + (edit % 2));
    await repaints(
      page,
      cell,
      "a change that moves the axes",
      (edit) => attack * (2 + 2 * (edit % 2)),
    );
    await searchStep(folder.directory);
  } finally {
    await browser.close();
    await folder.remove();
  }
}

/** In the page: leaves a stamp in the browser's trace for each Enter and each change to a chart. */
function stampEvents() {
  addEventListener("keydown", ({ key }) => key === "Enter" && console.timeStamp("enter"), true);
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.dataset?.mark === "edited"))
      console.timeStamp("curves");
    console.timeStamp("axes");
  }).observe(document.querySelector("[aria-label=Preview]"), {
    subtree: true,
    attributes: true,
    childList: true,
  });
}

/** Only a trace says when a frame was painted: a callback after it may wait behind other work. */
async function repaints(page, cell, work, valueOf) {
  const browser = page.context().browser();
  for (let edit = -WARM_UPS; edit < EDITS; edit++) {
    if (edit === 0) await browser.startTracing(page, { categories: CATEGORIES });
    await cell.click();
    await page.keyboard.type(String(valueOf(edit + WARM_UPS)));
    await page.waitForTimeout(BEFORE_ENTER_MS);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(AFTER_ENTER_MS);
  }
  const events = JSON.parse(await browser.stopTracing())
    .traceEvents.filter(({ name }) => name === "TimeStamp" || name === "Commit")
    .sort((first, second) => first.ts - second.ts);
  const stamps = (message) => events.filter(({ args }) => args.data?.message === message);
  const presses = stamps("enter");

  for (const part of ["curves", "axes"]) {
    const spans = presses.map((press, index) => {
      const end = presses[index + 1]?.ts ?? Infinity;
      const change = stamps(part).findLast(({ ts }) => ts > press.ts && ts < end);
      if (!change) throw new Error(`An edit did not move the ${part}.`);
      const frame = events.find(
        ({ name, pid, ts }) => name === "Commit" && pid === press.pid && ts > change.ts,
      );
      return { wall: (frame.ts - press.ts) / 1000, busy: (frame.tts - press.tts) / 1000 };
    });
    const quantile = (clock, share) =>
      spans.map((span) => span[clock]).sort((first, second) => first - second)[
        Math.ceil(share * EDITS) - 1
      ];
    const [median, worst] = [0.5, 0.95].map((share) => quantile("wall", share) / FRAME_MS);
    const verdict = part === "curves" ? `, which ${worst <= 3 ? "reaches" : "MISSES"} 3` : "";
    console.log(
      `  ${work}, Enter to painted ${part}: ${median.toFixed(1)} frames (${quantile("busy", 0.5).toFixed(0)} ms of work); 95 in 100 within ${worst.toFixed(1)}${verdict}`,
    );
  }
}

/** What a search pays for each try: one edit, and every target on a sheet measured again. */
async function searchStep(directory) {
  const project = await openProject(new NodeFolder(directory));
  const requests = project.config.targets
    .filter(({ value }) => project.config.sheets.some(({ name }) => name === value.of))
    .map(({ path, value }) => ({ path, target: value }));
  let attack = 50;
  const { step } = await time({
    step() {
      const edit = cellEdit(project, { table: "enemies", row: 0, column: "attack" }, attack++);
      const edited = project.apply([edit]);
      for (const request of requests) targetValues(edited, request);
    },
  });
  console.log(`  an edit and the ${requests.length} targets on sheets: ${step.toFixed(1)} ms`);
}
