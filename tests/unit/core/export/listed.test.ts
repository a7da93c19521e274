import { expect, test } from "vitest";
import { staleFiles, writeGenerated } from "../../../../src/core/export/generation.ts";
import { listedExports } from "../../../../src/core/export/listed.ts";
import { describeProblem, openProject } from "../../../../src/library/index.ts";
import { projectOf, textOf } from "../../support/projects.ts";

const TABLES = { "data/foes.csv": "id,hp\nimp,10\n", "data/items.csv": "id,cost\naxe,3\n" };
const LUA = { format: "lua", out: "game/rules" };
const CSV = { format: "csv", out: ".\\reports\\" };

async function setUp(exports, files = {}) {
  const { folder } = await projectOf({ ...TABLES, ...files }, { exports });
  const run = async (step) => {
    const project = await openProject(folder);
    return step(project, folder, listedExports(project));
  };
  const words = (problems) => problems.map((problem) => describeProblem(problem));
  return {
    folder,
    put: (path, text) => folder.files.set(path, new TextEncoder().encode(text)),
    stale: async () => words(await run(staleFiles)),
    rewrite: async () => {
      const { changed, problems } = await run(writeGenerated);
      return { changed, problems: words(problems) };
    },
  };
}

test("listed exports go stale with their tables, and only those are rewritten", async () => {
  const { folder, put, stale, rewrite } = await setUp([LUA, CSV]);
  expect(await stale()).toContain(
    "game/rules/foes.lua: this export is missing. Run balance export.",
  );
  expect((await rewrite()).changed).toHaveLength(4);
  expect(await stale()).toEqual([]);

  put("data/foes.csv", "id,hp\nimp,11\n");
  expect(await stale()).toHaveLength(2);
  expect(await rewrite()).toEqual({
    changed: ["game/rules/foes.lua", "reports/foes.csv"],
    problems: [],
  });
  expect(textOf(folder, "game/rules/foes.lua")).toContain("hp = 11");
});

test("generated files do not come back as tables, even with Git's line ends", async () => {
  const { folder, put, stale, rewrite } = await setUp([CSV, { format: "json", out: "" }]);
  await rewrite();
  for (const path of ["reports/foes.csv", "foes.json", "workbench-exports.txt"])
    put(path, textOf(folder, path).replaceAll("\n", "\r\n"));
  const project = await openProject(folder);
  expect(project.directory.map(({ name }) => name)).toEqual(["foes", "items"]);
  expect(await stale()).toEqual([]);
});

test("a table, a game's own code and an edited report are never replaced", async () => {
  const files = { "game/rules/foes.lua": "return {}" };
  const { folder, put, rewrite } = await setUp([LUA, CSV, { format: "csv", out: "data" }], files);
  await rewrite();
  put("reports/items.csv", "my,notes\n");
  const before = new Map(folder.files);
  const { changed, problems } = await rewrite();
  expect(problems.map((problem) => problem.split(":")[0])).toEqual([
    "game/rules/foes.lua",
    "reports/items.csv",
    "data/foes.csv",
    "data/items.csv",
  ]);
  expect(changed).toEqual([]);
  expect(folder.files).toEqual(before);
  expect(textOf(folder, "game/rules/foes.lua")).toBe("return {}");
  expect((await openProject(folder)).directory).toHaveLength(2);
});

test("a removed table's module goes, and a broken table's stays", async () => {
  const { folder, put, stale, rewrite } = await setUp([LUA], {
    "data/map.json": '[{"id":1,"x":2}]',
  });
  await rewrite();
  put("data/map.json", "[{");
  expect((await rewrite()).problems).toEqual([expect.stringContaining("data/map.json")]);
  expect(folder.files.has("game/rules/map.lua")).toBe(true);
  folder.files.delete("data/map.json");
  expect(await stale()).toEqual([
    expect.stringContaining("map.lua: this export is of a table that"),
  ]);
  await rewrite();
  expect(folder.files.has("game/rules/map.lua")).toBe(false);
  expect(textOf(folder, "workbench-exports.txt")).not.toContain("map.lua");
});

test("a file that could not be written is still ours the next time", async () => {
  const { folder, put, rewrite } = await setUp([CSV]);
  await rewrite();
  put("data/foes.csv", "id,hp\nimp,11\n");
  const write = folder.write.bind(folder);
  folder.write = (path, ...rest) =>
    path === "reports/foes.csv" ? Promise.reject(new Error("it is open")) : write(path, ...rest);
  expect((await rewrite()).problems).toEqual([
    "reports/foes.csv: not written, because it is open.",
  ]);
  folder.write = write;
  expect(await rewrite()).toEqual({ changed: ["reports/foes.csv"], problems: [] });
});

test.each(["../game", "a/../../b", "/tmp/x", "C:\\game", "~/game", ".git/hooks", "a\nb"])(
  "%j is no place for an export",
  async (out) => {
    const { folder, rewrite } = await setUp([{ format: "lua", out }]);
    expect((await rewrite()).problems).toEqual([expect.stringContaining("exports[0].out")]);
    expect(folder.files.size).toBe(3);
  },
);

test("a table renamed only in case keeps its export, on a disk that ignores case", async () => {
  const { folder, put, rewrite } = await setUp([LUA]);
  const onDisk = (path) =>
    [...folder.files.keys()].find((known) => known.toLowerCase() === path.toLowerCase()) ?? path;
  const [read, write] = [folder.read.bind(folder), folder.write.bind(folder)];
  folder.read = (path) => read(onDisk(path));
  folder.write = (path, ...rest) => write(onDisk(path), ...rest);
  await rewrite();
  folder.files.delete("data/foes.csv");
  put("data/Foes.csv", TABLES["data/foes.csv"]);
  expect((await rewrite()).problems).toEqual([]);
  expect(textOf(folder, "game/rules/Foes.lua")).toContain("imp");
});

test("a listed CSV holds the text that the game should load, unless it is a report", async () => {
  const report = { format: "csv", out: "read", report: true };
  const { folder, rewrite } = await setUp([CSV, report], {
    "data/items.csv": "id,name\naxe,+1 Épée\nbow,a;=b\n",
  });
  await rewrite();
  const bytesAt = (path) => Buffer.from(folder.files.get(path)).toString();
  expect(bytesAt("reports/items.csv")).toBe('id,name\naxe,+1 Épée\nbow,"a;=b"\n');
  expect(bytesAt("read/items.csv")).toBe(`\uFEFFid,name\naxe,"'+1 Épée"\nbow,"a;'=b"\n`);
});

test.each([
  '{ "version": 1, "exports": [{ "format": "lua" "out": "game/rules" }] }',
  '{ "version": 1, "exports": { "format": "lua", "out": "game/rules" } }',
  '{ "version": 1, "export": [{ "format": "lua", "out": "game/rules" }] }',
])("exports that %s hides are said to be left as they were", async (config) => {
  const { folder, put, rewrite, stale } = await setUp([LUA]);
  await rewrite();
  put("workbench.json", config);
  const said = expect.stringContaining("no export that it lists is rewritten");
  expect((await rewrite()).problems).toEqual([expect.stringContaining("workbench.json"), said]);
  expect(await stale()).toContainEqual(said);
  expect(folder.files.has("game/rules/foes.lua")).toBe(true);
});
