import { expect, expectOpen, test } from "./support/fixtures.ts";
import { expectColumn } from "./grid/armoury.ts";
import { setCell } from "./support/grid.ts";

const UNITS = "id,hp,leader\ntemplar,10,\nsquire,4,templar\npage,2,templar\n";
const CONFIG = JSON.stringify({
  version: 1,
  tables: { units: { key: "id", columns: { leader: { ref: "units" } } } },
  formulas: { "might()": 'XLOOKUP("templar", units.id, units.hp)' },
});
const FILES = { "units.csv": UNITS, "workbench.json": CONFIG };

test("replacing one match at a time renames a key once, and Changes reverts it whole after a reload", async ({
  page,
  open,
}) => {
  await open({ files: FILES });
  await page.keyboard.press("ControlOrMeta+h");
  await page.getByRole("textbox", { name: "Find" }).fill("templar");
  await page.getByLabel("Replace with").fill("dark_templar");
  await expect(page.getByRole("search")).toContainText("1 of 3");
  await page.getByRole("button", { name: "Replace", exact: true }).click();
  await expect(page.getByRole("search")).toContainText("0 found");
  await expectColumn(page, "id", ["dark_templar", "squire", "page"]);
  await setCell(page, "page", "hp", 3);

  await page.reload();
  await expectOpen(page);
  await page.getByRole("button", { name: "5 changes" }).click();
  const changes = page.getByRole("region", { name: "Changes" });
  await expect(changes.getByRole("button", { name: /^Revert .* · / })).toHaveCount(2);
  await changes.getByRole("button", { name: "Revert dark_templar · id" }).click();
  await expect(page.getByRole("button", { name: "1 change", exact: true })).toBeVisible();
  await expectColumn(page, "id", ["templar", "squire", "page"]);
});
