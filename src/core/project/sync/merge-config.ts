import { parse } from "jsonc-parser";
import { jsonTextAt } from "../../formats/index.ts";
import { type JsonPath, sameJson } from "../../table/index.ts";
import { isRecord, jsonAt, settingsOf } from "../config/index.ts";
import type { Project } from "../state/index.ts";
import type { MergePlan } from "./merge-table.ts";
import type { Stored } from "./stored-edit.ts";

function parseJson(json: string | undefined): unknown {
  return json && parse(json);
}

/** When both sides began the same section, their entries are merged one by one. */
export function entriesOfSection(project: Project, edit: Stored<"config">): Stored<"config">[] {
  const isBegun = edit.path.length === 1 && edit.before === undefined;
  const theirs = isBegun ? jsonAt(project.config.json, edit.path) : undefined;
  const ours = theirs === undefined ? undefined : parseJson(edit.after);
  const entry = (key: string | number, place = key): Stored<"config"> => ({
    kind: "config",
    path: [...edit.path, place],
    after: jsonTextAt(edit.after ?? "", [key]),
  });
  if (Array.isArray(ours) && Array.isArray(theirs))
    return ours.map((_, index) => entry(index, theirs.length + index));
  return isRecord(ours) && isRecord(theirs) ? Object.keys(ours).map((key) => entry(key)) : [edit];
}

/** Merges one change to `workbench.json` into `project`, which is `start` with those before it. */
export function mergeConfig(
  start: Project,
  project: Project,
  edit: Stored<"config">,
  overrule: boolean,
): MergePlan {
  const { json } = project.config;
  const { textAt } = settingsOf(project);
  const apply = (path: JsonPath, before: string | undefined) => ({
    edits: [
      { kind: "config" as const, path, before, after: edit.after, index: indexNow(json, edit) },
    ],
  });
  const done = { absorbed: [edit] };
  const [before, after] = [parseJson(edit.before), parseJson(edit.after)];
  const path = pathNow(start, edit);
  const parentPath = (path ?? edit.path).slice(0, -1);
  const parent = jsonAt(json, parentPath);

  // Items of a list are known by their content, since others may have come or gone before them.
  if (path && Array.isArray(parent) && (before === undefined || after === undefined)) {
    const index = findItem(parent, before ?? after, before !== undefined);
    const end = [...parentPath, Math.min(Number(path.at(-1)), parent.length)];
    if (before === undefined) return index >= 0 ? done : apply(end, undefined);
    return index < 0 ? done : replace([...parentPath, index]);
  }
  if (sameJson(jsonAt(json, path ?? edit.path), after)) return done;
  if (path && parent !== undefined) return replace(path);
  return { conflicts: [{ edit, reason: "what it belongs to is gone" }] };

  function replace(at: JsonPath) {
    if (overrule || sameJson(jsonAt(json, at), before)) return apply(at, textAt(at));
    const isUnsaved = !sameJson(jsonAt(json, at), jsonAt(project.saved.config.json, at));
    const theirs = { entry: textAt(at), isUnsaved };
    return { conflicts: [{ edit, reason: "the setting was changed", theirs }] };
  }
}

function indexNow(json: unknown, { path, index, lineAbove }: Stored<"config">): number | undefined {
  const members = Object.keys(jsonAt(json, path.slice(0, -1)) ?? {});
  return lineAbove !== undefined && members.includes(lineAbove)
    ? members.indexOf(lineAbove) + 1
    : index;
}

/** Follows a chart or target to its present place in its list. Undefined if it is not there. */
function pathNow(project: Project, { path, item }: Stored<"config">): JsonPath | undefined {
  if (item === undefined) return path;
  const saved = parseJson(item);
  if (sameJson(jsonAt(project.config.json, path.slice(0, 2)), saved)) return path;
  const list = jsonAt(project.config.json, path.slice(0, 1));
  const index = Array.isArray(list) ? findItem(list, saved, true) : -1;
  return index < 0 ? undefined : path.with(1, index);
}

function findItem(list: readonly unknown[], item: unknown, orByName: boolean): number {
  const index = list.findIndex((other) => sameJson(other, item));
  const nameOf = (value: unknown) => (isRecord(value) ? (value.name ?? value.title) : undefined);
  if (index >= 0 || !orByName || nameOf(item) === undefined) return index;
  const namesakes = list.filter((other) => nameOf(other) === nameOf(item));
  return namesakes.length === 1 ? list.indexOf(namesakes[0]) : -1;
}
