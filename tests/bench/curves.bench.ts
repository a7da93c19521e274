import { chromium } from "@playwright/test";
import { targetValues } from "../../src/core/analysis/targets/target-values.ts";
import { cellEdit, openProject } from "../../src/library/index.ts";
import { NodeFolder } from "../../src/cli/disk/node-folder.ts";
import { launchOptions } from "../browser/support/chromium.ts";
import { cellOf } from "../browser/support/grid.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { time } from "./compare.ts";
import { stampEvents, timeRepaints } from "./repaints.ts";

export default async function curves() {
  const folder = await new ServedFolder().start();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${folder.url}#table=enemies&view=curves`);
    await page.getByRole("button", { name: /^Targets \d+\/\d+$/ }).waitFor({ timeout: 120_000 });
    await page.evaluate(stampEvents);
    const cell = ["hound", "attack"];
    const attack = Number(await (await cellOf(page, ...cell)).textContent());
    await timeRepaints(
      page,
      "a nudge, to the whole picture",
      cell,
      (edit) => attack + 1 + (edit % 2),
    );
    await timeRepaints(page, "a change that moves every axis", cell, (edit) =>
      edit % 2 ? attack : attack * 12,
    );
    await searchStep(folder.directory);
  } finally {
    await browser.close();
    await folder.remove();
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
