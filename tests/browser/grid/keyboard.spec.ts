import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { activeCell, cellOf, gridOf, setCell } from "../support/grid.ts";
import { ARMOURY, enter, expectColumn, expectSaved, heading, press, UNITS } from "./armoury.ts";

const selected = (page) => gridOf(page).locator("[aria-selected=true]");

test("the keys move and select as in Excel, and Tab can leave", async ({ page, open }) => {
  await open(ARMOURY);
  await gridOf(page).focus();
  for (const [key, text] of [
    ["ArrowDown", "orc"],
    ["Tab", "Orc"],
    ["Tab", "25"],
    ["Enter", "elf"],
    ["End", "1"],
    ["Control+ArrowLeft", "elf"],
    ["PageDown", "ent"],
    ["Shift+Tab", "1"],
    ["Control+Home", "imp"],
  ]) {
    await press(page, key);
    await expect(activeCell(page), key).toHaveText(text);
  }
  await press(page, "ArrowRight", "ArrowRight", "Control+Shift+ArrowDown");
  await expect(page.getByLabel("Summary of the selection")).toHaveText(
    "Sum 90 Mean 22.5 Min 10 Max 40",
  );
  await press(page, "Shift+Enter");
  await expect(activeCell(page)).toHaveText("40");
  await expect(selected(page)).toHaveCount(4);
  await press(page, "Escape", "Shift+Space");
  await expect(selected(page)).toHaveCount(7);
  await press(page, "Meta+a");
  await expect(selected(page)).toHaveCount(28);
  await heading(page, "name").click();
  await expect(page.getByLabel("Summary of the selection")).toHaveText("Count 4");

  await press(page, "Escape", "Tab");
  await expect(page.getByLabel("Active cell")).not.toBeFocused();
  await expect(gridOf(page)).not.toBeFocused();
});

test("typing replaces, F2 amends, Escape cancels and Ctrl+S saves a cell that is still open", async ({
  page,
  open,
}) => {
  const folder = await open(ARMOURY);
  await (await cellOf(page, "imp", "name")).click();
  await press(page, "F2", "ArrowLeft");
  await enter(page, "-", "Alt+Enter");
  await press(page, "Tab");
  await enter(page, "99", "Escape");
  await press(page, "ArrowDown");
  await enter(page, "30", "ArrowRight");
  await press(page, "Delete", "ArrowRight", "Space", "ArrowDown", "ArrowLeft");
  await page.keyboard.type("2.5");
  const edited = UNITS.replace("Imp", '"Im-\np"')
    .replace("25,0.75,false", "30,,true")
    .replace("2.00", "2.50");
  await expectSaved(page, folder, "units.csv", edited);

  await press(page, ...Array(5).fill("Control+z"));
  await expect(activeCell(page)).toHaveText("Imp");
  await expectSaved(page, folder, "units.csv", UNITS);
});

test("an input method composes in the cell, and its Enter does not end the edit", async ({
  page,
  open,
  context,
}) => {
  await open(ARMOURY);
  await (await cellOf(page, "orc", "name")).click();
  const session = await context.newCDPSession(page);
  for (const text of ["お", "おに"])
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await session.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await expect(page.getByLabel("Editing name")).toHaveValue("おに");
  await session.send("Input.insertText", { text: "鬼" });
  await press(page, "Enter");
  await expectColumn(page, "name", ["Imp", "鬼", "Elf", "Ent"]);
});

test("a cell is checked as it is typed, and a bad one is taken, marked and listed", async ({
  page,
  open,
}) => {
  await open(ARMOURY);
  for (const [column, text, fault] of [
    ["id", "imp", "row 1 already has this id"],
    ["weapon", "club", 'weapons has no row "club"'],
    ["hp", "100", "above the maximum of 99"],
  ]) {
    await (await cellOf(page, 2, column)).click();
    await enter(page, text, "Shift");
    await expect(page.getByRole("alert")).toContainText(fault);
    await press(page, "Escape");
  }
  await setCell(page, "orc", "hp", "12o");
  const cell = await cellOf(page, "orc", "hp");
  await expect(cell).toHaveAttribute("aria-invalid", "true");
  await expect(cell).toHaveAttribute("data-saved", "25");
  await expect(page.getByRole("button", { name: /^Problems/ })).toContainText("1");

  await page.getByRole("button", { name: "fights" }).click();
  await (await cellOf(page, "Orc", "might")).click();
  await expect(activeCell(page)).toHaveAttribute(
    "title",
    /"12o" is not a whole number\.\nSaved: 50/,
  );
  await expectAccessible(page);
  await page.getByRole("button", { name: "Go to" }).click();
  await expect(activeCell(page)).toHaveText("12o");
});

