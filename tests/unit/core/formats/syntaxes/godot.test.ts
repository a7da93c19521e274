import { describe, expect, test } from "vitest";
import { BUILT_IN_FORMATS } from "../../../../../src/core/formats/documents/read.ts";
import { readFolder } from "../../../../../src/core/project/folder/read-folder.ts";
import { rebase } from "../../../../../src/core/project/sync/rebase.ts";
import { duplicateRows } from "../../../support/rows.ts";
import { GODOT_3_GAME, GODOT_4_GAME } from "../../../support/engine-files.ts";
import { sessionOn } from "../../../support/session.ts";
import { bytesOf, open } from "../opened-file.ts";
import { syntaxLaws } from "../syntax-laws.ts";

await BUILT_IN_FORMATS.load(BUILT_IN_FORMATS.candidates("bat.tres"));

const [BAT, IMP, LICH] = ["bat", "imp", "lich"].map((name) => `foes/${name}.tres`);
const withLines = (...lines) => GODOT_4_GAME[IMP].replace("rank = 0\n", `${lines.join("\n")}\n`);
const item = (id, cost) => `{\n"cost": ${cost},\n"id": &"${id}"\n}`;
const DATABASE = withLines(
  `items = Array[Dictionary]([${[item("axe", 5), item("bow", 8), item("cap", 2)].join(", ")}])`,
);
const VALUES = withLines(
  "costs = Array[int]([1, 2]) ; by level",
  "waits = PackedFloat32Array(0.5, 2)",
  "odds = Dictionary[int, float]({\n1: 0.25\n})",
  'lore = "One\n[two] \\u00e9"',
  "tint = Color(1, 0, 0, 1)",
  "limit = inf",
  'key = Object(InputEventKey,"pressed":false,"script":null)',
  'metadata/_custom_type_script = "uid://a"',
);
const declaring = (columns) => ({ tables: { foes: { file: "foes/*.tres", columns } } });
const foes = (config?) => sessionOn(GODOT_4_GAME, "foes", config);

syntaxLaws({
  path: "bat.tres",
  fixtures: [GODOT_3_GAME[BAT], GODOT_4_GAME[LICH], VALUES, DATABASE],
});

describe("one file", () => {
  test("lists, dictionaries and vectors are columns, and other values are shown as they are", () => {
    const file = open("a.tres", VALUES);
    expect(Object.fromEntries(file.names.map((name, at) => [name, file.rows[0][at]]))).toEqual({
      "costs.0": 1,
      "costs.1": 2,
      "waits.0": 0.5,
      "waits.1": 2,
      "odds.1": 0.25,
      lore: "One\n[two] é",
      tint: "Color(1, 0, 0, 1)",
      limit: "inf",
      key: 'Object(InputEventKey,"pressed":false,"script":null)',
    });
  });

  test("a float stays one, and a name stays a StringName", () => {
    expect(open("a.tres", VALUES).set(0, "odds.1", 1).text).toBe(VALUES.replace("0.25", "1.0"));
    expect(open("a.tres", DATABASE).set(0, "id", "adze").text).toBe(
      DATABASE.replace("axe", "adze"),
    );
  });

  test("a resource with no script is no table", () => {
    expect(
      open("a.tres", '[gd_resource type="Curve" format=3]\n\n[resource]\nmax_value = 2.0\n').table,
    ).toBeUndefined();
  });

  test.each([
    ['lore = "open', /a text does not close/],
    ["costs = [1 2]", /a comma or \] is missing/],
    ["lore = word", /word is no value/],
    [`costs = ${"[".repeat(5000)}`, /nested more than 200 deep/],
  ])("%.20s is refused with its line", (line, message) => {
    const problems = [
      { place: { file: "a.tres", line: 7 }, message: expect.stringMatching(message) },
    ];
    expect(() => open("a.tres", withLines(line))).toThrow(expect.objectContaining({ problems }));
  });
});

