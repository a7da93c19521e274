import { expect, test } from "vitest";
import { cellEdit, invert, saveProject } from "../../../../src/core/index.ts";
import { renameTable } from "../../../../src/core/project/gestures/rename.ts";
import { removeRows } from "../../../../src/core/project/gestures/rows.ts";
import { projectOf, textOf } from "../../support/projects.ts";

test("undo finds its rows after the table was renamed and saved", async () => {
  const original = "id,hp\nghoul,10\nwraith,12\nhound,40\n";
  const { project: start, folder } = await projectOf({ "foes.csv": original });
  let project = start;
  const history = [
    (now) => [cellEdit(now, { table: "foes", row: 1, column: "hp" }, 13)],
    (now) => removeRows(now, "foes", [0]),
    (now) => renameTable(now, "foes", "undead"),
  ].flatMap((gesture) => {
    const edits = gesture(project);
    project = project.apply(edits);
    return edits;
  });

  const saved = await saveProject(project, folder);
  await saveProject(saved.project.apply(invert(saved.renumber(history))), folder);
  expect(textOf(folder, "foes.csv")).toBe(original);
});
