import { describe, expect, test } from "vitest";
import { readFolder } from "../../../../src/core/project/folder/read-folder.ts";
import { insertRows } from "../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../support/rows.ts";
import { rebase } from "../../../../src/core/project/sync/rebase.ts";
import { saveProject } from "../../../../src/core/project/sync/save.ts";
import {
  GODOT_4_GAME,
  monoBehaviour,
  UNITY_GAME,
  UNITY_HEAD,
  unityAsset,
} from "../../support/engine-files.ts";
import { textOf } from "../../support/projects.ts";
import { sessionOn } from "../../support/session.ts";

const filesIn = ({ folder }) =>
  Object.fromEntries(Array.from(folder.files.keys(), (path) => [path, textOf(folder, path)]));

const yamlFoe = (hp) => `hp: ${hp}\ndamage: 2\nspeed: 3\n`;
const SCATTERED = {
  "units/air/bat.yaml": yamlFoe(3),
  "units/land/rat.yaml": yamlFoe(5),
  "units/sea/eel.yaml": yamlFoe(7),
};
const LONE = { "Rewards/Gold.asset": unityAsset(1, "Gold", ["cost: 1", "damage: 2", "hp: 3"]) };

describe.each([
  ["Unity assets", UNITY_GAME, "Foes"],
  ["Godot resources", GODOT_4_GAME, "foes"],
  ["files that each have a directory", SCATTERED, "units"],
  ["a lone asset", LONE, "Gold"],
])("a table of %s", (_, files, table) => {
  const rowCount = ({ project }) => project.table(table).rowCount;

  test("keeps its name and its rows when a copy is saved, and undo takes the copy away", async () => {
    const session = (await sessionOn(files, table)).perform(duplicateRows, [0]);
    const count = rowCount(session);
    await session.save();
    expect(rowCount(session)).toBe(count);
    await session.undo().save();
    expect(filesIn(session)).toEqual(files);
  });

  test("keeps them when the saved folder is read again", async () => {
    const session = (await sessionOn(files, table)).perform(duplicateRows, [0]);
    const count = rowCount(session);
    await session.save();
    const { project, folder } = session;
    expect(rowCount(rebase(project, await readFolder(folder, project.files)))).toBe(count);
  });

  test("takes edits after a save, though the project from before it is still being read", async () => {
    const session = (await sessionOn(files, table)).perform(duplicateRows, [0]);
    const earlier = session.project;
    await session.save();
    session.set(0, "hp", 77);
    for (const project of [earlier.renewed(), earlier.saved.renewed()]) project.table(table);
    session.project = session.project.renewed();
    expect(Object.values(await session.save())).toEqual([expect.stringContaining("77")]);
  });
});

test("undo brings back the last but one of a table's files", async () => {
  const session = (await sessionOn(SCATTERED, "units")).perform(removeRows, [0, 1]);
  await session.save();
  expect(session.column("hp")).toEqual([7]);
  await session.undo().save();
  expect(filesIn(session)).toEqual(SCATTERED);
});

test("among files of one name, a copy gets a directory of its own", async () => {
  const files = { "units/bat/stats.yaml": yamlFoe(3), "units/rat/stats.yaml": yamlFoe(5) };
  const session = (await sessionOn(files, "units")).perform(duplicateRows, [0]);
  expect(await session.save()).toEqual({ "units/bat_2/stats.yaml": yamlFoe(3) });
});

test("among files with code, a blank row is refused at once", async () => {
  const foe = (hp) => `return { hp = ${hp}, damage = 2, die = function() end }`;
  const session = await sessionOn({ "foes/bat.lua": foe(3), "foes/rat.lua": foe(5) }, "foes");
  expect(() => session.perform(insertRows, 1, 1)).toThrow("Duplicate a row");
});

test("a field is not cleared where only the engine could put it back", async () => {
  const prefab = (hp) =>
    UNITY_HEAD +
    monoBehaviour(1, 1, "", [`hp: ${hp}`, "damage: 2"]) +
    monoBehaviour(2, 2, "", ["speed: 3"]);
  const files = { "Foes/Bat.prefab": prefab(3), "Foes/Rat.prefab": prefab(5) };
  const { project, folder } = (await sessionOn(files, "Foes")).set(0, "hp", null);
  const { problems } = await saveProject(project, folder);
  expect(problems[0].message).toContain("hp would leave the file");
});

test("the last field that is shown of a Unity struct can be cleared", async () => {
  const session = (await sessionOn(UNITY_GAME, "Foes")).set(0, "layer.m_Bits", null);
  expect(Object.values(await session.save())[0]).not.toContain("m_Bits");
  await session.undo().save();
  expect(filesIn(session)).toEqual(UNITY_GAME);
});
