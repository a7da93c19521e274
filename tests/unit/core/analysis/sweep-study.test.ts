import { expect, test } from "vitest";
import { batchOf, declareStudy } from "../../../../src/core/analysis/survey/survey.ts";
import { sweepStudy } from "../../../../src/core/analysis/sweep/sweep-study.ts";
import { cellsNamed } from "../../../../src/core/analysis/variables/named-cells.ts";
import { cellEdit, floorModel, inputsFor, resolve } from "../../../../src/library/index.ts";
import { measured } from "../../../../src/core/model/batch.ts";
import { renameColumn } from "../../../../src/core/project/gestures/rename.ts";
import { floorStudy } from "../../support/floor-study.ts";
import { columnOf, projectOf, runBatch } from "../../support/projects.ts";

const VALUES = [9, 14];

async function keptSweep(change = (study) => study) {
  const { files, config } = floorStudy();
  const { project: start, folder } = await projectOf(files, config);
  const survey = { model: floorModel, inputs: inputsFor(start, floorModel, {}), seeds: 6 };
  const [cell] = cellsNamed(start, "floorKnobs.easiest:maxRoomSize");
  const study = change(sweepStudy(start, survey, cell, VALUES));
  const project = start.apply(declareStudy(start, "sizes", study));
  const read = async (from, column) =>
    (await resolve(from, folder, (now) => columnOf(now, "sizes", column))).value;
  return { project, survey, cell, read };
}

test("a kept sweep gives the rows that editing its cell by hand would, and edits nothing", async () => {
  const { project, survey, cell, read } = await keptSweep();
  const byHand = (from) =>
    Promise.all(
      VALUES.map(async (value) => {
        const edited = from.apply([cellEdit(from, cell, value)]);
        return [...measured(await runBatch(edited, batchOf(survey)), "roomArea")];
      }),
    );
  const [small, large] = await byHand(project);
  expect(small).not.toEqual(large);
  expect(await read(project, "roomArea")).toEqual([...small, ...large]);
  expect(await read(project, "easiest")).toEqual(VALUES.flatMap((value) => Array(6).fill(value)));

  const [other] = cellsNamed(project, "floorKnobs.easiest:minRoomSize");
  const edited = project.apply([cellEdit(project, other, 8)]);
  expect(await read(edited, "roomArea")).toEqual((await byHand(edited)).flat());
  expect(await byHand(edited)).not.toEqual([small, large]);
});

test("its cell follows a renamed axis", async () => {
  const { project } = await keptSweep();
  const renamed = project.apply(renameColumn(project, "sizes", "easiest", "side"));
  expect(renamed.config.studies.at(-1).value.set).toMatchObject({ column: "easiest", to: "side" });
});

test.each([
  [{ row: "maxRoom" }, /floorKnobs has no row "maxRoom"/],
  [{ column: "name" }, /a column of numbers named name/],
  [{ to: '"wide"' }, /must give a number/],
])("a cell set with %j is refused", async (setting, message) => {
  const { project, read } = await keptSweep((study) => ({
    ...study,
    set: { ...study.set, ...setting },
  }));
  await expect(read(project, "roomArea")).rejects.toThrow(message);
});
