import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { activeCell, cellOf, columnOf, selectCells, setCell } from "../support/grid.ts";
import { ARMOURY, drag, enter, expectColumn, fromMenu, heading, press } from "./armoury.ts";

test("a calculation changes the whole selection in one step, and -5 is a number", async ({
  page,
  open,
}) => {
  await open(ARMOURY);
  await drag(await cellOf(page, "imp", "hp"), await cellOf(page, "orc", "speed"));
  await (await cellOf(page, "ent", "hp")).click({ modifiers: ["Control"] });
  await page.keyboard.type("+10%");
  await expect(page.getByText("40 → 44")).toBeVisible();
  await press(page, "Enter");
  await expectColumn(page, "hp", [11, 28, 15, 44]);
  await expectColumn(page, "speed", ["1.65", "0.825", "2.00", "0.25"]);
  await press(page, "Control+z");
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();

  await heading(page, "hp").click();
  await enter(page, "*2");
  await enter(page, "-5");
  await expectColumn(page, "hp", [20, -5, 30, 80]);
  await enter(page, "=nonsense");
  await expect(page.getByLabel("Editing hp")).toHaveValue("=nonsense");
  await press(page, "Escape");
  await enter(page, "9", "Control+Enter");
  await expectColumn(page, "hp", [9, 9, 9, 9]);
});

test("scrubbing shows each value on the way, and is undone at once", async ({ page, open }) => {
  await open(ARMOURY);
  await (await cellOf(page, "orc", "hp")).click();
  await drag(activeCell(page).getByTitle("Drag sideways"), 62, () =>
    expect(activeCell(page)).toHaveText("35"),
  );
  await page.keyboard.down("Alt");
  await drag(await cellOf(page, "imp", "hp"), -100);
  await page.keyboard.up("Alt");
  await expectColumn(page, "hp", [1, 35, 15, 40]);
  await press(page, "ArrowRight", "Alt+ArrowUp", "Alt+Shift+ArrowUp");
  await expect(activeCell(page)).toHaveText("1.61");
  await press(page, "Control+z", "Control+z", "Control+z");
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();
});

test("fills, shares, heat and reverts", async ({ page, open }) => {
  await open(ARMOURY);
  await selectCells(page, ["imp", "hp"], ["ent", "hp"]);
  await fromMenu(activeCell(page), "linear series");
  await expectColumn(page, "hp", [10, 20, 30, 40]);
  await fromMenu(activeCell(page), "geometric series");
  await expectColumn(page, "hp", [10, 16, 25, 40]);
  await selectCells(page, ["imp", "hp"], ["orc", "hp"]);
  await drag(page.getByTitle("Drag to fill"), await cellOf(page, "ent", "hp"));
  await expectColumn(page, "hp", [10, 16, 22, 28]);
  await press(page, "Control+d");
  await expectColumn(page, "hp", [10, 10, 10, 10]);

  await (await cellOf(page, "orc", "weight")).click();
  await expect(activeCell(page)).toHaveAttribute("data-aside", "75%");
  await page.getByLabel("Cell content").fill("9");
  await press(page, "Enter");
  await expect(activeCell(page)).toHaveAttribute("data-aside", "10%");

  await fromMenu(await cellOf(page, "ent", "hp"), "Revert the selected cells");
  await expectColumn(page, "hp", [10, 10, 10, 40]);
  await fromMenu(page.locator("[data-number='2']"), "Revert rows");
  await expectColumn(page, "hp", [10, 25, 10, 40]);
  await page.getByRole("button", { name: "More for this table" }).click();
  await page.getByRole("menuitem", { name: "Revert the table" }).click();
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();

  const colours = async () =>
    (await columnOf(page, "hp")).evaluateAll(
      (cells) => new Set(cells.map((cell) => getComputedStyle(cell).backgroundColor)).size,
    );
  expect(await colours()).toBe(1);
  await page.getByRole("button", { name: "Heat map" }).click();
  await expect.poll(colours).toBe(4);
});

test("Excel's style: fills every way, whole rows, a column's own texts and the row below the last", async ({
  page,
  open,
}) => {
  await open({ files: { "waves.csv": "name,a,b,c\nw1,1,2,0\nboss,5,6,7\nrest,9,9,9\n" } });
  const row = (number) => page.locator(`[aria-rowindex="${number + 1}"] > [role=gridcell]`);
  await selectCells(page, [1, "a"], [1, "b"]);
  await drag(page.getByTitle("Drag to fill"), await cellOf(page, 1, "c"));
  await expect(row(1)).toHaveText(["w1", "1", "2", "3"]);
  await selectCells(page, [2, "a"], [3, "a"]);
  await drag(page.getByTitle("Drag to fill"), await cellOf(page, 1, "a"));
  await (await cellOf(page, 2, "b")).click();
  await press(page, "Control+r", "Home", "Shift+Space");
  await enter(page, "*2");
  await expect(row(2)).toHaveText(["boss", "10", "10", "14"]);
  await press(page, "Control+-");
  await expectColumn(page, "a", [1, 9]);

  await page.locator("[data-part=append]").click();
  await press(page, "Alt+ArrowDown", "ArrowDown", "Enter");
  await expectColumn(page, "name", ["w1", "rest", "w1"]);
  await setCell(page, 3, "a", "123456789012");
  const long = await cellOf(page, 3, "a");
  await expect.poll(() => long.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
});

test("find steps through all tables, and replace all is one step", async ({ page, open }) => {
  await open(ARMOURY);
  await press(page, "Control+h");
  await page.getByLabel("Where to look").selectOption("All tables");
  await page.getByRole("textbox", { name: "Find" }).fill("bow");
  await press(page, "Enter", "Enter", "Enter");
  await expect(heading(page, "power")).toBeVisible();
  await expect(page.getByRole("search")).toContainText("3 of 4");
  await expect(page.getByRole("textbox", { name: "Find" })).toBeFocused();
  await page.getByLabel("Replace with").fill("sword");
  await page.getByRole("button", { name: "Replace all" }).click();
  await expectColumn(page, "name", ["War Axe", "Longsword"]);
  await expect(page.getByRole("button", { name: "4 changes" })).toBeVisible();
  await press(page, "Escape", "Control+z");
  for (const name of ["weapons", "units"])
    await page.getByRole("navigation").getByRole("button", { name }).click();
  await expect(page.getByLabel("Active cell")).toBeFocused();
  await heading(page, "hp").click();
  await press(page, "Control+h");
  await page.getByRole("textbox", { name: "Find" }).fill("5");
  await press(page, "Enter");
  await expect(page.getByRole("search")).toContainText("1 of 2");
  await expectAccessible(page);
  await page.getByLabel("Replace with").fill("7");
  await page.getByRole("button", { name: "Replace all" }).click();
  await expectColumn(page, "hp", [10, 27, 17, 40]);
  await expect(page.getByRole("button", { name: "2 changes" })).toBeVisible();
  await press(page, "Escape", "Control+z");
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();
});
