import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { activeCell, cellOf, columnOf, setCell } from "../support/grid.ts";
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

test("a driven column writes plain numbers, and a cell that drifts is marked", async ({
  page,
  open,
}) => {
  const folder = await open({ files: { "levels.csv": "id,xp\n1,100\n2,0\n3,0\n" } });
  await page.getByRole("columnheader", { name: "xp" }).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Drive by a formula…" }).click();
  await page.getByRole("textbox", { name: "Formula" }).fill("100 * id ^ 1.5");
  await page.getByRole("button", { name: "Apply to 2 cells" }).click();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(() => folder.text("levels.csv")).toBe("id,xp\n1,100\n2,283\n3,520\n");

  await setCell(page, 2, "xp", 300);
  await expect(await cellOf(page, 2, "xp")).toHaveAttribute("aria-invalid", "true");
  await page.keyboard.press("Control+k");
  await page.getByRole("option", { name: "Update driven columns" }).click();
  await expect(await columnOf(page, "xp")).toHaveText(["100", "283", "520"]);
});

test("a computed number is explained down to a cell of a file, a click away", async ({
  page,
  open,
}) => {
  const columns = { blow: "twice(hero.attack)", blows: "ROUNDUP(foe[Max HP] / blow, 0)" };
  const sheets = { duels: { for: { hero: "units", foe: "units" }, columns } };
  const settings = config({ formulas: { "twice(x)": "x * 2" }, sheets });
  await open({ files: { "units.csv": UNITS, "workbench.json": settings }, address: "table=duels" });
  await (await cellOf(page, 2, "blows")).click();
  await page.getByRole("button", { name: "Explain" }).click();
  const explanation = page.getByRole("region", { name: "Explanation" });
  await expect(explanation).toContainText("ROUNDUP(30 / 8, 0)");
  await explanation.getByRole("button", { name: "How blow is made" }).click();
  await expect(explanation).toContainText("4 * 2");
  await expectAccessible(page);
  await explanation.getByRole("button", { name: "units › imp" }).click();
  await expect(page).toHaveURL(/table=units/);
  await expect(activeCell(page)).toHaveText("4");
});
