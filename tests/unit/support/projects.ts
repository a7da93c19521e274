import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { MemoryFolder, valuesOf } from "../../../src/library/index.ts";
import { PLUGINS } from "../../../src/games/headless.ts";
import { Runtime } from "../../../src/core/runtime/runtime.ts";

export const MODELS = PLUGINS.games.flatMap(({ models }) => models);

export const SAMPLE = join(import.meta.dirname, "../../../balance-data");

/** Every file under a directory, by its path there. */
export function filesIn(directory) {
  return Object.fromEntries(
    readdirSync(directory, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [
        relative(directory, path).replaceAll("\\", "/"),
        new Uint8Array(readFileSync(path)),
      ]),
  );
}

/** A project over files in memory. `config`, if given, becomes its `workbench.json`. `options` are its runtime's. */
export async function projectOf(files, config, options) {
  const configFile = config && {
    "workbench.json": JSON.stringify({ version: 1, ...config }, null, 2),
  };
  const folder = new MemoryFolder({ ...files, ...configFile });
  return { folder, project: await new Runtime({ ...PLUGINS, folder, ...options }).open() };
}

export function sampleProject() {
  return projectOf(filesIn(SAMPLE));
}

export function columnOf(project, table, name) {
  return valuesOf(project.table(table).columns.find((column) => column.name === name).values);
}

export function textOf(folder, path) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(folder.files.get(path));
}

export function runBatch(project, batch) {
  return project.runtime.resolve(() => project.runtime.rowsOf(project, batch));
}
