import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { crowdedFolders } from "./crowded-folders.ts";
import { holdUpText, watchHoldUps } from "./hold-ups.ts";
import { megabytesHeld } from "./memory.ts";
import { costOfCommand } from "./scale/command.ts";

const COUNT = 20_000;

async function throughApp(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watchHoldUps);
  const session = await page.context().newCDPSession(page);
  async function time(work, act) {
    const start = performance.now();
    await act();
    const ms = performance.now() - start;
    const longest = await page.evaluate(() => window.longestHoldUp());
    const MB = await megabytesHeld((method) => session.send(method));
    // The collection is a long task of the benchmark's own making.
    await page.evaluate(() => window.longestHoldUp());
    console.log(
      `    ${work}: ${ms.toFixed(0)} ms, ${MB.toFixed(0)} MB, longest task ${holdUpText(longest)}`,
    );
  }
  await time("Opening", async () => {
    await page.goto(url);
    await page.getByRole("gridcell").first().waitFor();
  });
  await time("Three letters in the palette", async () => {
    await page.keyboard.press("Control+k");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("cav");
    await page.getByRole("option", { name: /cav/i }).first().waitFor();
  });
  await time("The rest of that search", () =>
    page.getByText(/^Searching/).waitFor({ state: "hidden" }),
  );
  await page.close();
}

/** Folders of many small files that nothing declares. `KINDS=unlike` narrows it. */
export default async function crowded() {
  const browser = await chromium.launch(launchOptions());
  try {
    for (const [kind, filesOf] of Object.entries(crowdedFolders(COUNT))) {
      if (process.env.KINDS?.includes(kind) === false) continue;
      console.log(`  ${COUNT} files, ${kind}`);
      const folder = new ServedFolder({ files: filesOf() });
      try {
        const { ms, MB } = costOfCommand("check", folder.directory);
        console.log(`    balance check: ${ms.toFixed(0)} ms, ${MB.toFixed(0)} MB`);
        await throughApp(browser, (await folder.start()).url);
      } finally {
        await folder.remove();
      }
    }
  } finally {
    await browser.close();
  }
}
