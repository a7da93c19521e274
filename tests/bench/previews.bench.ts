import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { stampEvents, timeRepaints } from "./repaints.ts";

const CASES = [
  ["A floor, beside the saved one", "floorSizes&view=floor", [1, "width"], 45],
  ["A city of 10 areas, beside the saved one", "buildingWeights&view=city", [1, "weight"], 1],
  ["An area", "areaTypes&view=city&area=1", [1, "maxContracts"], 16],
  ["A network", "areaTypes&view=city&area=1&contract=1", [1, "maxNodes"], 16],
];

/** From Enter in a cell until the generated picture is on screen again. */
export default async function previews() {
  const browser = await chromium.launch(launchOptions());
  for (const [work, address, cell, least] of CASES) {
    const folder = await new ServedFolder().start();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    try {
      await page.goto(`${folder.url}#table=${address}&seed=42`);
      await page.getByRole("button", { name: /^Targets \d+\/\d+$/ }).waitFor();
      await page.evaluate(stampEvents);
      await timeRepaints(page, work, cell, (edit) => least + ((edit * 7) % 20));
    } finally {
      await page.close();
      await folder.remove();
    }
  }
  await browser.close();
}
