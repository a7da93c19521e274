import { expect, expectOpen, test } from "../support/fixtures.ts";
import { cellOf, gridOf } from "../support/grid.ts";

const ROWS = 60_000;
const rows = Array.from(
  { length: ROWS },
  (_, row) => `i${row},name ${(row * 7919) % ROWS},${row + 1}\n`,
);
const LARGE = { files: { "items.csv": `id,name,cost\n${rows.join("")}` } };

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a long edit can be stopped, listed, undone, and found again after a reload", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open(LARGE);
  const cost = await cellOf(page, 1, "cost");
  await cost.click();
  await page.keyboard.press("Control+Space");

  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Delete");
  const dialog = page.getByRole("dialog", { name: "Clear cells…" });
  await expect(dialog.getByRole("progressbar")).toBeVisible();
  await dialog.getByRole("button", { name: "Stop" }).click();
  await page.clock.resume();
  await expect(page.getByText("Clear cells was stopped, and changed nothing.")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Active cell" })).toBeFocused();
  await expect(button(page, "No changes")).toBeVisible();

  await page.keyboard.type("*2\n");
  await expect(cost).toHaveText("2");
  await expect(page.getByRole("textbox", { name: "Active cell" })).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(button(page, "No changes")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Active cell" })).toBeFocused();
  await page.keyboard.press("Control+y");
  await page
    .getByRole("group", { name: "Drawer" })
    .getByRole("button", { name: /^Changes/ })
    .click();
  await expect(page.getByText("and 59,800 more changes")).toBeVisible();

  await expect.poll(() => page.evaluate(isInWorkersDraft, "cost")).toBe(true);
  // With its worker held back, the restoring lasts until it is stopped.
  await page.route("**/worker-*.js", () => {});
  await page.reload();
  await page.getByRole("dialog", { name: "Restoring unsaved edits…" }).getByText("Stop").click();
  await expect(page.getByText("Your unsaved edits were not restored.")).toBeVisible();
  await expect(await cellOf(page, 2, "cost")).toHaveText("2");
  await page.unroute("**/worker-*.js");
  await page.reload();
  await expectOpen(page);
  await expect(await cellOf(page, 2, "cost")).toHaveText("4");
});

