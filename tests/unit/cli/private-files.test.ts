import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { expect, test } from "vitest";
import { NodeFolder } from "../../../src/cli/disk/node-folder.ts";
import { MemoryFolder } from "../../../src/library/index.ts";
import { workplace } from "../support/workplace.ts";

const TABLE = "id,hp\nrat,5\n";
const GAME = {
  "game/enemies.csv": TABLE,
  "game/loot.csv": TABLE,
  "game/notes.csv": TABLE,
  "game/steam_keys.csv": "key,owner\nAAAA-BBBB,press\n",
  "game/secrets/account.json": { private_key: "made up", port: 1 },
  "game/.gitignore": "secrets/\n*_keys.csv\nenemies.csv\n",
};
const CONFIG = { tables: { enemies: { columns: { worth: { formula: "SUM(loot.hp)" } } } } };

function zipped(directory) {
  const name = fs.readdirSync(directory).find((each) => each.endsWith(".zip"));
  const paths = Object.keys(unzipSync(fs.readFileSync(`${directory}/${name}`)));
  return paths.map((path) => path.replace("tables/", ""));
}

test("a site holds only the tables that workbench.json declares or uses", () => {
  const { at, balance } = workplace({ ...GAME, "game/workbench.json": CONFIG });
  expect(balance("publish", "game").stderr).toMatch(/Left out.*steam_keys/s);
  expect(zipped(at("site"))).toEqual(["enemies.csv", "loot.csv", "workbench.json"]);
});

test("with no workbench.json, publish lists the tables and stops until some are named", () => {
  const { at, balance } = workplace(GAME);
  const { status, stderr } = balance("publish", "game");
  expect([status, fs.existsSync(at("site"))]).toEqual([2, false]);
  expect(stderr).toContain("steam_keys (steam_keys.csv)");
  balance("publish", "game", "--table", "notes", "--table", "loot.csv");
  expect(zipped(at("site"))).toEqual(["loot.csv", "notes.csv"]);
});

test("a zip leaves out what git ignores, unless it is declared", () => {
  const { at, balance } = workplace({ ...GAME, "game/workbench.json": CONFIG });
  const { stderr } = balance("export", "game", "--format", "zip", "--out", "out");
  expect(zipped(at("out"))).toEqual(["enemies.csv", "loot.csv", "notes.csv", "workbench.json"]);
  expect(stderr).toContain("secrets/account.json, steam_keys.csv");
});

test("a copy of a folder ignores the files that git does", async () => {
  const rules = {
    ".gitignore":
      "# a.csv\r\n/top.csv\r\n*.json\r\n!kept.json\nout/\nx/**\n!x/b.csv\nold (1).csv \n",
    "deep/.gitignore": "[Tt]emp*\n!c.json\ner/a.csv\n",
  };
  const names = ["a.csv", "b.csv", "top.csv", "c.json", "kept.json", "Temp.csv", "old (1).csv"];
  const directories = ["", "deep/", "deep/er/", "out/", "deep/out/", "x/"];
  const paths = directories.flatMap((directory) => names.map((name) => directory + name));
  const files = { ...rules, ...Object.fromEntries(paths.map((path) => [path, TABLE])) };
  const { cwd } = workplace(files);
  execFileSync("git", ["init", "--quiet"], { cwd });
  const byGit = await new NodeFolder(cwd).ignored(paths);
  expect(byGit).toContain("deep/er/a.csv");
  expect(await new MemoryFolder(files).ignored(paths)).toEqual(byGit);
});
