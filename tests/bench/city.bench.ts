import { chromium } from "@playwright/test";
import { cityModel } from "../../src/core/models/city/city-model.ts";
import { NodeFolder } from "../../src/cli/node-folder.ts";
import { inputsFor } from "../../src/core/project/model-rules.ts";
import { openProject } from "../../src/core/project/open.ts";
import { launchOptions } from "../browser/support/chromium.ts";
import { setCell } from "../browser/support/grid.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { median, time } from "./compare.ts";

const EDITS = 60;
const BUDGET_MS = 50;

export default async function run() {
  await timeGeneration();
  await timeEdits();
}

/** From Enter in a weight's cell to the end of the frame in which the map is painted again. */
async function timeEdits() {
  const folder = await new ServedFolder().start();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.goto(`${folder.url}#table=buildingWeights&view=city&seed=42`);
    await page.getByRole("img", { name: /^A city/ }).waitFor();
    await page.evaluate(watchRepaints);
    for (let edit = 1; edit <= EDITS; edit++) {
      await setCell(page, 1, "weight", edit);
      await page.waitForFunction((count) => window.repaints.length === count, edit);
    }
    const times = await page.evaluate(() =>
      window.repaints.toSorted((first, second) => first - second),
    );
    const slow = times[Math.ceil(EDITS * 0.95) - 1];
    console.log(
      `  An edit until 10 areas are repainted: median ${median(times).toFixed(0)} ms, ` +
        `95 in 100 within ${slow.toFixed(0)} ms (${slow <= BUDGET_MS ? "reaches" : "MISSES"} 3 frames)`,
    );
  } finally {
    await browser.close();
    await folder.remove();
  }
}

function watchRepaints() {
  let start;
  window.repaints = [];
  addEventListener("keydown", (event) => event.key === "Enter" && (start = event.timeStamp), true);
  // Labels are the last thing that the map paints.
  CanvasRenderingContext2D.prototype.fillText = new Proxy(
    Reflect.get(CanvasRenderingContext2D.prototype, "fillText"),
    {
      apply(fillText, context, parameters) {
        const since = start;
        start = undefined;
        if (since) setTimeout(() => window.repaints.push(performance.now() - since));
        return fillText.apply(context, parameters);
      },
    },
  );
}

async function timeGeneration() {
  const project = await openProject(new NodeFolder("balance-data"));
  const prepared = project.prepare(cityModel);
  const inputs = (areas) => inputsFor(project, cityModel, { areas });
  let seed = 0;
  /** Everything after the rules are read: formulas, generation, analysis and the fingerprint. */
  const city = (areas) => prepared.with(inputs(areas))(String(seed++));
  const nodes = (areas) =>
    Array.from({ length: 10 }, () => city(areas).metrics.nodes).reduce((sum, count) => sum + count);

  const { small, large } = await time({
    small: () => city(10).fingerprint,
    large: () => city(100).fingerprint,
  });
  console.log(`  10 areas: ${small.toFixed(1)} ms`);
  console.log(
    `  100 areas: ${large.toFixed(1)} ms, ${(large / small).toFixed(1)}× the time ` +
      `for ${(nodes(100) / nodes(10)).toFixed(1)}× the nodes`,
  );
}
