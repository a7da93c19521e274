import { expect, test } from "vitest";
import { parse } from "yaml";
import { duplicateRows } from "../unit/support/rows.ts";
import { GODOT_3_GAME, guid, UNITY_GAME } from "../unit/support/engine-files.ts";
import { sessionOn } from "../unit/support/session.ts";
import { workshop } from "./support.ts";

const AWKWARD = 'no: "é龙" \\ [a] ; #b\n= 1e3';

/** Prints each foe's properties as Godot loads them, on a line after its banner. */
const PRINT_FOES = `extends SceneTree

func _init():
	var foes = {}
	for name in ["bat", "bat_2", "imp"]:
		var foe = load("res://foes/%s.tres" % name)
		foes[name] = {
			"hp": foe.hp, "speed": foe.speed, "isFloat": typeof(foe.speed) == TYPE_REAL,
			"title": foe.title, "reach": [foe.reach.x, foe.reach.y], "costs": foe.costs,
			"resists": foe.resists, "damage": foe.weapon.damage,
			"shieldCost": foe.shield.cost if foe.shield else null,
		}
	print("foes=", JSON.print(foes).to_utf8().hex_encode())
	quit()
`;

test("Godot 3 loads edited, added and copied values", async () => {
  const session = await sessionOn(GODOT_3_GAME, "foes");
  const edits = [
    { hp: 5, speed: 3, title: AWKWARD, "reach.y": 6, "shield.cost": 9, weapon: "scythe" },
    { hp: 11, speed: 4, "reach.x": 7, "costs.2": 3, "resists.fire": 0.5, weapon: "fang" },
  ];
  edits.forEach((cells, row) => {
    for (const [column, value] of Object.entries(cells)) session.set(row, column, value);
  });
  await session.perform(duplicateRows, [0]).set(1, "hp", 6).save();

  const { run } = workshop([...session.folder.files, ["print.gd", PRINT_FOES]]);
  const [, hex] = /foes=(\w+)/.exec(run("godot3-server", "-s", "print.gd"));
  const bat = {
    hp: 5,
    speed: 3,
    isFloat: true,
    title: AWKWARD,
    reach: [3, 6],
    costs: [5, 8, 13],
    resists: { fire: 0.25, frost: 1 },
    damage: 30,
    shieldCost: 9,
  };
  expect(JSON.parse(Buffer.from(hex, "hex").toString())).toEqual({
    bat,
    bat_2: { ...bat, hp: 6 },
    imp: {
      hp: 11,
      speed: 4,
      isFloat: true,
      title: "",
      reach: [7, 2],
      costs: [1, 2, 3],
      resists: { fire: 0.5 },
      damage: 2,
      shieldCost: null,
    },
  });
});

test("another parser reads edited Unity assets", async () => {
  const session = await sessionOn(UNITY_GAME, "Foes");
  session.set(2, "title", AWKWARD).set(2, "armor", 2).set(2, "weapon", "Fang");
  const files = await session.perform(duplicateRows, [2]).set(3, "title", "no").save();
  const [imp, copy] = ["Imp", "Imp_2"].map(
    (name) => parse(files[`Foes/Small/${name}.asset`], { logLevel: "error" }).MonoBehaviour,
  );
  expect(imp).toMatchObject({ title: AWKWARD, armor: 2, weapon: { guid: guid(7) } });
  expect(copy).toEqual({ ...imp, m_Name: "Imp_2", title: "no" });
  expect(parse(files["Foes/Small/Imp_2.asset.meta"], { schema: "failsafe" }).guid).toMatch(
    /^[\da-f]{32}$/,
  );
});

test("another parser reads edited YAML, with its anchors", async () => {
  const text =
    "- &bat\n  id: bat\n  hp: 4\n  speed: 2\n- <<: *bat\n  id: moth\n- {id: imp, hp: 9, speed: 1}\n";
  const session = await sessionOn({ "foes.yaml": text }, "foes");
  session.set(0, "hp", 5).set(1, "speed", 3).set(2, "id", AWKWARD).perform(duplicateRows, [0]);
  expect(parse((await session.save())["foes.yaml"], { version: "1.1" })).toEqual([
    { id: "bat", hp: 5, speed: 2 },
    { id: "bat_2", hp: 5, speed: 2 },
    { id: "moth", hp: 5, speed: 3 },
    { id: AWKWARD, hp: 9, speed: 1 },
  ]);
});
