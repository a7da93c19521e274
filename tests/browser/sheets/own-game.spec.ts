import { chooseNew } from "../formula/menus.ts";
import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { columnOf, setCell } from "../support/grid.ts";

/** Nothing is declared, and the stats are in long form, in a second table. */
const files = {
  "ships.csv": "code,title\nsk,Skiff\nbr,Brig\n",
  "ship_stats.csv":
    "ship,stat,amount\nsk,hull,40\nsk,damage,12\nsk,speed,9\nbr,hull,130\nbr,damage,25\nbr,speed,4\n",
};

test("a designer gets from an open folder to a sheet, a chart and a target by clicking", async ({
  page,
  open,
}) => {
  const folder = await open({ files });
  const dialog = await chooseNew(page, "Sheet…");
  await expect(dialog.getByRole("combobox", { name: "Health" })).toHaveValue(/hull/);
  await dialog.getByRole("textbox", { name: "Damage of one hit" }).fill("attack - 2");
  await expect(dialog.getByRole("row", { name: "Skiff Brig 12 130 10 13" })).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Create sheet" }).click();
  await expect(await columnOf(page, "hitsToKill")).toHaveText(["4", "13", "2", "6"]);
  const chart = page.getByRole("region", { name: "Hits to kill", exact: true });
  await expect(chart).toContainText("13");

  await chooseNew(page, "Target…");
  await dialog.getByRole("combobox", { name: "Value" }).selectOption("hitsToKill");
  await dialog.getByRole("textbox", { name: "At most" }).fill("7");
  await dialog.getByRole("button", { name: "Add target" }).click();
  const targets = page.getByText(/^Targets\s*\d\/1$/);
  await expect(targets).toHaveText(/1\/1/);

  await page.getByRole("navigation").getByRole("button", { name: "ship_stats" }).click();
  await setCell(page, "130", "amount", 310);
  await expect(chart).toContainText("31");
  await expect(targets).toHaveText(/0\/1/);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(() => folder.text("ship_stats.csv")).toContain("br,hull,310");
  await expect.poll(() => folder.exists("workbench.json")).toBe(true);
  expect(JSON.parse(folder.text("workbench.json")).sheets.matchups.columns.health).toBe(
    'SUMIFS(ship_stats.amount, ship_stats.ship, defender.code, ship_stats.stat, "hull")',
  );
});

test("a sheet is built from scratch, and its formulas follow a renamed axis", async ({
  page,
  open,
}) => {
  await open({ files, address: "table=ships" });
  const dialog = await chooseNew(page, "Sheet…");
  await dialog.getByRole("button", { name: "From scratch" }).click();
  await dialog.getByRole("button", { name: "Add axis" }).click();
  await page.getByRole("menuitem", { name: "A range of numbers" }).click();
  await dialog.getByRole("button", { name: "Look up a stat" }).click();
  await page.getByRole("menuitem", { name: "speed" }).click();
  await dialog.getByRole("button", { name: "Add column" }).click();
  await dialog.getByRole("textbox", { name: "Column 2 formula" }).fill("speed * level ");
  await expect(dialog.getByText("= 9, 18, 27, 36, … from 4 to 90")).toBeVisible();
  await dialog.getByRole("textbox", { name: "Column 2 name" }).fill("reach");
  await dialog.getByRole("textbox", { name: "Axis 2 name" }).fill("turn");
  await dialog.getByRole("textbox", { name: "Axis 2 to" }).fill("99999999");
  await expect(dialog.getByRole("status")).toContainText("past the limit");
  await dialog.getByRole("textbox", { name: "Axis 2 to" }).fill("3");
  await expect(dialog.getByRole("textbox", { name: "Column 2 formula" })).toHaveText(
    "speed * turn",
  );
  await dialog.getByRole("textbox", { name: "Only rows where" }).fill("turn > 1");
  await expect(dialog.getByText("True for 4 of 6 rows")).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Create sheet" }).click();
  await expect(await columnOf(page, "reach")).toHaveText(["18", "27", "8", "12"]);
});
