import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { derived } from "../../../../src/core/project/derived.ts";
import { cellEdit } from "../../../../src/core/project/edits.ts";
import { projectOf } from "../../support/projects.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const COLUMNS = ["hp", "attack"];

test("a day's edits are let go, though each result holds the project that made it", async () => {
  let { project } = await projectOf({ "foes.csv": "id,hp,attack\nrat,1,1\n" });
  const holding = derived((madeIn, column) => ({
    madeIn,
    values: madeIn.catalog.values("foes", column),
  }));
  const versions = [];
  for (let edit = 0; edit < 100; edit++) {
    const cell = { table: "foes", row: 0, column: COLUMNS[edit % 2] };
    project = project.apply([cellEdit(project, cell, edit + 2)]);
    for (const column of COLUMNS) holding(project, column);
    versions.push(new WeakRef(project));
  }
  await setImmediate();
  collectGarbage();
  expect(versions.filter((version) => version.deref()).length).toBeLessThan(15);
  expect(holding(project, "hp").values.numbers[0]).toBe(100);
});
