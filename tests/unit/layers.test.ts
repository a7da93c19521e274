import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const CHECKOUT = join(import.meta.dirname, "../..");

/** Each file's imports, in a tree that keeps every rule. */
const SOUND = {
  "core/table/index.ts": ["./value.ts"],
  "core/table/value.ts": [],
  "core/project/index.ts": ["./edits/index.ts"],
  "core/project/edits/index.ts": ["./apply.ts"],
  "core/project/edits/apply.ts": ["../../table/index.ts", "../config/index.ts"],
  "core/project/config/index.ts": [],
  "app/grid/grid.ts": ["../../core/project/index.ts", "../ui/button.ts"],
  "app/grid/row.ts": ["../ui/button.ts"],
  "app/ui/button.ts": [],
  "games/city/index.ts": ["../../app/ui/button.ts"],
  "app/main.tsx": ["../games/city/index.ts", "./grid/grid.ts"],
};

/** The layout rules that the project's own lint settings find broken, by file. */
function broken(added) {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, imports] of Object.entries({ ...SOUND, ...added })) {
    mkdirSync(dirname(join(root, "src", path)), { recursive: true });
    writeFileSync(
      join(root, "src", path),
      imports.map((each) => `export * from "${each}";\n`).join(""),
    );
  }
  const oxlint = join(CHECKOUT, "node_modules/oxlint/bin/oxlint");
  const options = ["--config", join(CHECKOUT, ".oxlintrc.json"), "--format", "json", "src"];
  const { stdout } = spawnSync(process.execPath, [oxlint, ...options], {
    cwd: root,
    encoding: "utf8",
  });
  return JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.startsWith("layers"))
    .map(({ code, filename }) => `${filename.replaceAll("\\", "/")}: ${code}`);
}

test("a tree that keeps the layout passes", () => expect(broken({})).toEqual([]));

test.each([
  ["games-from-entry-points", "core/table/city.ts", "../../games/city/index.ts"],
  ["games-from-entry-points", "app/grid/city.ts", "../../games/city/index.ts"],
  ["through-index", "app/grid/cell.ts", "../../core/table/value.ts"],
  ["through-index", "app/grid/cell.ts", "../../core/project/edits/index.ts"],
  ["through-index", "core/project/sync/merge.ts", "../edits/apply.ts"],
  ["no-directory-cycle", "app/ui/menu.ts", "../grid/row.ts"],
  ["no-directory-cycle", "core/project/config/read.ts", "../edits/index.ts"],
])("the linter's %s refuses %s importing %s", (rule, file, specifier) => {
  expect(broken({ [file]: [specifier] })).toContain(`src/${file}: layers(${rule})`);
});