test("a long save can be stopped, and then writes nothing", async ({ page, open }) => {
  await page.clock.install();
  const folder = await open(LARGE);
  await (await cellOf(page, 1, "cost")).click();
  await page.keyboard.press("Control+Space");
  await page.keyboard.type("*2\n");
  await expect(button(page, "60,000 changes")).toBeVisible();

  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Control+s");
  await page.getByRole("dialog", { name: "Saving…" }).getByText("Stop").click();
  await page.clock.resume();
  await expect(page.getByText("The save was stopped, and wrote nothing.")).toBeVisible();
  expect(folder.text("items.csv")).toBe(LARGE.files["items.csv"]);

  await page.keyboard.press("Control+s");
  await expect(button(page, "No changes")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Active cell" })).toBeFocused();
  expect(folder.text("items.csv")).toMatch(/,120000\n$/);

  await page.keyboard.press("Control+z");
  await expect(button(page, "60,000 changes")).toBeVisible();
  await page.keyboard.press("Control+s");
  await expect(button(page, "No changes")).toBeVisible();
  expect(folder.text("items.csv")).toBe(LARGE.files["items.csv"]);
});

test("a long save leaves an open dialog as it is", async ({ page, open }) => {
  const folder = await open(LARGE);
  await (await cellOf(page, 1, "cost")).click();
  await page.keyboard.press("Control+Space");
  await page.keyboard.type("*2\n");
  await expect(button(page, "60,000 changes")).toBeVisible();
  await button(page, "Column").click();
  const name = page.getByRole("dialog").getByRole("textbox").first();
  await name.fill("half written");

  await page.keyboard.press("Control+s");
  await expect.poll(() => folder.text("items.csv").endsWith(",120000\n")).toBe(true);
  await expect(name).toHaveValue("half written");
});

/** Runs in the page. A draft that a worker wrote is a blob. */
async function isInWorkersDraft(text) {
  const answerTo = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answerTo(indexedDB.open("balance-drafts"));
  const drafts = await answerTo(database.transaction("drafts").objectStore("drafts").getAll());
  database.close();
  return (
    drafts.length === 1 && drafts[0] instanceof Blob && (await drafts[0].text()).includes(text)
  );
}

test("a long table is sorted by its texts, and searched to its end", async ({ page, open }) => {
  await open(LARGE);
  await (await cellOf(page, 1, "name")).click();
  await button(page, "Sort descending").click();
  await expect(await cellOf(page, 1, "name")).toHaveText("name 59999");
  await expect(await cellOf(page, 2, "name")).toHaveText("name 59998");
  await expect(page.getByRole("textbox", { name: "Active cell" })).toBeFocused();

  await page.keyboard.press("Control+f");
  await page.keyboard.insertText("name 0");
  await expect(page.getByText("1 found")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(gridOf(page).locator(`[aria-rowindex="${ROWS + 1}"]`)).toContainText("name 0");
});

test("many rows are copied, pasted past the end, filtered and deleted", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(LARGE);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const expectRows = async (count) => {
    await expect(gridOf(page)).toHaveAttribute("aria-rowcount", String(count + 1));
    await expect(page.getByRole("textbox", { name: "Active cell" })).toBeFocused();
  };
  await (await cellOf(page, 1, "name")).click();
  await press("Control+Shift+End", "Control+c", "Control+End", "ArrowLeft", "Control+v");
  await expectRows(2 * ROWS - 1);
  await expect(page.getByLabel("Summary of the selection")).toContainText("Sum 1,800,030,000");

  await press("Control+Home", "ArrowRight", "Control+Shift+L");
  await page.getByLabel("Condition").fill("name 1");
  await expect(page.getByRole("dialog")).toContainText("22,222 rows");
  await press("Enter");
  await expectRows(22_222);
  await press("Control+a", "Control+Alt+-");
  await expectRows(0);
  await page.getByRole("button", { name: "Show all rows" }).click();
  await expect(gridOf(page)).toHaveAttribute("aria-rowcount", String(2 * ROWS - 22_222));

  await expect
    .poll(() => page.evaluate(isInWorkersDraft, "remove-row"), { timeout: 60_000 })
    .toBe(true);
  await page.reload();
  await expect(gridOf(page)).toHaveAttribute("aria-rowcount", String(2 * ROWS - 22_222));
  await (await cellOf(page, 1, "name")).click();
  await button(page, "Row").click();
  await expect(gridOf(page)).toHaveAttribute("aria-rowcount", String(2 * ROWS - 22_221));
});

test("in a crowded folder the list comes in pages, and the palette finds a row of any file", async ({
  page,
  open,
}) => {
  const drops = Array.from({ length: 1200 }, (_, at) => [
    `drops${at}.csv`,
    `id,cost\ngem${at}x,${at}\nore,2\n`,
  ]);
  await open({ files: Object.fromEntries(drops) });
  const more = page.getByRole("button", { name: /^[\d,]+ more$/ });
  await expect(more).toHaveText(/^1,0(49|50) more$/);
  await more.click();
  await expect(more).toHaveText(/^(899|900) more$/);

  await button(page, "Export").click();
  await page.getByRole("menuitem", { name: /^Lua/ }).click();
  const picker = page.getByRole("dialog").getByRole("group", { name: "Tables" });
  await expect(picker).toContainText("1,200 of 1,200");
  await picker.getByRole("button", { name: "1,050 more" }).click();
  await expect(picker.getByRole("checkbox")).toHaveCount(300);
  await page.keyboard.press("Escape");

  await page.keyboard.press("Control+k");
  await page.getByRole("combobox").fill("gem999x");
  await page.getByRole("option", { name: /Row of drops999/ }).click();
  await expect(await cellOf(page, 1, "cost")).toHaveText("999");
});

test("a link to a large table is made and judged by a worker", async ({ page, open, browser }) => {
  const lines = Array.from({ length: 260_000 }, (_, row) => `i${row},${row}\n`);
  const folder = await open({ files: { "items.csv": `id,cost\n${lines.join("")}` } });
  await (await cellOf(page, 2, "cost")).click();
  await page.keyboard.type("7\n");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const reader = await browser.newPage();
  await reader.goto(folder.url);
  await reader.goto(link);
  await expect(reader.getByText("Reproduced exactly.")).toBeVisible();
  await reader.close();
});
