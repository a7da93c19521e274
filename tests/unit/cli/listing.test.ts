import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { expect, test } from "vitest";
import { NodeFolder } from "../../../src/cli/disk/node-folder.ts";
import { MemoryFolder } from "../../../src/library/index.ts";
import { COMMAND } from "../support/command.ts";
import { workplace } from "../support/workplace.ts";

const FOES = "id,hp\nrat,5\n";
const NOBODY = 65_534;

test.each([
  [["Rooms/Library/a.csv", "Saved/a.csv", "obj/a.csv", "Temp/a.csv"], []],
  [["u/Assets/Library/a.csv"], ["u/Library/a.csv", "u/ProjectSettings/a.txt", "u/obj/a.json"]],
  [["Content/Saved/a.csv"], ["Game.uproject", "Saved/a.csv", "Intermediate/a.json"]],
  [["art/obj/a.csv"], ["Game.csproj", "obj/a.json", "web/node_modules/a.json"]],
  [
    ["Saved/kept.csv", "Binaries/foes/a.json", ".data/a.csv"],
    ["Game.uproject", "Saved/a.csv", "Binaries/a.json", ".data/b.csv", ".git/a.json"],
  ],
])("a folder lists %j, and not %j", async (listed, skipped) => {
  const declared = ["Saved/kept.csv", "Binaries/foes/*.json", ".data/a.csv", ".git/a.json", "**/*"];
  const tables = Object.fromEntries(declared.map((file, index) => [`t${index}`, { file }]));
  const files = Object.fromEntries([...listed, ...skipped].map((path) => [path, FOES]));
  files["workbench.json"] = JSON.stringify({ tables });
  for (const folder of [new NodeFolder(workplace(files).cwd), new MemoryFolder(files)]) {
    const paths = (await folder.list()).map(({ path }) => path);
    expect(new Set(paths)).toEqual(new Set([...listed, "workbench.json"]));
    for (const path of listed) expect(await folder.read(path)).toHaveLength(FOES.length);
  }
});

test("`check` fails on a broken table in a directory that only has an engine's name", () => {
  const { balance } = workplace({ "a.csv": FOES, "Rooms/Library/books.csv": 'id,hp\n"a,1\n' });
  const { status, stderr } = balance("check");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Rooms/Library/books.csv")]);
});

function globbed() {
  const targets = [{ name: "weak", of: "foes", value: "MAX(hp)", max: 10 }];
  return workplace({
    "foes/rat.json": { hp: 5 },
    "foes/bosses/ogre.json": { hp: 500 },
    "workbench.json": { tables: { foes: { file: "foes/**/*.json" } }, targets },
  });
}

test.each([0o000, 0o444])("a target over a directory of mode %i cannot be judged", (mode) => {
  const { cwd, at } = globbed();
  fs.chmodSync(cwd, 0o755);
  fs.chmodSync(at("foes/bosses"), mode);
  // Root may read anything.
  const uid = process.getuid() === 0 ? NOBODY : undefined;
  const check = spawnSync(process.execPath, [COMMAND, "check"], { cwd, uid, encoding: "utf8" });
  fs.chmodSync(at("foes/bosses"), 0o755);
  expect(check.stderr).toMatch(/foes\/bosses\/.*you have no permission/);
  expect([check.status, check.stdout]).toEqual([1, expect.stringMatching(/weak: can.t be judged/)]);
});

test.each(["foes/bosses", "foes/bosses/ogre.json"])(
  "a target cannot be judged while its %s is a link out of the folder",
  (path) => {
    const { at, balance } = globbed();
    fs.rmSync(at(path), { recursive: true });
    fs.symlinkSync(globbed().at(path), at(path));
    expect(balance("check").stdout).toMatch(/weak: can.t be judged/);
  },
);
