import { parse } from "jsonc-parser";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { bannerOf, linkFrom, quietSample } from "./links/story.ts";
import { expect, test } from "./support/fixtures.ts";
import { setCell } from "./support/grid.ts";

const FOES = { "foes.csv": "id,hp\nimp,10\nogre,40\n" };

async function choose(page, item) {
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function downloadBy(page, button) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: button, exact: true }).click();
  const file = await downloading;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("a workbook holds unsaved edits, and a study is run for its report", async ({
  page,
  open,
}) => {
  const studies = { sizes: { run: "floor", seeds: 3 } };
  const folder = await open({ address: "table=enemies" });
  await setCell(page, "hound", "attack", 4321);
  await choose(page, "Excel workbook");
  const workbook = await downloadBy(page, "Download");
  expect(workbook.name).toBe("balance.xlsx");
  expect(
    Object.values(unzipSync(workbook.bytes)).map((part) => strFromU8(part).includes("<v>4321</v>")),
  ).toContain(true);

  const config = parse(folder.text("workbench.json"));
  folder.write("workbench.json", JSON.stringify({ ...config, studies, charts: [], targets: [] }));
  await choose(page, "CSV reports");
  for (const kind of ["Tables", "Sheets"])
    await page
      .getByRole("dialog")
      .getByRole("group", { name: kind })
      .getByRole("button", { name: "None" })
      .click();
  await page.getByRole("checkbox", { name: "sizes", exact: true }).check();
  const report = await downloadBy(page, "Download");
  expect(report.name).toBe("sizes.csv");
  expect(report.bytes.toString().trim().split("\n")).toHaveLength(4);
});

test("a listed export follows each save, and never replaces the game's code", async ({
  page,
  open,
}) => {
  const folder = await open({ files: FOES });
  await choose(page, "Lua modules");
  await page.getByRole("button", { name: "Keep this export there" }).click();
  await page.getByRole("radio", { name: "CSV" }).click();
  await page.getByRole("button", { name: "Keep this export there" }).click();
  await page.getByRole("button", { name: "Done" }).click();
  await setCell(page, "imp", "hp", 11);
  await page.keyboard.press("Control+s");
  await expect(page.getByText("Updated 2 exported files.")).toBeVisible();
  expect(folder.text("generated/lua/foes.lua")).toContain("hp = 11");

  folder.write("generated/lua/foes.lua", "return 'mine'");
  await setCell(page, "imp", "hp", 12);
  await page.keyboard.press("Control+s");
  await expect(page.getByText(/foes.lua: an export belongs here/)).toBeVisible();
  expect(folder.text("generated/lua/foes.lua")).toBe("return 'mine'");
  expect(folder.text("generated/csv/foes.csv")).toBe("id,hp\nimp,12\nogre,40\n");
  await choose(page, "JSON reports");
  await expect(page.getByRole("dialog").getByRole("checkbox")).toHaveCount(1);
});

test("edits to rows that share a key reach the worker that makes the export", async ({
  page,
  open,
}) => {
  const tables = { foes: { key: "id" } };
  const files = {
    "foes.csv": "id,hp\nimp,10\nimp,10\nimp,30\n",
    "workbench.json": JSON.stringify({ version: 1, tables }),
  };
  await open({ files });
  await setCell(page, 2, "hp", 20);
  await choose(page, "CSV reports");
  expect((await downloadBy(page, "Download")).bytes.toString()).toBe(
    "id,hp\nimp,10\nimp,20\nimp,30\n",
  );
});

test("a long export shows how far it is, and stopping it frees the dialog", async ({
  page,
  open,
}) => {
  const studies = { vast: { run: "playtest", seeds: 100_000 } };
  await open(quietSample({}, { studies, charts: [] }));
  await choose(page, "CSV reports");
  const dialog = page.getByRole("dialog");
  const vast = dialog.getByRole("checkbox", { name: "vast" });
  await vast.check();
  await dialog.getByRole("button", { name: "Download" }).click();
  await expect(dialog.getByRole("progressbar", { name: "Preparing vast…" })).toBeVisible();
  await dialog.getByRole("button", { name: "Stop" }).click();
  await vast.uncheck();
  expect(Object.keys(unzipSync((await downloadBy(page, "Download")).bytes))).not.toContain(
    "vast.csv",
  );
});

test("what stops an export is shown in its dialog", async ({ page, open }) => {
  const tables = { foes: { columns: { ratio: { formula: "1 / (hp - 10)" } } } };
  await open({ files: { ...FOES, "workbench.json": JSON.stringify({ version: 1, tables }) } });
  await choose(page, "C# for Unity");
  await page.getByRole("button", { name: "Download", exact: true }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "foes.csv, row 1 (imp), column ratio: it divides by zero.",
  );
});

test("the floor and the city on screen download as data and as pictures", async ({
  page,
  open,
}) => {
  await open({ address: "view=floor&seed=7&depth=2&areas=3" });
  await choose(page, "This floor");
  const json = JSON.parse((await downloadBy(page, "JSON")).bytes.toString());
  expect(json).toMatchObject({ seed: "7", inputs: { depth: 2 } });
  const tiled = unzipSync((await downloadBy(page, "Tiled map")).bytes);
  expect(Object.keys(tiled)).toEqual(["floor-7.tmj", "floor-tiles.png"]);
  const picture = await downloadBy(page, "PNG");
  expect(picture.bytes.readUInt32BE(16)).toBe(json.floor.width * 32);
  // A picture of one colour would compress to a fraction of this.
  expect(picture.bytes.length).toBeGreaterThan(100_000);

  await page.keyboard.press("Escape");
  await choose(page, "This city");
  expect(JSON.parse((await downloadBy(page, "JSON")).bytes.toString()).city.areas).toHaveLength(3);
  const map = await downloadBy(page, "PNG");
  expect([map.name, map.bytes.length > 150_000]).toEqual(["city-7.png", true]);
});

test("downloaded enums keep their numbers when a row is inserted", async ({ page, open }) => {
  const folder = await open({ files: FOES });
  const numbers = async () => {
    await choose(page, "C# for Unity");
    return (await downloadBy(page, "Download")).bytes.toString().match(/\w+ = \d+(?=,)/g);
  };
  expect(await numbers()).toEqual(["Imp = 0", "Ogre = 1"]);
  await expect(page.getByRole("dialog")).toBeHidden();
  folder.write("foes.csv", "id,hp\nbat,1\nimp,10\nogre,40\n");
  await expect(page.getByRole("gridcell", { name: "bat" })).toBeVisible();
  expect(await numbers()).toEqual(["Bat = 2", "Imp = 0", "Ogre = 1"]);
});

test("a save says that exports are stale while workbench.json is broken", async ({
  page,
  open,
}) => {
  const config = '{ "version": 1 "exports": [{ "format": "lua", "out": "out" }] }';
  await open({ files: { ...FOES, "workbench.json": config } });
  await setCell(page, "imp", "hp", 11);
  await page.keyboard.press("Control+s");
  await expect(page.getByText(/exports are out of date.*workbench\.json/)).toBeVisible();
});

test("with a link open, the floor's export says whose edits it holds", async ({ page, open }) => {
  await open({ ...quietSample(), address: "table=enemies&view=floor" });
  await setCell(page, "hound", "attack", 4321);
  const link = await linkFrom(page);
  await setCell(page, "hound", "attack", 5);
  await page.goto(link);
  await expect(bannerOf(page)).toBeVisible();
  await choose(page, "This floor");
  await expect(page.getByRole("dialog")).toContainText("“A link’s edits” in place of your own");
});
