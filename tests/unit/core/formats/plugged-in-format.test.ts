import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { NodeFolder } from "../../../../src/cli/disk/node-folder.ts";
import { checkProject } from "../../../../src/core/analysis/check/check.ts";
import { tune } from "../../../../src/core/analysis/tuning/tune.ts";
import { addColumn } from "../../../../src/core/project/gestures/columns.ts";
import { renameColumn } from "../../../../src/core/project/gestures/rename.ts";
import { duplicateRows, removeRows } from "../../support/rows.ts";
import { resolve } from "../../../../src/core/project/state/project.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { Runtime } from "../../../../src/core/runtime/runtime.ts";
import { saveProject } from "../../../../src/library/index.ts";
import { coinModel } from "../../support/coin-model.ts";
import { columnOf, projectOf, textOf } from "../../support/projects.ts";
import { sectionsFormat } from "../../support/sections-format.ts";
import { edited, receive, send } from "../share/story.ts";

const COINS = `; The mint's coins
[fair]
chance = 0.5
; in grams
weight=3

[bent]
chance   = 0.8
weight = 4
`;
const CONFIG = {
  sheets: { odds: { for: { coin: "coins" }, columns: { twice: "coin.chance ^ 2" } } },
  studies: { tosses: { run: "toss", for: { coin: "coins" }, seeds: 400 } },
  targets: [
    { name: "Even", of: "tosses", by: ["coin"], value: "AVERAGE(heads)", min: 4.5, max: 5.5 },
  ],
};

const open = (files = { "coins.sec": COINS }, config = CONFIG, format = sectionsFormat) =>
  projectOf(files, config, { games: [], models: [coinModel], formats: [format] });
const names = (project) => project.directory.map(({ name }) => name);

async function savedAfter(gesture) {
  const { project, folder } = await open(undefined, {});
  const { problems } = await saveProject(project.apply(gesture(project)), folder);
  expect(problems).toEqual([]);
  return textOf(folder, "coins.sec");
}

test("its files are tables for sheets and studies, and no other format's are", async () => {
  const { project } = await open({ "coins.sec": COINS, "foes.csv": "id,hp\nrat,1\n" });
  expect(names(project)).toEqual(["coins", "odds", "tosses"]);
  expect(columnOf(project, "coins", "id")).toEqual(["fair", "bent"]);
  expect(columnOf(project, "odds", "twice")[0]).toBe(0.25);
  const heads = await resolve(project, () => columnOf(project, "tosses", "heads"));
  expect(heads.slice(400).reduce((sum, count) => sum + count) / 400).toBeCloseTo(8, 0);
});

test("a missed target is tuned, and saving changes only the tuned value", async () => {
  const { project, folder } = await open();
  expect((await checkProject(project)).passed).toBe(false);
  const cells = [{ table: "coins", row: 1, column: "chance" }];
  const tuned = mergeEdits(project, (await tune(project, { targets: [0], cells })).edits).project;
  expect((await checkProject(tuned)).passed).toBe(true);
  await saveProject(tuned, folder);
  const chance = columnOf(tuned, "coins", "chance")[1];
  expect(textOf(folder, "coins.sec")).toBe(COINS.replace("0.8", String(chance)));
});

test("a link carries an edit of it, and notices other data", async () => {
  const link = await send(edited(await open(), ["coins", 1, "chance", 0.6]), "view=survey");
  expect(await receive(link, await open())).toMatchObject({ status: "exact" });
  expect(await receive({ ...link, edits: [] }, await open())).toMatchObject({
    detail: "Your data differs in coins.",
  });
});

