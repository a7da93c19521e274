import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { cellOf, setCell } from "./support/grid.ts";

const BUDGET_BYTES = 350_000;

test("the sample can be edited on under 350 kB of gzipped script, and the rest follows", async ({
  page,
  open,
}) => {
  const named = readFileSync("dist/app/index.html", "utf8").match(/assets\/[^"]+\.js/g);
  const sizes = named.map((path) => gzipSync(readFileSync(`dist/app/${path}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(BUDGET_BYTES);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, async (route) => {
    if (!named.some((path) => route.request().url().endsWith(path))) await released;
    await route.continue();
  });
  await open();
  await setCell(page, "hound", "attack", 77);
  await expect(await cellOf(page, "hound", "attack")).toHaveText("77");
  await page.keyboard.press("Control+s");

  release();
  await expect(page.getByText("Saved dungeon/enemies.csv.")).toBeVisible();
  await expect(page.locator("[data-mark=edited]").first()).toBeAttached();
});
