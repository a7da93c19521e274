import { execFile, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { NodeFolder } from "../../../src/cli/disk/node-folder.ts";
import { cellEdit, openProject, problemsOf, saveProject } from "../../../src/library/index.ts";
import { COMMAND } from "../support/command.ts";
import { workplace } from "../support/workplace.ts";

const [OLD, NEW, THEIRS] = ["id,hp\nrat,5\n", "id,hp\nrat,6\n", "id,hp\nrat,9\n"];
const TWO_FILES = { "a.csv": OLD, "deep/b.csv": OLD };

async function save(cwd, cells) {
  const folder = new NodeFolder(cwd);
  const project = await openProject(folder);
  const edits = cells.map(([table, column, value]) =>
    cellEdit(project, { table, row: 0, column }, value),
  );
  return saveProject(project.apply(edits), folder);
}

/** Saves both files in another process, which runs `action` once it has `call`ed on a `path`. */
function saveWithInterruption(cwd, call, path, action) {
  const built = (name) => JSON.stringify(COMMAND.replace("balance.js", name));
  const script = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const real = fs.${call};
    fs.${call} = (...given) => {
      real(...given);
      if (given.some((each) => ${path}.test(each))) { fs.${call} = real; ${action}; }
    };
    syncBuiltinESMExports();
    const { cellEdit, openProject, saveProject } = await import(${built("index.js")});
    const folder = new (await import(${built("node.js")})).NodeFolder(".");
    const project = await openProject(folder);
    const edits = ["a", "b"].map((table) => cellEdit(project, { table, row: 0, column: "hp" }, 6));
    console.log((await saveProject(project.apply(edits), folder)).problems[0]?.message);`;
  const words = ["--input-type=module", "--eval", script];
  return spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
}

const CRASH = 'process.kill(process.pid, "SIGKILL")';

test("commands that set cells of one file at once all succeed, and all are in it", async () => {
  const rows = Array.from({ length: 8 }, (_, row) => row + 1);
  const table = (hp) => `id,hp\n${rows.map((row) => `foe${row},${hp}\n`).join("")}`;
  const { cwd, texts } = workplace({ "a.csv": table(1) });
  const set = (row) => [COMMAND, ...`set a.csv --row ${row} --column hp --value 2`.split(" ")];
  await Promise.all(rows.map((row) => promisify(execFile)(process.execPath, set(row), { cwd })));
  expect(texts()).toEqual({ "a.csv": table(2) });
});

test.each([
  ["while the temporary files exist", "writeFileSync", /deep.*\.tmp$/],
  ["after the first file has been replaced", "renameSync", /a\.csv$/],
])("another program's write %s is kept, and nothing is saved", (_, call, path) => {
  const { cwd, texts } = workplace(TWO_FILES);
  const write = `fs.writeFileSync("deep/b.csv", ${JSON.stringify(THEIRS)})`;
  expect(saveWithInterruption(cwd, call, path, write).stdout).toContain("it changed on disk");
  expect(texts()).toEqual({ "a.csv": OLD, "deep/b.csv": THEIRS });
});

test.each([
  ["before any file was replaced", "writeFileSync", /deep.*\.tmp$/, OLD],
  ["between two files", "renameSync", /a\.csv$/, NEW],
])("the next start clears up after a crash %s", async (_, call, path, outcome) => {
  const { cwd, texts } = workplace(TWO_FILES);
  expect(saveWithInterruption(cwd, call, path, CRASH).signal).toBe("SIGKILL");
  await openProject(new NodeFolder(cwd));
  expect(texts()).toEqual({ "a.csv": outcome, "deep/b.csv": outcome });
});

test("an interrupted save does not overwrite a later change, and is a problem", async () => {
  const { cwd, at, texts } = workplace(TWO_FILES);
  saveWithInterruption(cwd, "renameSync", /a\.csv$/, CRASH);
  fs.writeFileSync(at("deep/b.csv"), THEIRS);
  const [problem] = problemsOf(await openProject(new NodeFolder(cwd)));
  expect(problem.message).toContain("a save was interrupted, and deep/b.csv cannot be written");
  expect(texts()["deep/b.csv"]).toBe(THEIRS);
});

test("one read-only file keeps the others from being written, until a retry", async () => {
  const { cwd, at, texts } = workplace(TWO_FILES);
  const cells = ["a", "b"].map((table) => [table, "hp", 6]);
  fs.chmodSync(at("deep/b.csv"), 0o444);
  expect((await save(cwd, cells)).problems).toEqual([
    { place: { file: "deep/b.csv" }, message: "not saved, because it is read-only." },
  ]);
  expect(texts()).toEqual(TWO_FILES);
  fs.chmodSync(at("deep/b.csv"), 0o644);
  await save(cwd, cells);
  expect(texts()).toEqual({ "a.csv": NEW, "deep/b.csv": NEW });
});

test("renaming a row whose file is read-only leaves one file, before and after a retry", async () => {
  const config = { tables: { foes: { file: "foes/*.json" } } };
  const { cwd, at } = workplace({ "foes/bat.json": { hp: 1 }, "workbench.json": config });
  for (const [mode, name] of [
    [0o444, "bat.json"],
    [0o644, "moth.json"],
  ]) {
    fs.chmodSync(at("foes/bat.json"), mode);
    await save(cwd, [["foes", "file", "moth"]]);
    expect(fs.readdirSync(at("foes"))).toEqual([name]);
  }
});
