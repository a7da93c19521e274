import { describe, expect, test } from "vitest";
import { BUILT_IN_FORMATS } from "../../../../../src/core/formats/documents/read.ts";
import { insertRows } from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import {
  assetReference,
  guid,
  monoBehaviour,
  UNITY_GAME,
  UNITY_HEAD,
  unityAsset,
} from "../../../support/engine-files.ts";
import { sessionOn } from "../../../support/session.ts";
import { open } from "../opened-file.ts";
import { syntaxLaws } from "../syntax-laws.ts";

await BUILT_IN_FORMATS.load(BUILT_IN_FORMATS.candidates("Bat.asset"));

const [BAT, IMP, LICH] = ["Small/Bat", "Small/Imp", "Bosses/Lich King"].map(
  (name) => `Foes/${name}.asset`,
);
const item = (id, cost) => [
  `- id: ${id}`,
  `  title: The ${id}`,
  `  cost: ${cost}`,
  "  icon: {fileID: 0}",
];
const DATABASE = unityAsset(1, "Items", [
  "items:",
  ...item("axe", 5),
  ...item("bow", 8),
  ...item("cap", 2),
]);
const PREFAB = `${UNITY_HEAD}--- !u!1 &1
GameObject:
  m_Name: Bat
--- !u!4 &2 stripped
Transform:
  m_PrefabInstance: {fileID: 9}
${monoBehaviour(3, 1, "", ["speed: 2", "body: {fileID: 2}"])}${monoBehaviour(4, 2, "", ["m_Material: {fileID: 0}", "m_FontSize: 14"])}${monoBehaviour(5, 3, "", ["hp: 4", "speed: 7", "<Armor>k__BackingField: 1"])}`;
const foes = (config?) => sessionOn(UNITY_GAME, "Foes", config);

syntaxLaws({
  path: "Bat.asset",
  fixtures: [UNITY_GAME[BAT], DATABASE, { text: PREFAB, path: "Bat.prefab" }],
});

describe("one file", () => {
  test("Unity's scalars are taken as they are written", () => {
    const fields = [
      "at: {x: 1, y: 2.5}",
      "id: 7744714996288908991",
      "costs: 0100000002000000",
      "mode: no",
      "note: null",
      "empty: ",
      "lore: 'One\n\n    two\n\n'",
    ];
    const file = open("a.asset", unityAsset(1, "a", fields));
    expect(file.names).toEqual(["at.x", "at.y", "id", "costs", "mode", "note", "empty", "lore"]);
    expect(file.rows).toEqual([
      [1, 2.5, "7744714996288908991", "0100000002000000", "no", "null", "", "One\ntwo\n"],
    ]);
    expect(file.table.cellNote(0, 3).text).toContain("1, 2.");
  });

  test("a prefab shows the fields of the game's own components, by their own names", () => {
    const file = open("Bat.prefab", PREFAB);
    expect([file.names, file.rows]).toEqual([
      ["hp", "speed", "Armor", `${guid(1)}.speed`],
      [[4, 7, 1, 2]],
    ]);
  });

  test("a variant shows what it overrides", () => {
    const change = (path, value) =>
      `    - target: {fileID: 5, guid: ${guid(1)},\n        type: 3}\n      propertyPath: ${path}\n      value: ${value}\n      objectReference: {fileID: 0}\n`;
    const text = `${UNITY_HEAD}--- !u!1001 &1\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 0}\n    m_Modifications:\n${change("m_Name", "Big")}${change("hp", 40)}`;
    expect(open("Big.prefab", text).names).toEqual(["hp"]);
    expect(open("Big.prefab", text).set(0, "hp", 45).text).toBe(text.replace("40", "45"));
  });

  test("a database's list is its table, and takes rows as Unity lays them out", () => {
    const added = item("cap", 2)
      .map((line) => `  ${line}\n`)
      .join("");
    expect(open("Items.asset", DATABASE).copyRow(2).text).toBe(DATABASE + added);
  });

  test("a binary asset and a pointer to Git LFS are refused with that reason", () => {
    expect(() => open("a.asset", Uint8Array.of(0, 0, 0, 22, 255))).toThrow(/binary.*Force Text/);
    expect(() => open("a.asset", "version https://git-lfs.github.com/spec/v1\n")).toThrow(/LFS/);
  });

  test("text that is not ASCII is escaped as Unity does", () => {
    expect(open("a.asset", UNITY_GAME[BAT]).set(0, "title", "é龙").text).toContain(
      'title: "\\xE9\\u9F99"\n',
    );
  });
});

