import { expect, test } from "vitest";
import { declarationOf, draftOf } from "../../../../src/app/sheets/sheet-draft.ts";
import { finalEdits, withNamesSettled } from "../../../../src/app/sheets/sheet-edits.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

const CONFIG = `{
  "version": 1,
  "sheets": {
    "ladder": {
      "for": { "level": { "from": 1, "to": 3 } },
      "columns": {
        // Tuned by hand.
        "xp": "level * 10",
        "twice": "xp * 2"
      }
    },
    "above": { "for": { "step": "ladder" }, "columns": { "more": "step.xp + step.level" } }
  }
}
`;

async function editing(change) {
  const { project } = await projectOf({ "workbench.json": CONFIG });
  const saved = draftOf("ladder", project.config.sheets[0].value);
  const work = withNamesSettled(project, { saved, draft: { ...saved, ...change(saved) } });
  return project.apply(finalEdits(project, work));
}

const withColumn = (draft, changed) => ({
  columns: draft.columns.with(0, { ...draft.columns[0], ...changed }),
});

test("changing a formula changes only its own text", async () => {
  const edited = await editing((draft) => withColumn(draft, { formula: "level * 20" }));
  expect(edited.configText).toBe(CONFIG.replace("level * 10", "level * 20"));
});

test("new names for a sheet, an axis and a column reach the sheets built on it", async () => {
  const edited = await editing((draft) => ({
    name: "stairs",
    axes: [{ ...draft.axes[0], name: "rank" }],
    ...withColumn(draft, { name: "XP needed" }),
  }));
  expect(columnOf(edited, "stairs", "twice")).toEqual([20, 40, 60]);
  expect(columnOf(edited, "above", "more")).toEqual([11, 22, 33]);
});

test.each([
  ["has no column named levl", (draft) => withColumn(draft, { formula: "levl" })],
  ["already a column named level", (draft) => withColumn(draft, { name: "Level" })],
  ["already a sheet named above", () => ({ name: "above" })],
  ["past the limit", (draft) => ({ axes: [{ ...draft.axes[0], to: "1e12" }] })],
])("a draft is refused: %s", async (message, change) => {
  await expect(editing(change)).rejects.toThrow(message);
});

test("a list of values comes back from the builder as it went in", () => {
  const sheet = {
    for: { mode: ["easy", 2, "7", "a, b", 'the "hard" one', " x", ""] },
    columns: {},
  };
  expect(declarationOf(draftOf("modes", sheet))).toEqual(sheet);
});
