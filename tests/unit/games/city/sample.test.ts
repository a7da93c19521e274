import { expect, test } from "vitest";
import { cityModel } from "../../../../src/games/city/model/city-model.ts";
import { inputsFor } from "../../../../src/core/project/studies/model-rules.ts";
import { sampleProject } from "../../support/projects.ts";
import { cities } from "./frozen-rules.ts";

const { project } = await sampleProject();
const generate = project.prepare(cityModel).with(inputsFor(project, cityModel, { areas: 100 }));
const runs = ["1", "2", "3"].map(generate);

test("areas 1 to 3 of the sample follow the given rows", () => {
  const given = ({ type }) => [
    type.id,
    ["contracts", "areas", "failureRating", "nodes", "stages"].map((range) => [
      type[range].min,
      type[range].max,
    ]),
    type.buildings.items.map(({ id }) => id),
    type.buildings.weights,
  ];
  const frozen = cities({ areas: 3 })("any").city.areas.map(given);
  for (const { city } of runs) expect(city.areas.slice(0, 3).map(given)).toEqual(frozen);
});

test("the sample's contracts get dearer across a city of 100 areas", () => {
  const rows = runs.flatMap((run) => run.details("areas"));
  const costs = [1, 4, 11, 31, 66, 101].flatMap((end, index, ends) => {
    const band = rows.filter(({ area }) => area >= ends[index - 1] && area < end);
    return index === 0 ? [] : [band.reduce((sum, row) => sum + row.cost, 0) / band.length];
  });
  expect(costs).toEqual(costs.toSorted((first, second) => first - second));
  expect(costs.at(-1)).toBeGreaterThan(2 * costs[0]);
});
