import { beforeAll, expect, test } from "vitest";
import {
  guessMapping,
  guessMappings,
  mappingEdits,
} from "../../../../src/app/preview/roles/role-mapping.ts";
import { needsOf } from "../../../../src/app/preview/roles/needs.ts";
import { trialOf } from "../../../../src/app/preview/roles/trial.ts";
import { changedFiles } from "../../../../src/core/export/index.ts";
import { invert } from "../../../../src/core/table/index.ts";
import { columnOf, MODELS, projectOf, sampleProject } from "../../support/projects.ts";

const modelOf = (wanted) => MODELS.find(({ name }) => name === wanted);
const [floor, playtest] = [modelOf("floor"), modelOf("playtest")];
const FILES = {
  "monsters.csv": "key,Max HP,damage,defence,threat\nbat,6,2,0,1\ntroll,60,11,4,3\n",
  "sizes.csv": "level,side\n1,41\n3,51\n",
};

let starters;
beforeAll(async () => {
  starters = (await sampleProject()).project;
});

const needOf = (model, wanted) => needsOf(starters, model).find(({ role }) => role === wanted);

test("a role needs the columns that the model reads, and no others", () => {
  expect(needOf(floor, "tiers").columns.map(({ name }) => name)).toEqual(["id", "maxDepth"]);
});

test("a table and its columns are guessed by name, and no file of the game changes", async () => {
  const { project } = await projectOf(FILES);
  const mappings = guessMappings(project, needsOf(starters, playtest));
  expect(mappings.enemies).toMatchObject({
    table: "monsters",
    sources: { id: { column: "key" }, hp: { column: "Max HP" }, armor: { column: "defence" } },
  });
  expect(Object.values(mappings).filter(Boolean)).toHaveLength(1);
  expect(trialOf(project, starters, playtest, mappings)).toBeUndefined();

  const edits = mappingEdits(project, starters, playtest, mappings);
  const mapped = project.apply(edits);
  expect(columnOf(mapped, "monsters", "hp")).toEqual([6, 60]);
  expect(columnOf(mapped, "enemyStats", "hp")).toEqual(expect.arrayContaining([6, 60]));
  expect(mapped.directory.map(({ name }) => name)).not.toContain("enemies");
  expect(columnOf(mapped, "monsters", "name")).toEqual(["bat", "troll"]);
  expect([...changedFiles(mapped).files.keys()].filter((path) => path in FILES)).toEqual([]);
  expect(changedFiles(mapped.apply(invert(edits))).files.size).toBe(0);
});

test("one column may feed two, a formula may use its old name, and the model's objection is told", async () => {
  const { project } = await projectOf(FILES);
  const sizes = guessMapping(project, needOf(floor, "floorSizes"), "sizes");
  const mappingsOf = (height) => ({
    floorSizes: {
      ...sizes,
      sources: { depth: { column: "level" }, width: { column: "side" }, height },
    },
  });
  const heightsOf = (height) => {
    const mapped = project.apply(mappingEdits(project, starters, floor, mappingsOf(height)));
    return columnOf(mapped, "sizes", "height");
  };
  expect(heightsOf({ column: "side" })).toEqual([41, 51]);
  expect(heightsOf({ formula: "side + level" })).toEqual([42, 54]);
  expect(trialOf(project, starters, floor, mappingsOf({ formula: "3" }))).toMatch(
    /sizes.*height.*3 is below the minimum of 11/,
  );
});