test("rows and columns are added, renamed and removed in the file's own text", async () => {
  expect(await savedAfter((project) => renameColumn(project, "coins", "chance", "odds"))).toBe(
    COINS.replaceAll("chance", "odds"),
  );
  expect(await savedAfter((project) => removeRows(project, "coins", [0]))).toBe(
    COINS.replace(/\[fair\][^[]*/, ""),
  );
  expect(await savedAfter((project) => addColumn(project, "coins", "year"))).toBe(
    COINS.replace("weight=3\n", "weight=3\nyear = \n"),
  );
  const copied = await savedAfter((project) => duplicateRows(project, "coins", [1]));
  expect(copied.slice(COINS.length)).toMatch(/^\[bent.+\]\nchance {3}= 0.8\nweight = 4\n$/);
});

test("a value that the format would read back as another is not saved", async () => {
  const { project, folder } = edited(await open(), ["coins", 0, "weight", "3\nchance = 1"]);
  const { problems } = await saveProject(project, folder);
  expect(problems[0].message).toMatch(/^not saved, because the file would read back with/);
  expect(textOf(folder, "coins.sec")).toBe(COINS);
});

test("a glob makes a row of each of its files", async () => {
  const files = { "mint/fair.sec": "chance = 0.5\n", "mint/bent.sec": "chance=0.8\n" };
  const opened = await open(files, { tables: { coins: { file: "mint/*.sec" } } });
  const { project, folder } = edited(opened, ["coins", 0, "chance", 0.7]);
  await saveProject(project, folder);
  expect(textOf(folder, "mint/bent.sec")).toBe("chance=0.7\n");
});

test("a folder on disk lists and saves its files", async () => {
  const directory = mkdtempSync(join(tmpdir(), "sections-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, "coins.sec"), COINS);
  const folder = new NodeFolder(directory);
  const project = await new Runtime({ folder, formats: [sectionsFormat] }).open();
  await saveProject(edited({ project }, ["coins", 1, "weight", 9]).project, folder);
  expect(readFileSync(join(directory, "coins.sec"), "utf8")).toBe(COINS.replace("= 4", "= 9"));
});

test("its parser is loaded only for a folder that has such a file", async () => {
  const lazy = { ...sectionsFormat, parser: vi.fn(async () => sectionsFormat.parser) };
  await open({}, {}, lazy);
  expect(lazy.parser).not.toHaveBeenCalled();
  const { project } = await open(undefined, {}, lazy);
  expect(columnOf(project, "coins", "weight")).toEqual([3, 4]);

  // A worker is handed its files, and never lists them.
  const handed = (await open({}, {}, lazy)).project.withFiles(project.files.values());
  expect(await resolve(handed, names)).toEqual(["coins"]);
});

test("a binary file is unpacked to be read, and packed again when saved", async () => {
  const archive = {
    unpack: ({ bytes }) => strFromU8(gunzipSync(bytes)),
    pack: (_, text) => gzipSync(strToU8(text)),
  };
  const packed = { ...sectionsFormat, parser: { ...sectionsFormat.parser, archive } };
  const opened = await open({ "coins.sec": gzipSync(strToU8(COINS)) }, {}, packed);
  const { project, folder } = edited(opened, ["coins", 1, "weight", 9]);
  await saveProject(project, folder);
  expect(strFromU8(gunzipSync(folder.files.get("coins.sec")))).toBe(COINS.replace("= 4", "= 9"));
});

test("`format` overrules an extension, but never opens a script", async () => {
  const files = {
    "foes.csv": '[{"hp": 7}]',
    "loot.dat": "id,gold\ngem,5\n",
    "go.sh": "a,b\n1,2\n",
  };
  const tables = {
    foes: { format: "json" },
    loot: { file: "loot.dat", format: "delimited" },
    script: { file: "go.sh", format: "delimited" },
    typo: { file: "typo.txt", format: "yml" },
  };
  const { project } = await projectOf({ ...files, "typo.txt": "" }, { tables });
  expect([columnOf(project, "foes", "hp"), columnOf(project, "loot", "gold")]).toEqual([[7], [5]]);
  expect(() => project.table("script")).toThrow("there is no such table file");
  expect(() => project.table("typo")).toThrow('"yml" is not a format');
});