describe("a folder", () => {
  test("related scripts make one table, without the bookkeeping", async () => {
    const session = await foes();
    expect(session.project.directory.map(({ name }) => name)).toEqual(["Foes", "Weapons"]);
    expect(session.names()).toEqual(
      "file title hp speed weapon layer.m_Bits armor phases".split(" "),
    );
    expect(session.column("file")).toEqual(["Lich King", "Bat", "Imp"]);
    expect(await session.set(0, "hp", 450).save()).toEqual({
      [LICH]: UNITY_GAME[LICH].replace("hp: 500", "hp: 450"),
    });
  });

  test("a reference shows a name, can be followed, and is set by name", async () => {
    const columns = { blow: { formula: "weapon.damage" } };
    const session = await foes({ tables: { Foes: { file: "Foes/*/*.asset", columns } } });
    expect([session.column("weapon"), session.column("blow")]).toEqual([
      ["Scythe", "Fang", ""],
      [30, 2, null],
    ]);
    expect(() => session.set(2, "weapon", "Club")).toThrow(
      /no .asset file in this folder is named "Club"/,
    );
    expect(session.set(2, "weapon", "Scythe").set(1, "weapon", null).column("blow")).toEqual([
      30,
      null,
      30,
    ]);
    expect(await session.save()).toEqual({
      [BAT]: UNITY_GAME[BAT].replace(assetReference(7), "{fileID: 0}"),
      [IMP]: UNITY_GAME[IMP].replace("weapon: {fileID: 0}", `weapon: ${assetReference(8)}`),
    });
  });

  test("a field that was left out errs in arithmetic, and an edit adds it", async () => {
    const columns = { total: { formula: "hp + armor" } };
    const session = await foes({ tables: { Foes: { file: "Foes/*/*.asset", columns } } });
    expect(session.column("total").map(String)).toEqual(["506", "5", "#VALUE!"]);
    expect(await session.set(2, "armor", 2).save()).toEqual({
      [IMP]: `${UNITY_GAME[IMP]}  armor: 2\n`,
    });
    expect(session.undo().column("total").map(String)).toEqual(["506", "5", "#VALUE!"]);
    expect(await session.save()).toEqual({ [IMP]: UNITY_GAME[IMP] });
  });

  test("what the game would not load is refused", async () => {
    const session = await foes();
    expect(() => session.set(1, "phases", 2)).toThrow(/script has no such field/);
    expect(() => session.perform(insertRows, 0, 1)).toThrow(/Duplicate a row/);
  });

  test("a copy is an asset of its own, beside its original", async () => {
    const session = await foes();
    const files = await session
      .perform(duplicateRows, [1])
      .set(2, "file", "Moth")
      .set(2, "hp", 5)
      .save();
    const { "Foes/Small/Moth.asset": text, "Foes/Small/Moth.asset.meta": meta, ...others } = files;
    expect(others).toEqual({});
    expect(text).toBe(
      UNITY_GAME[BAT].replace("m_Name: Bat", "m_Name: Moth").replace("hp: 4", "hp: 5"),
    );
    const [id] = /\b[\da-f]{32}\b/.exec(meta);
    expect(meta).toBe(UNITY_GAME[`${BAT}.meta`].replace(guid(4), id));
    expect(Object.values(UNITY_GAME).join()).not.toContain(id);
    expect(Object.values(await session.undo().undo().undo().save())).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("a renamed asset takes its guid along, so references to it hold", async () => {
    const session = await foes();
    expect(await session.set(0, "file", "Tooth", "Weapons").save()).toEqual({
      "Weapons/Tooth.asset": UNITY_GAME["Weapons/Fang.asset"].replace("Fang", "Tooth"),
      "Weapons/Tooth.asset.meta": UNITY_GAME["Weapons/Fang.asset.meta"],
      "Weapons/Fang.asset": undefined,
      "Weapons/Fang.asset.meta": undefined,
    });
    expect(session.column("weapon")).toEqual(["Scythe", "Tooth", ""]);
  });

  test("undoing a saved removal brings the asset back with its guid", async () => {
    const session = await sessionOn(UNITY_GAME, "Foes", {
      tables: { Foes: { file: "Foes/*/*.asset" } },
    });
    const paths = [LICH, `${LICH}.meta`];
    expect(Object.keys(await session.perform(removeRows, [0]).save())).toEqual(paths);
    expect(await session.undo().save()).toEqual(
      Object.fromEntries(paths.map((path) => [path, UNITY_GAME[path]])),
    );
  });
});
