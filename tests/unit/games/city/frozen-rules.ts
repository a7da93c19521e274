import { join } from "node:path";
import Papa from "papaparse";
import { cityModel } from "../../../../src/games/city/model/city-model.ts";
import { configEdit } from "../../../../src/core/project/edits/edits.ts";
import { inputsFor } from "../../../../src/core/project/studies/model-rules.ts";
import { filesIn, projectOf } from "../../support/projects.ts";

/** A small copy of the rules that stays put when the sample is tuned. */
const FILES = filesIn(join(import.meta.dirname, "../../../fixtures/city"));
const { project: frozen } = await projectOf(FILES);

const textOf = (path) => new TextDecoder().decode(FILES[path]);

/** Gives a city for each seed. `changes` rewrite files by path, and `settings` are [path, value]. */
export function cities(inputs = {}, changes = {}, settings = []) {
  let project = frozen.apply(
    Object.entries(changes).map(([path, change]) => ({
      kind: "file",
      path,
      before: textOf(path),
      after: change(textOf(path)),
    })),
  );
  for (const [path, value] of settings) project = project.apply([configEdit(project, path, value)]);
  return project.prepare(cityModel).with(inputsFor(project, cityModel, inputs));
}

export function replacing(before, after) {
  return (text) => {
    const changed = text.replace(before, after);
    if (changed === text) throw new Error(`The fixture has no ${before}.`);
    return changed;
  };
}

/** A table's rows, read without the product. */
export function fixtureRows(table) {
  const options = { header: true, dynamicTyping: true, skipEmptyLines: true };
  return Papa.parse(textOf(`${table}.csv`), options).data;
}
