import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { columnOf } from "../support/grid.ts";
import { chooseNew } from "./menus.ts";

const UNITS = "id,attack,Max HP\nimp,4,10\norc,9,30\n";
const config = (sections) => JSON.stringify({ version: 1, ...sections });

test("a computed column is written with help, and stays out of the file", async ({
  page,
  open,
}) => {
  const folder = await open({ files: { "units.csv": UNITS } });
  const dialog = await chooseNew(page, "Computed column…");
  const formula = dialog.getByRole("textbox", { name: "Formula" });
  await dialog.getByRole("textbox", { name: "Name" }).fill("might");
  await formula.pressSequentially("roundu");
  await expect(page.getByRole("option", { name: /ROUNDUP/, selected: true })).toBeVisible();
  await formula.press("Enter");
  await expect(dialog.getByText("ROUNDUP(number, [digits])")).toBeVisible();
  await page.keyboard.type("[Max");
  await page.getByRole("option", { name: "Max HP" }).click();
  await page.keyboard.type(" / atack");
  await expect(page.getByRole("option", { name: "attack" })).toBeVisible();
  await formula.press("Escape");
  await expect(formula.locator("[data-wrong]")).toHaveText("atack");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Use attack" }).click();
  await expect(formula).toHaveText("ROUNDUP([Max HP] / attack)");
  await expect(dialog.getByText("= 3, 4")).toBeVisible();
  await formula.press("Enter");

  await expect(await columnOf(page, "might")).toHaveText(["3", "4"]);
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(() => folder.exists("workbench.json")).toBe(true);
  expect(folder.text("units.csv")).toBe(UNITS);
});

test("a named formula is tried out, and a cycle is refused with its path", async ({
  page,
  open,
}) => {
  const formulas = { "twice(x)": "x * 2", "quad(x)": "twice(twice(x))" };
  const tables = { units: { file: "units.csv", columns: { big: { formula: "quad(attack)" } } } };
  await open({ files: { "units.csv": UNITS, "workbench.json": config({ formulas, tables }) } });
  const dialog = await chooseNew(page, "Named formulas…");
  const formula = dialog.getByRole("textbox", { name: "Formula" });
  await formula.fill("quad(x)");
  await expect(formula).toHaveAccessibleDescription(/twice → quad → twice/);
  await formula.fill("x * 3");
  await expect(dialog.getByRole("textbox", { name: "Try it" })).toHaveAccessibleDescription("= 30");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Apply" }).click();
  await expect(await columnOf(page, "big")).toHaveText(["36", "81"]);
});
