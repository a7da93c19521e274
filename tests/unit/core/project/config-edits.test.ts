import { expect, test } from "vitest";
import {
  cellEdit,
  changesOf,
  configEdit,
  invert,
  saveProject,
} from "../../../../src/library/index.ts";
import { declareColumn, declareTable } from "../../../../src/core/project/edits/edits.ts";
import { columnOf, projectOf, textOf } from "../../support/projects.ts";

const CONFIG = `{
  "version": 1,
  // What the game loads.
  "tables": {
    "enemies": { "file": "enemies.csv", "columns": { "hp": { "min": 1, "max": 99 } } }, // tuned
    "guesses": { "rows": [{ "id": "fights", "value": 4 }] }
  }
}
`;
const FILES = { "enemies.csv": "id,hp\nghoul,10\n", "workbench.json": CONFIG };

test("a setting is spliced in, and comments and neighbours stay", async () => {
  const { project, folder } = await projectOf(FILES);
  await saveProject(project.apply(declareColumn(project, "enemies", "hp", { max: 50 })), folder);
  expect(textOf(folder, "workbench.json")).toBe(CONFIG.replace("99", "50"));
});

test("undoing a removed setting gives back the saved project itself", async () => {
  const { project } = await projectOf(FILES);
  const edits = declareColumn(project, "enemies", "hp", { min: undefined });
  const edited = project.apply(edits);
  expect(changesOf(edited)).toMatchObject([
    { path: ["tables", "enemies", "columns", "hp", "min"], before: "1" },
  ]);
  expect(edited.apply(invert(edits))).toBe(project);
});

test("a table kept in workbench.json is edited like any other, beside other settings", async () => {
  const { project, folder } = await projectOf(FILES);
  let edited = project.apply([cellEdit(project, { table: "guesses", row: 0, column: "value" }, 6)]);
  edited = edited.apply(declareColumn(edited, "enemies", "hp", { max: 50 }));
  expect(columnOf(edited, "guesses", "value")).toEqual([6]);
  await saveProject(edited, folder);
  expect(textOf(folder, "workbench.json")).toBe(
    CONFIG.replace("99", "50").replace(": 4 }", ": 6 }"),
  );
});

test("a folder gets a workbench.json only once something is declared", async () => {
  const { project, folder } = await projectOf({ "enemies.csv": FILES["enemies.csv"] });
  const { project: saved } = await saveProject(
    project.apply([cellEdit(project, { table: "enemies", row: 0, column: "hp" }, 11)]),
    folder,
  );
  expect([...folder.files.keys()]).toEqual(["enemies.csv"]);

  const edits = declareColumn(saved, "enemies", "hp", { min: 1 });
  expect(saved.apply([...edits, ...invert(edits)]).configText).toBeUndefined();
  await saveProject(saved.apply(edits), folder);
  expect(JSON.parse(textOf(folder, "workbench.json"))).toEqual({
    version: 1,
    tables: { enemies: { file: "enemies.csv", columns: { hp: { min: 1 } } } },
  });
});

test("the first item of a list makes the list", async () => {
  const { project } = await projectOf(FILES);
  const edited = project.apply([configEdit(project, ["pins", 0], { model: "floor", seed: "7" })]);
  expect(edited.config.pins.map(({ value }) => value)).toEqual([{ model: "floor", seed: "7" }]);
});

test("reading a file another way is refused while that would drop its edits", async () => {
  const { project } = await projectOf(FILES);
  const edited = project.apply([cellEdit(project, { table: "enemies", row: 0, column: "hp" }, 11)]);
  expect(() => declareTable(edited, "enemies", { separator: ";" })).toThrow("unsaved edits");
});
