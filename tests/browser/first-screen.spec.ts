import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { cellOf, setCell } from "./support/grid.ts";

const BUDGET_BYTES = 350_000;

const namedScripts = () => readFileSync("dist/app/index.html", "utf8").match(/assets\/[^"]+\.js/g);

/** Holds back every script that the page does not name. Gives the way to let them through. */
async function holdLaterScripts(page) {
  const named = namedScripts();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, async (route) => {
    if (!named.some((path) => route.request().url().endsWith(path))) await released;
    await route.continue();
  });
  return release;
}

test("the page names under 350 kB of gzipped script", () => {
  const sizes = namedScripts().map((path) => gzipSync(readFileSync(`dist/app/${path}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(BUDGET_BYTES);
});

test("on that script alone, the sample's curves follow an edit", async ({ page, open }) => {
  const release = await holdLaterScripts(page);
  await open();
  const chart = page.getByRole("tabpanel").getByRole("region").first();
  await expect(chart.locator("[data-mark=edited]").first()).toBeAttached();
  await expect(chart.locator(".recharts-xAxis")).toBeAttached();
  await setCell(page, "hound", "attack", 77);
  await expect(await cellOf(page, "hound", "attack")).toHaveText("77");
  await expect(chart.locator("[data-mark=saved]").first()).toBeAttached();

  await page.keyboard.press("Control+s");
  release();
  await expect(page.getByText("Saved dungeon/enemies.csv.")).toBeVisible();
});

test("what is typed for the palette before its code comes is kept out of the grid", async ({
  page,
  open,
}) => {
  const release = await holdLaterScripts(page);
  await open();
  await (await cellOf(page, "hound", "attack")).click();
  await page.keyboard.press("Control+k");
  await page.keyboard.type("show fl");
  release();
  await expect(page.getByRole("option", { name: /Show Floor/ })).toBeVisible();
  await page.keyboard.type("oor");
  await expect(page.getByRole("combobox", { name: "Find or run" })).toHaveValue("show floor");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();
});
