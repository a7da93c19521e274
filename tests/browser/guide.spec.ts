import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { chooseFromFolderMenu } from "./folders/story.ts";
import { chooseNew } from "./formula/menus.ts";
import { bannerOf, linkFrom, withReader } from "./links/story.ts";
import { test as base, expect, expectOpen } from "./support/fixtures.ts";
import { cellOf, columnOf, selectCells, setCell } from "./support/grid.ts";

// These follow docs/guide click by click. With BALANCE_PICTURES set, they retake its pictures.
const test = base.extend(withReader);
test.use({ viewport: { width: 1200, height: 720 } });

function example(source, name = source) {
  const root = join("docs/examples", source);
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(root, path)).isFile());
  return { name, files: Object.fromEntries(files.map((at) => [at, readFileSync(join(root, at))])) };
}

const pageOf = (name) => readFileSync(`docs/guide/${name}.md`, "utf8");
const region = (page, name) => page.getByRole("region", { name, exact: true });
const figureOf = (page, result) => region(page, result).getByRole("paragraph").first();
const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const click = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const pick = (scope, name, label) =>
  scope.getByRole("combobox", { name, exact: true }).selectOption({ label });
const openTable = (page, name) =>
  page.getByRole("navigation").getByRole("button", { name }).first().click();
const openDrawer = (page, name) =>
  page.getByRole("group", { name: "Drawer" }).getByRole("button", { name }).click();

async function save(page) {
  await click(page, "Save");
  await expect(page.getByText("No changes")).toBeVisible();
}

async function picture(page, name) {
  if (!process.env.BALANCE_PICTURES) return;
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2500);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

test("Open your game, and Edit in the grid", async ({ page, open }) => {
  const folder = await open(example("pirates"));
  const before = folder.text("beasts.csv");
  await setCell(page, "shark", "hp", 36);
  await picture(page, "open");
  await save(page);
  expect(folder.text("beasts.csv")).toBe(before.replace("Shark,20", "Shark,36"));
  await page.keyboard.press("ControlOrMeta+z");
  await save(page);
  expect(folder.text("beasts.csv")).toBe(before);

  await selectCells(page, ["eel", "hp"], ["serpent", "hp"]);
  await page.keyboard.type("+20%\n");
  await expect(await cellOf(page, "crab", "hp")).toHaveText(/17$/);
  await openDrawer(page, /^Changes/);
  await picture(page, "edit");
});

test("Compute and chart", async ({ page, open }) => {
  await open(example("pirates"));
  const dialog = await chooseNew(page, "Sheet…");
  await pick(dialog, "Attackers", "captains");
  await picture(page, "sheet-starter");
  await click(dialog, "Create sheet");
  const hits = await columnOf(page, "hitsToKill");
  await expect(hits).toHaveCount(15);
  await expect(hits.nth(11)).toHaveText("6");
  await click(page, "New chart");
  await field(dialog, "Title").fill("Hits by captain");
  await click(dialog, "Add chart");
  await openTable(page, "beasts");
  await setCell(page, "crab", "armor", 4);
  await picture(page, "chart");
  await openTable(page, "matchups");
  await expect(hits.nth(11)).toHaveText(/10$/);
});

