import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../../browser/support/chromium.ts";
import { cellOf, gridOf } from "../../browser/support/grid.ts";
import { watchHoldUps } from "../hold-ups.ts";
import { megabytesHeld, workersHold } from "../memory.ts";

const PATIENCE_MS = 90_000;

/** Each step runs from a real click or key to its result on screen, and so includes the driver's delay. */
export async function throughApp({ url }, record) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(watchHoldUps);
    const session = await page.context().newCDPSession(page);
    let [pagePeak, wholePeak] = [0, 0];
    async function timed(work, act, sign) {
      const start = performance.now();
      await act();
      await expect
        .poll(() => sign?.count() ?? 1, { intervals: [10], timeout: PATIENCE_MS })
        .not.toBe(0);
      const ms = performance.now() - start;
      const blocked = await page.evaluate(() => window.longestHoldUp());
      const inPage = await megabytesHeld((method) => session.send(method));
      const MB = inPage + (await workersHold(browser));
      [pagePeak, wholePeak] = [Math.max(pagePeak, inPage), Math.max(wholePeak, MB)];
      record(work, { ms, blocked, MB });
      // The collection is a long task of the benchmark's own making.
      await page.evaluate(() => window.longestHoldUp());
    }
    await editing(page, timed, url);
    await previewing(page, timed);
    await sharing(page, timed);
    record("most held by the page", { MB: pagePeak });
    record("most held with its workers", { MB: wholePeak });
  } finally {
    await browser.close();
  }
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openTable(page, name) {
  await page.getByRole("searchbox", { name: "Filter the tables" }).fill(name);
  await button(page, name).click();
}

async function editing(page, timed, url) {
  const { keyboard } = page;
  const [curves, ghosts] = ["edited", "saved"].map((mark) => page.locator(`[data-mark=${mark}]`));
  const firstRow = gridOf(page).locator('[aria-rowindex="2"]');
  await timed("open, to the grid", () => page.goto(url), firstRow);
  await timed("open again, to the curves", () => page.reload(), curves);
  await timed("every target judged", () => undefined, button(page, /^Targets \d+\/\d+$/));

  await (await cellOf(page, 1, "attack")).click();
  await keyboard.type("99");
  await timed("edit, to the curves", () => keyboard.press("Enter"), ghosts);
  await timed("undo", () => keyboard.press("Control+z"), button(page, "No changes"));
  const rows = Number(await gridOf(page).getAttribute("aria-rowcount")) - 1;
  await page.evaluate((text) => navigator.clipboard.writeText(text), "45\n".repeat(rows));
  await timed("paste a column, to the curves", () => keyboard.press("Control+v"), ghosts);
  await timed("save", () => keyboard.press("Control+s"), button(page, "No changes"));

  await timed("a sheet", () => openTable(page, "duels"), page.getByRole("grid", { name: "duels" }));
  await (await cellOf(page, 1, "hitsToKill")).click();
  await timed(
    "sort it",
    () => button(page, "Sort descending").click(),
    page.locator("[aria-sort=descending]"),
  );
  await keyboard.press("Control+f");
  await timed("find in it", () => keyboard.insertText("hound"), page.getByText(/\d\+? found/));
  await keyboard.press("Escape");
  await (await cellOf(page, 1, "tier")).click({ button: "right" });
  await timed(
    "filter it",
    () => page.getByRole("menuitem", { name: "Show only rows with this value" }).click(),
    page.getByText(/[\d,]+ of [\d,]+ rows/),
  );
  await openTable(page, "enemies");
}

async function previewing(page, timed) {
  const show = (name) => () => page.getByRole("tab", { name }).click();
  const picture = page.getByRole("tabpanel").locator("canvas");
  await timed("floor", show("Floor"), picture);
  await timed("city", show("City"), page.getByRole("img", { name: /^A city/ }).locator("canvas"));
  await timed("playtest, 1,000 runs", show("Playtest"), page.getByText(/^1,000 runs/));
  await timed("survey, 1,000 floors", show("Survey"), page.getByText(/^1,000 seeds$/));
  await show("Floor")();

  const tune = page.getByRole("group", { name: "Drawer" }).getByRole("button", { name: /^Tune/ });
  const column = page.getByRole("checkbox", { name: "tiers · scale" });
  await timed("the Tune tab", () => tune.click(), column);
  await column.check();
  const answer = page.getByRole("region", { name: "Answer" });
  const fifth = answer.getByText(/^Evaluation ([5-9]|\d\d+)|^(Reached|Could not reach)/);
  await timed("tune, 5 evaluations", () => button(page, /^Tune [\d,]+ cells/).click(), fifth);
  await button(page, "Cancel").evaluateAll(([cancel]) => cancel?.click());
  await tune.click();
}

async function sharing(page, timed) {
  await timed(
    "link",
    () => button(page, "Share").click(),
    page.getByRole("textbox", { name: "Link" }),
  );
  await page.keyboard.press("Escape");
  const downloading = (control) => () =>
    Promise.all([page.waitForEvent("download"), control.click()]);
  await button(page, "Export").click();
  await timed("export zip", downloading(page.getByRole("menuitem", { name: /^All tables/ })));
  for (const format of ["Lua", "C#", "Excel", "CSV", "JSON"]) {
    await button(page, "Export").click();
    await page.getByRole("menuitem", { name: new RegExp(`^${format}`) }).click();
    await timed(`export ${format}`, downloading(button(page, "Download")));
    await page.keyboard.press("Escape");
  }
}
