import type { Reading } from "../../core/formats/index.ts";
import {
  type Binding,
  bindingsOf,
  configEdits,
  entryFor,
  type Project,
} from "../../core/project/index.ts";
import { type ConfigEdit, freeNameAmong, type JsonPath } from "../../core/table/index.ts";

type Setting = readonly [JsonPath, unknown];

/** The tables that come from the same file as this one, itself included. */
export function fileMates(project: Project, { origin }: Binding): Binding[] {
  return bindingsOf(project).filter(
    (other) =>
      other.origin.path === origin.path && other.origin.reading.like === origin.reading.like,
  );
}

/** Gives a table that was only found in the folder an entry, with the reading that it has. */
function listing(binding: Binding): Setting[] {
  return binding.declared ? [] : [[["tables", binding.name], entryFor(binding)]];
}

/** Overrules how a file is read; undefined goes back to detection. Its tables must all agree. */
export function readingEdits(project: Project, binding: Binding, changes: Reading): ConfigEdit[] {
  const mates = fileMates(project, binding).filter(
    ({ name, declared }) => declared || name === binding.name,
  );
  const settings = mates.flatMap((mate) => [
    ...listing(mate),
    ...Object.entries(changes).map(([key, value]): Setting => [["tables", mate.name, key], value]),
  ]);
  return configEdits(project, settings);
}

export function freeTableName(project: Project, wanted: string): string {
  const plain = wanted.replace(/[^\p{L}\p{N}_]+/gu, "_") || "table";
  return freeNameAmong(project.directory, plain);
}

/** Lists a nested array as a table of its own, after its parent. */
export function nestedTableEdits(project: Project, parent: Binding, part: string, name: string) {
  const { path: file, reading } = parent.origin;
  return configEdits(project, [...listing(parent), [["tables", name], { file, part, ...reading }]]);
}
