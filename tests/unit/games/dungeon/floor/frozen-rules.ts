import { join } from "node:path";
import Papa from "papaparse";
import { floorModel } from "../../../../../src/games/dungeon/floor/floor-model.ts";
import { filesIn, projectOf, sampleProject } from "../../../support/projects.ts";

export const WEAK = { units: 2, health: 0.2, faith: 0.1, performance: 0.1 };
export const STRONG = { units: 4, health: 1, faith: 1, performance: 1 };

const USUAL = {
  tier: "1",
  depth: 1,
  units: 4,
  health: 1,
  faith: 1,
  performance: 0.5,
  informed: "on",
};

const FROZEN = filesIn(join(import.meta.dirname, "../../../../fixtures/floors"));

const rowsOf = (table) =>
  Papa.parse(new TextDecoder().decode(FROZEN[`${table}.csv`]), {
    header: true,
    skipEmptyLines: true,
  }).data;

export const rowOf = (table, id) => rowsOf(table).findIndex((row) => row.id === id);

/** The frozen rules, with changes as `{ table: { id: { column: value } } }`. Null drops a row. */
export async function prepareFloors(changes = {}) {
  const files = { ...FROZEN };
  for (const [table, byId] of Object.entries(changes)) {
    const kept = rowsOf(table).filter((row) => byId[row.id] !== null);
    files[`${table}.csv`] = Papa.unparse(kept.map((row) => ({ ...row, ...byId[row.id] })));
  }
  return (await projectOf(files)).project.prepare(floorModel);
}

export async function prepareSample() {
  return (await sampleProject()).project.prepare(floorModel);
}

export const floorsOf = (prepared, inputs = {}) => prepared.with({ ...USUAL, ...inputs });

export const seeds = (count, prefix = "") =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);
