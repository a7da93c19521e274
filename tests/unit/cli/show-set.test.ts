import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";

const COMMAND = resolve("dist/node/balance.js");
const root = fs.mkdtempSync(join(tmpdir(), "balance-show-"));
afterAll(() => fs.rmSync(root, { recursive: true }));

/** Writes the files into a folder of their own, and runs the built command there. */
function folderOf(files) {
  const cwd = fs.mkdtempSync(join(root, "case-"));
  for (const [path, content] of Object.entries(files)) fs.writeFileSync(join(cwd, path), content);
  return {
    run: (line) =>
      spawnSync(process.execPath, [COMMAND, ...line.split(" ")], { cwd, encoding: "utf8" }),
    read: (path) => fs.readFileSync(join(cwd, path), "latin1"),
    path: (path) => join(cwd, path),
  };
}

const FOES = "id,hp,hp,seed,boss\r\nimp,12,,9007199254740993,true\r\nogre,lots,2.5,1\r\n";

describe("show", () => {
  test("a file as JSON, with a warning for a cell that does not fit", () => {
    const { stdout, stderr, status } = folderOf({ "foes.csv": FOES }).run("show foes.csv --json");
    expect(JSON.parse(stdout)).toEqual({
      columns: [
        { name: "id", type: "text" },
        { name: "hp", type: "integer" },
        { name: "hp_2", type: "number" },
        { name: "seed", type: "integer" },
        { name: "boss", type: "boolean" },
      ],
      rows: [
        ["imp", 12, null, "9007199254740993", true],
        ["ogre", "lots", 2.5, 1, null],
      ],
    });
    expect([status, stderr]).toEqual([0, expect.stringContaining('row 2, column hp: "lots"')]);
  });

  test("a file as text, with the row numbers that set takes", () => {
    const { stdout } = folderOf({ "a.csv": 'id,hp\nimp,5\n"o\ngre",120\n' }).run("show a.csv");
    expect(stdout).toBe("   id       hp\n1  imp       5\n2  o\\ngre  120\n");
  });

  test("one of a file's several tables", () => {
    const { run } = folderOf({ "a.json": '{"foes": [{"hp": 1}], "items": [{"cost": 2}]}' });
    expect(run("show a.json")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--table: foes, items"),
    });
    expect(JSON.parse(run("show a.json --table ITEMS --json").stdout).rows).toEqual([[2]]);
  });

  test("a folder's sheet", () => {
    const sheets = { doubled: { for: { foe: "foes" }, columns: { twice: "foe.hp * 2" } } };
    const { run } = folderOf({
      "foes.csv": "id,hp\nimp,6\n",
      "workbench.json": JSON.stringify({ version: 1, sheets }),
    });
    expect(JSON.parse(run("show . doubled --json").stdout).rows).toEqual([["imp", 12]]);
    expect(run("show . nothing")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("foes, doubled"),
    });
  });
});

test("showing a sheet warns of warnings about the tables that it runs over", () => {
  const sheets = { pairs: { for: { foe: "foes" }, columns: { twice: "foe.hp * 2" } } };
  const { run } = folderOf({
    "foes.csv": "id,hp\nimp,6\nTotal,6\n",
    "workbench.json": JSON.stringify({ version: 1, sheets }),
  });
  expect(run("show . pairs").stderr).toContain("line 3 looks like a row of totals");
});

