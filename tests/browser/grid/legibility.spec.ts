import { expect, test } from "../support/fixtures.ts";
import { activeCell, cellOf, gridOf, setCell } from "../support/grid.ts";

test("a cell that stops a model is red until it is put right", async ({ page, open }) => {
  await open({ address: "table=areaTypes&view=city" });
  await setCell(page, 1, "minContracts", 30);
  const red = gridOf(page).locator("[aria-invalid]");
  await expect(red).toHaveCount(1);
  await expect(red).toHaveAttribute("title", /minContracts|maxContracts/);
  await page.keyboard.press("Control+z");
  await expect(red).toHaveCount(0);
});

test("a sheet keeps all four of its axes in view", async ({ page, open }) => {
  await open({ address: "table=duels" });
  await (await cellOf(page, 1, "hero")).click();
  await page.keyboard.press("End");
  await expect(activeCell(page)).toBeInViewport({ ratio: 0.9 });
  for (const name of ["hero", "enemy", "level", "tier"])
    await expect(page.getByRole("columnheader", { name, exact: true })).toBeInViewport({
      ratio: 0.9,
    });
  await page.keyboard.press("Home");
  await expect(gridOf(page)).toHaveJSProperty("scrollLeft", 0);
});

test("long keys stay in view, and capitals and a saved number have room", async ({
  page,
  open,
}) => {
  const row = (key) => `${key},MONSTER,${"Shambles about. ".repeat(4)},140\n`;
  const keys = ["mon_zombie_bio_dormant_unarmed_light", "mon_zombie_bio_dormant_unarmed_heavy"];
  await open({ files: { "monsters.csv": `id,type,text,hp\n${keys.map(row).join("")}` } });
  const overflowOf = (cell) =>
    cell.evaluate((each) => [
      each.scrollWidth - each.clientWidth,
      each.scrollHeight - each.clientHeight,
    ]);
  expect(await overflowOf(await cellOf(page, 1, "type"))).toEqual([0, 0]);
  await setCell(page, 1, "hp", 180);
  const edited = await cellOf(page, 1, "hp");
  await expect(edited).toHaveAttribute("data-saved", "140");
  expect(await overflowOf(edited)).toEqual([0, 0]);
  await expect(page.getByRole("gridcell", { name: keys[0] })).toBeInViewport({ ratio: 0.9 });
});
