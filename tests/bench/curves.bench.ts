import { chromium } from "@playwright/test";
import { targetValues } from "../../src/core/analysis/targets/target-values.ts";
import { cellEdit, openProject } from "../../src/core/index.ts";
import { NodeFolder } from "../../src/cli/node-folder.ts";
import { launchOptions } from "../browser/support/chromium.ts";
import { cellOf } from "../browser/support/grid.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { time } from "./compare.ts";

const FRAME_MS = 1000 / 60;
const [WARM_UPS, EDITS] = [5, 60];

export default async function curves() {
  const folder = await new ServedFolder().start();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${folder.url}#table=enemies&view=curves`);
    await page.getByRole("button", { name: /^Targets \d+\/\d+$/ }).waitFor({ timeout: 120_000 });
    const cell = await cellOf(page, "hound", "attack");
    const attack = Number(await cell.textContent());
    await repaints(page, cell, "a nudge", (edit) => attack + 1 + (edit % 2));
    await repaints(
      page,
      cell,
      "a change that moves every axis",
      (edit) => attack * (2 + 2 * (edit % 2)),
    );
    await searchStep(folder.directory);
  } finally {
    await browser.close();
    await folder.remove();
  }
}

async function repaints(page, cell, work, valueOf) {
  const times = [];
  for (let edit = 0; edit < WARM_UPS + EDITS; edit++) {
    await cell.click();
    await page.keyboard.type(String(valueOf(edit)));
    const watch = await page.evaluateHandle(watchRepaint);
    await page.keyboard.press("Enter");
    times.push(await watch.evaluate(({ done }) => done));
  }
  for (const part of ["curves", "axes"]) {
    const frames = times
      .slice(WARM_UPS)
      .map((each) => each[part] / FRAME_MS)
      .sort((first, second) => first - second);
    const [median, worst] = [0.5, 0.95].map((share) => frames[Math.ceil(share * EDITS) - 1]);
    const verdict = part === "curves" ? ` (${worst <= 3 ? "reaches" : "MISSES"} 3)` : "";
    const what = part === "curves" ? "the curves are painted" : "their axes are too";
    console.log(
      `  ${work}, from Enter until ${what}: ${median.toFixed(1)} frames, 95 in 100 within ${worst.toFixed(1)}${verdict}`,
    );
  }
}

/** In the page: milliseconds from the next key until the frames that show its last changes are done. */
function watchRepaint() {
  const times = {};
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), {
    once: true,
    capture: true,
  });
  const done = new Promise((finish) => {
    let quiet;
    const observer = new MutationObserver((changes) => {
      const movesCurves = changes.some(({ target }) => target.dataset?.mark === "edited");
      // A message posted in a frame's callback arrives once that frame has been painted.
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          times.axes = performance.now() - pressed;
          if (movesCurves) times.curves = times.axes;
          clearTimeout(quiet);
          quiet = setTimeout(() => {
            observer.disconnect();
            finish(times);
          }, 200);
        };
        port2.postMessage(0);
      });
    });
    const preview = document.querySelector("[aria-label=Preview]");
    observer.observe(preview, { subtree: true, attributes: true, childList: true });
  });
  return { done };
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