test("a reference is searched by label, leads to its row, and follows a renamed key", async ({
  page,
  open,
}) => {
  await open(ARMOURY);
  await (await cellOf(page, "imp", "weapon")).click();
  await page.keyboard.type("long");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText(["bowLongbow"]);
  await expectAccessible(page);
  await press(page, "Enter", "Space", "ArrowUp", "Enter");
  await expectColumn(page, "weapon", ["bow", "axe", "bow", "axe"]);

  await press(page, "Control+[");
  await expect(heading(page, "power")).toBeVisible();
  await press(page, "Home");
  await enter(page, "sling");
  await press(page, "Control+k");
  await enter(page, "elf");
  await expect(heading(page, "hp")).toBeVisible();
  await expectColumn(page, "weapon", ["sling", "axe", "sling", "axe"]);
  await press(page, "Control+z");
  await expect(activeCell(page)).toHaveText("bow");
});

test("the menus, the palette and the shortcuts work by keyboard and pass axe", async ({
  page,
  open,
}) => {
  await open(ARMOURY);
  await gridOf(page).focus();
  await press(page, "Control+k");
  await page.keyboard.type("column hp");
  await expectAccessible(page);
  await press(page, "Enter");
  await expect(selected(page)).toHaveText(["10", "25", "15", "40"]);
  await press(page, "Shift+F10");
  await expect(page.getByRole("menu")).toBeFocused();
  await expectAccessible(page);
  await press(page, "ArrowDown");
  await expect(page.getByRole("menuitem", { name: "Sort ascending" })).toBeFocused();
  await press(page, "Enter");
  await expectColumn(page, "hp", [10, 15, 25, 40]);
  await press(page, "Shift+F10", "Escape");
  await expect(page.getByLabel("Active cell")).toBeFocused();
  await press(page, "Control+k", "Escape");
  await expect(page.getByLabel("Active cell")).toBeFocused();
  await (await cellOf(page, "imp", "hp")).click({ button: "right" });
  await (await cellOf(page, "ent", "id")).click();
  await expect(page.getByRole("menu")).toBeHidden();
  await expect(activeCell(page)).toHaveText("ent");
  await press(page, "Control+/");
  await expect(page.getByRole("dialog")).toContainText("Fill downCtrl+D");
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(page.getByLabel("Active cell")).toBeFocused();
});

test("what is being typed stays with its row when the file changes on disk", async ({
  page,
  open,
}) => {
  const folder = await open(ARMOURY);
  await (await cellOf(page, "elf", "hp")).click();
  await page.keyboard.type("7");
  folder.write("units.csv", UNITS.replace("imp,", "bat,Bat,2,3.00,true,axe,1\nimp,"));
  await expect(gridOf(page)).toHaveAttribute("aria-rowcount", "6");
  await enter(page, "7");
  await expectColumn(page, "hp", [2, 10, 25, 77, 40]);

  await page.keyboard.type("55");
  folder.write("units.csv", folder.text("units.csv").replace(/^ent.*\n/m, ""));
  await expect(page.getByText("You had typed: 55")).toBeVisible();
  await expectColumn(page, "hp", [2, 10, 25, 77]);
});

test("what is typed straight after Ctrl+K stays out of the grid", async ({ page, open }) => {
  await open(ARMOURY);
  await (await cellOf(page, "imp", "name")).click();
  const session = await page.context().newCDPSession(page);
  // Sent together, so that the page has no idle moment between the shortcut and the letters.
  const keys = [{ key: "k", modifiers: 2 }, ...["h", "p"].map((key) => ({ key, text: key }))];
  await Promise.all(
    keys.map((key) => session.send("Input.dispatchKeyEvent", { type: "keyDown", ...key })),
  );
  await expect(page.getByRole("combobox", { name: "Find or run" })).toHaveValue("hp");
  await press(page, "Escape");
  await expect(page.getByLabel("Active cell")).toBeFocused();
  await expect(activeCell(page)).toHaveText("Imp");
  await expect(page.getByRole("button", { name: "No changes" })).toBeVisible();
});