test("Simulate a fight, Share and export, and Set targets and tune", async ({
  page,
  open,
  reader,
}) => {
  // Each of the tuner's evaluations works out the exact odds.
  test.slow();
  const folder = await open(example("pirates"));
  const dialog = await chooseNew(page, "Simulation…");
  await dialog.getByRole("button", { name: /^Fight/ }).click();
  await pick(dialog.getByRole("group", { name: "Foe", exact: true }), "Damage", "bite (dice)");
  await pick(dialog, "foe", "Shark");
  await dialog.getByRole("slider", { name: "foes" }).fill("3");
  await click(dialog, "Create simulation");
  await save(page);
  await setCell(page, "shark", "hp", 14);
  await expect(figureOf(page, "won")).toContainText(/^3(5\.[5-9]|6\.[0-4])/);
  await picture(page, "simulation");
  await page.keyboard.press("ControlOrMeta+z");
  await page.getByRole("checkbox", { name: "Exact odds" }).check();
  await expect(figureOf(page, "won")).toContainText("2.81076%");

  await openTable(page, "captains");
  await setCell(page, "mara", "hull", 105);
  const link = await linkFrom(page);
  await reader.goto(folder.url);
  await expectOpen(reader);
  await chooseFromFolderMenu(reader, "Open a link");
  await field(reader, "Link").fill(link);
  await reader.keyboard.press("Enter");
  await expect(bannerOf(reader)).toContainText("Reproduced exactly");
  await picture(reader, "link");
  await click(page, "Export");
  await page.getByRole("menuitem", { name: "C# for Unity" }).click();
  await picture(page, "export");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Undo/ }).click();

  await click(page, "Set a target on won");
  await field(dialog, "At least").fill("60%");
  await field(dialog, "At most").fill("70%");
  await click(dialog, "Add target");
  await openDrawer(page, /^Tune/);
  await page.getByRole("checkbox", { name: "captains · hull" }).check();
  await click(page, "Tune 1 cell");
  await expect(region(page, "Answer").locator("b")).toHaveText("105", { timeout: 120_000 });
  await expect(figureOf(page, "won")).toContainText(/^6(5\.[5-9]|6\.[0-4])/);
  await picture(page, "tune");
});

test("Simulate an economy and drops", async ({ page, open }) => {
  await open({ ...example("pirates"), address: "table=upgrades" });
  const dialog = await chooseNew(page, "Simulation…");
  await dialog.getByRole("button", { name: /^Progress over time/ }).click();
  await pick(dialog, "Each step takes", "A row at random");
  await field(dialog, "Steps to run").fill("60");
  await field(dialog, "Upkeep a step").fill("5");
  await pick(dialog, "Foes", "Get harder each step");
  await click(dialog, "Edit its lines…");
  await click(dialog, "Add result");
  const last = (part) =>
    dialog.getByRole("textbox", { name: RegExp(`^Result \\d ${part}`) }).last();
  await last("name").fill("cannon");
  await last("formula").fill("bought = 3");
  await picture(page, "simulation-editor");
  await click(dialog, "Create simulation");
  await save(page);
  await expect(figureOf(page, "cannon")).toContainText(/^8(6\.[5-9]|7(\.[0-4])?)%/);
  await setCell(page, "cannon", "cost", 1600);
  await expect(figureOf(page, "cannon")).toContainText(/^4(6\.[5-9]|7(\.[0-4])?)%/);

  for (const [pity, tries] of [
    ["0", /^500/],
    ["300", /^22(5\.[5-9]|6\.[0-4])/],
  ]) {
    await chooseNew(page, "Simulation…");
    await dialog.getByRole("button", { name: /^Drops/ }).click();
    await dialog.getByRole("textbox", { name: "Certain by try" }).fill(pity);
    await click(dialog, "Create simulation");
    await page.getByRole("checkbox", { name: "Exact odds" }).check();
    await expect(figureOf(page, "tries")).toContainText(tries);
  }
});

test("Plug in your own generator", async ({ page, open }) => {
  await open(example("typescript", "caves"));
  await page.getByRole("tab", { name: "caves" }).click();
  await setCell(page, "grotto", "pools", 10);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("markers changed");
  await page.getByRole("button", { name: "Changes", exact: true }).click();
  await picture(page, "caves");
  await click(page, "Find a seed");
  await page.getByRole("textbox", { name: /where/i }).fill("pathLength > 120");
  await page.keyboard.press("Enter");
  await expect(region(page, "Seeds").getByRole("listitem").first()).toBeVisible();

  const block = (language) =>
    pageOf("own-generator").split(`\`\`\`${language}\n`)[1].split("```")[0];
  const { files } = example("pirates");
  await open({
    files: { ...files, "reef.js": block("javascript"), "workbench.json": block("json") },
  });
  await page.getByRole("tab", { name: "reef" }).click();
  await expect(page.getByRole("img", { name: /^A map of 20 by 12/ })).toBeVisible();
  await expect(page.getByRole("slider", { name: "rocks" })).toBeVisible();
});