describe("a folder", () => {
  test("a script and its heirs make one table, with their defaults where a file has no value", async () => {
    const session = await foes();
    expect(Object.fromEntries(session.names().map((name) => [name, session.column(name)]))).toEqual(
      {
        file: ["bat", "imp", "lich"],
        hp: [4, 10, 500],
        speed: [0.5, 2, 2],
        armor: [1, null, 6],
        rank: [5, 0, 5],
        title: ['Cave "bat"', "No one # here", "No one # here"],
        "reach.x": [1, 1, 1],
        "reach.y": [2, 2, 2],
        weapon: ["fang", null, null],
        "shield.block": [null, null, 7],
        "shield.weight": [null, null, 0.5],
        phases: [null, null, 3],
      },
    );
    expect([session.note(0, "hp"), session.note(1, "hp")]).toEqual([
      undefined,
      expect.objectContaining({ isImplied: true }),
    ]);
    const notes = session.project.table("foes").columns.flatMap(({ note }) => note ?? []);
    expect(notes).toEqual(["Hit points at the start.", "0 MINION, 5 ELITE"]);
  });

  test("a default that is no literal, or whose script is absent, errs in arithmetic", async () => {
    const config = declaring({ total: { formula: "hp + armor" } });
    expect((await foes(config)).column("total").map(String)).toEqual(["5", "#VALUE!", "506"]);
    const bare = await sessionOn(
      { [BAT]: GODOT_4_GAME[BAT], [IMP]: withLines("armor = 2") },
      "foes",
      config,
    );
    expect([bare.column("hp"), bare.column("total").map(String)]).toEqual([
      [4, null],
      ["5", "#VALUE!"],
    ]);
    expect(await bare.set(1, "hp", 3).save()).toEqual({ [IMP]: withLines("armor = 2", "hp = 3") });
  });

  test("an edit of a default adds its line in the script's order, and undo takes it out", async () => {
    const session = (await foes())
      .set(1, "speed", 3)
      .set(1, "armor", 2)
      .set(1, "reach.y", 5)
      .set(2, "shield.weight", 4);
    expect(await session.save()).toEqual({
      [IMP]: withLines("speed = 3.0", "armor = 2", "rank = 0", "reach = Vector2(1, 5)"),
      [LICH]: GODOT_4_GAME[LICH].replace("block = 7", "block = 7\nweight = 4.0"),
    });
    expect(await session.undo().undo().undo().undo().save()).toEqual({
      [IMP]: GODOT_4_GAME[IMP],
      [LICH]: GODOT_4_GAME[LICH],
    });
  });

  test.each([
    ["leaves the others out, as recent versions do", ["rank = 0"]],
    ["writes them all, as older ones do", ["hp = 10", "speed = 2.0", "rank = 0"]],
  ])("a default that is typed back restores a file that %s", async (_, lines) => {
    const text = withLines(...lines);
    const saved = async (content, hp) =>
      (
        await (await sessionOn({ ...GODOT_4_GAME, [IMP]: content }, "foes")).set(1, "hp", hp).save()
      )[IMP];
    expect(await saved(await saved(text, 12), 10)).toBe(text);
  });

  test("a cleared value goes back to its default", async () => {
    expect((await foes()).set(0, "hp", null).column("hp")).toEqual([10, 10, 500]);
  });

  test("a reference can be followed, and setting one keeps the headings right", async () => {
    const session = await foes(declaring({ price: { formula: "weapon.cost" } }));
    expect(session.set(0, "weapon", "scythe").set(1, "weapon", "fang").column("price")).toEqual([
      90,
      5,
      null,
    ]);
    const heading = (name, id) =>
      `[ext_resource type="Resource" path="res://weapons/${name}.tres" id="${id}"]`;
    expect(await session.save()).toEqual({
      [BAT]: GODOT_4_GAME[BAT].replace(/\[ext.*fang.*/, heading("scythe", 3)).replace(
        '"2_w"',
        '"3"',
      ),
      [IMP]: withLines("rank = 0", 'weapon = ExtResource("2")')
        .replace("steps=2", "steps=3")
        .replace('_s"]\n', `_s"]\n${heading("fang", 2)}\n`),
    });
    expect(await session.undo().undo().save()).toEqual({
      [BAT]: GODOT_4_GAME[BAT],
      [IMP]: GODOT_4_GAME[IMP],
    });
  });

  test.each([
    [0, "phases", 2, /scripts\/foe.gd exports no phases/],
    [0, "armor", 2.5, /armor is an int/],
    [0, "shield.block", 2, /Set it in Godot/],
    [1, "weapon", "club", /no .tres file in this folder is named "club"/],
  ])("row %i refuses a %s of %s", async (row, column, value, message) => {
    const session = await foes();
    expect(() => session.set(row, column, value)).toThrow(message);
  });

  test("a copy has a uid of its own, and leaves out what its original does", async () => {
    const session = (await foes()).perform(duplicateRows, [1]);
    expect(session.note(2, "armor").isUnknown).toBe(true);
    const { "foes/imp_2.tres": text } = await session.save();
    const [, uid] = /uid:\/\/([a-y0-8]{8,13})"/.exec(text);
    expect(text).toBe(GODOT_4_GAME[IMP].replace("uid://imp", `uid://${uid}`));
  });

  test("unsaved edits outlast a change to the script, and to their own file", async () => {
    const session = (await foes()).set(1, "speed", 3).perform(duplicateRows, [1]);
    const changes = {
      "scripts/foe.gd": GODOT_4_GAME["scripts/foe.gd"].replace("1_0", "20"),
      [IMP]: withLines("rank = 5"),
    };
    for (const [path, text] of Object.entries(changes))
      session.folder.files.set(path, bytesOf(text));
    const files = await readFolder(session.folder, new Map());
    const { project, conflicts } = rebase(session.project, files);
    session.project = project;
    expect([conflicts, session.column("hp")[1]]).toEqual([[], 20]);
    const saved = await session.save();
    expect(saved[IMP]).toBe(withLines("speed = 3.0", "rank = 5"));
    expect(saved["foes/imp_2.tres"]).toMatch(/uid:\/\/(?!imp")[^]*speed = 3.0/);
  });

  test("files of one name go by their directories", async () => {
    const files = {
      "foes/bat/stats.tres": GODOT_4_GAME[BAT],
      "foes/imp/stats.tres": GODOT_4_GAME[IMP],
    };
    expect((await sessionOn(files, "foes")).column("file")).toEqual(["bat/stats", "imp/stats"]);
  });
});