describe("set", () => {
  test("changes one cell, and setting it back restores the file", () => {
    const { run, read } = folderOf({ "foes.csv": FOES });
    expect(run("set foes.csv --row 1 --column HP --value -7").status).toBe(0);
    expect(read("foes.csv")).toBe(FOES.replace("12,", "-7,"));
    run("set foes.csv --row 1 --column hp --value 12");
    expect(read("foes.csv")).toBe(FOES);
  });

  test("writes a legacy encoding only when it is named", () => {
    const { run, read } = folderOf({ "a.csv": Buffer.from("id;hp\nl\xe9zard;3\n", "latin1") });
    const line = "set a.csv --row 1 --column hp --value 4";
    expect(run(line)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("line 2: the file is not UTF-8"),
    });
    expect(read("a.csv")).toBe("id;hp\nl\xe9zard;3\n");
    run(`${line} --encoding windows-1252`);
    expect(read("a.csv")).toBe("id;hp\nl\xe9zard;4\n");
  });

  test("reads a file as the workbench.json beside it says", () => {
    const tables = { foes: { file: "a.csv", columns: { speed: { type: "number" } } } };
    const { run, read } = folderOf({
      "a.csv": "id;speed\nimp;1,2\n",
      "workbench.json": JSON.stringify({ version: 1, tables }),
    });
    run("set a.csv --row 1 --column speed --value 1.4");
    expect(read("a.csv")).toBe("id;speed\nimp;1,4\n");
  });

  test("refuses a word where a number is declared, and only warns where it is inferred", () => {
    const tables = { a: { file: "a.csv", columns: { hp: { type: "number" } } } };
    const plain = "id,hp\nimp,1\nbat,2\nrat,3\n";
    const files = { "a.csv": plain, "b.csv": "id,hp\nstring,int\nimp,1\n", "c.csv": plain };
    const { run, read } = folderOf({
      ...files,
      "workbench.json": JSON.stringify({ version: 1, tables }),
    });
    const results = Object.keys(files).map((file) => {
      const { status, stderr } = run(`set ${file} --row 1 --column hp --value lots`);
      return [status, stderr.includes('"lots" is not'), read(file) === files[file]];
    });
    expect(results).toEqual([
      [2, true, true],
      [2, true, true],
      [0, true, false],
    ]);
  });

  test.each([
    ["foes.csv --row 3 --column hp", "Its rows are 1 to 2"],
    ["foes.csv --row 1 --column bos", "Did you mean boss?"],
    ["gone.csv --row 1 --column hp", "gone.csv: there is no such file"],
    ["locked.csv --row 1 --column hp", "not saved, because it is read-only"],
  ])("refuses %s", (line, cause) => {
    const { run, read, path } = folderOf({ "foes.csv": FOES, "locked.csv": FOES });
    fs.chmodSync(path("locked.csv"), 0o444);
    expect(run(`set ${line} --value 1`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
    expect([read("foes.csv"), read("locked.csv")]).toEqual([FOES, FOES]);
  });
});

test("a CastleDB enum takes only its own values", () => {
  const columns = [{ name: "kind", typeStr: "5:small,big" }];
  const text = JSON.stringify({ sheets: [{ name: "foes", columns, lines: [{ kind: 3 }] }] });
  const { run, read } = folderOf({ "a.cdb": text });
  expect(run("show a.cdb").stderr).toContain("3 is above the maximum of 1");
  expect([run("set a.cdb --row 1 --column kind --value 7").status, read("a.cdb")]).toEqual([
    2,
    text,
  ]);
});

test("set takes a file whose name looks like a pattern", () => {
  const { run, read } = folderOf({ "a{1}.csv": "id,hp\nimp,1\n" });
  run("set a{1}.csv --row 1 --column hp --value 2");
  expect(read("a{1}.csv")).toBe("id,hp\nimp,2\n");
});

test("set keeps the listed exports in step", () => {
  const exports = [{ format: "lua", out: "lua", tables: ["foes"] }];
  const { run, read } = folderOf({
    "foes.csv": "id,hp\nimp,12\n",
    "workbench.json": JSON.stringify({ version: 1, exports }),
  });
  expect(run("set foes.csv --row 1 --column hp --value 77").stderr).toContain("lua/foes.lua");
  expect(read("lua/foes.lua")).toContain("77");
});

test("show gives a file's one list, and says what else it holds", () => {
  const level = { name: "Cave", size: 32, enemies: [{ id: "imp" }, { id: "bat" }] };
  const { stdout, stderr } = folderOf({ "a.json": JSON.stringify(level) }).run(
    "show a.json --json",
  );
  expect(JSON.parse(stdout).rows).toEqual([["imp"], ["bat"]]);
  expect(stderr).toContain("also holds settings");
});

test("set enters a value that is out of its column's bounds, and says so", () => {
  const tables = { foes: { file: "foes.csv", columns: { hp: { min: 1 } } } };
  const { run, read } = folderOf({
    "foes.csv": "id,hp\nimp,12\n",
    "workbench.json": JSON.stringify({ version: 1, tables }),
  });
  const { stderr } = run("set foes.csv --row 1 --column hp --value -4");
  expect(stderr).toBe("warning: foes.csv, row 1, column hp: -4 is below the minimum of 1.\n");
  expect(read("foes.csv")).toBe("id,hp\nimp,-4\n");
});

test("a file is read as declared when its table is found by name, or by a pattern", () => {
  const tables = {
    grid: { headerLine: 0 },
    foes: { file: "foe-*.json", columns: { hp: { min: 1 } } },
  };
  const { run, read } = folderOf({
    "grid.csv": "a,b\n1,2\n",
    "foe-bat.json": '{ "hp": 1 }',
    "foe-imp.json": '{ "hp": 2 }',
    "workbench.json": JSON.stringify({ version: 1, tables }),
  });
  expect(JSON.parse(run("show grid.csv --json").stdout).rows).toHaveLength(2);
  expect(run("set foe-imp.json --row 1 --column hp --value 0").stderr).toContain("minimum of 1");
  expect(read("foe-imp.json")).toBe('{ "hp": 0 }');
});

test.each(['{ "tables": {', '{ "tables": { "foes": { "headerLin": 0 } } }'])(
  "set does not guess which row was meant under %s",
  (config) => {
    const { run, read } = folderOf({ "foes.csv": FOES, "workbench.json": config });
    const { status, stderr } = run("set foes.csv --row 1 --column hp --value 1");
    expect([status, read("foes.csv")]).toEqual([2, FOES]);
    expect(stderr).toMatch(/^workbench\.json, .*\nfoes\.csv: it is unchanged/);
  },
);
