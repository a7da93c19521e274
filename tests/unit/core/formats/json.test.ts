import { describe, expect, test } from "vitest";
import { writeDocument } from "../../../../src/core/formats/documents/write.ts";
import { open, OpenedFile, textOf } from "./opened-file.ts";
import { finished } from "../../../../src/core/table/steps.ts";

const json = (text, part, reading = {}) => open("a.json", text, reading, part);
const partsOf = (text) => json(text).document.tables.map(({ part }) => part);

describe("reading", () => {
  test("records with different fields, nested fields and short arrays", () => {
    const file = json(
      '[null, {"id": 1, "armor": {"cut": 2}, "params": [5, 6.0]}, {"id": 2, "name": "007", "armor": null}]',
    );
    expect(file.names).toEqual(["id", "armor.cut", "params.0", "params.1", "name"]);
    expect(file.types).toEqual(["integer", "integer", "integer", "number", "text"]);
    expect(file.rows).toEqual([
      [1, 2, 5, 6, null],
      [2, null, null, null, "007"],
    ]);
  });

  test("an object keyed by id keeps integer-like keys in their order", () => {
    const file = json('{"$schema": "x", "10": {"hp": 1}, "2": {"hp": 9007199254740993}}');
    expect(file.rows).toEqual([
      [10, 1],
      [2, "9007199254740993"],
    ]);
    expect(file.table.key).toEqual(["id"]);
  });

  test("numbered values are rows, and so is a record whose id looks like metadata", () => {
    expect(json('{"2": 250, "1": 100}').rows).toEqual([
      [2, 250],
      [1, 100],
    ]);
    const keyed = '{"_meta": {"tool": "x"}, "$gold": {"cost": 1}, "gem": {"cost": 5}}';
    expect(json(keyed).rows).toEqual([
      ["$gold", 1],
      ["gem", 5],
    ]);
  });

  test.each(["./foes.json", "../foes.json", "/home/.cache/game/foes.json", "data/tasks.json"])(
    "%s is no tool's file",
    (path) => expect(open(path, '[{"hp": 1}]').rows).toEqual([[1]]),
  );

  test("settings are one record, or names and values when asked", () => {
    const text =
      '{"title": "Dusk", "player": {"speed": 2.5}, "camera": {"zoom": 2}, "__proto__": true}';
    expect(json(text).names).toEqual(["title", "player.speed", "camera.zoom", "__proto__"]);
    expect(json(text).rows).toEqual([["Dusk", 2.5, 2, true]]);
    expect(json('{"a": 1, "b": 2}', "", { layout: "rows" }).rows).toEqual([
      ["a", 1],
      ["b", 2],
    ]);
  });

  test("numbers in quotes are text, and the designer is told", () => {
    const file = json('[{"id": "1", "hp": "12"}]');
    expect([file.rows, file.table.warnings.map(({ column }) => column)]).toEqual([
      [["1", "12"]],
      ["hp"],
    ]);
  });

  test("an entity's lists are nested arrays, and a stray value does not unkey an object", () => {
    expect(json('{"id": "imp", "hp": 5, "drops": [{"n": 1}]}').names).toEqual([
      "id",
      "hp",
      "drops.0.n",
    ]);
    const keyed = '{"cap": 9, "a": {"hp": 1}, "b": {"hp": 2}, "c": {"hp": 3}, "d": {"hp": 4}}';
    expect([json(keyed).rows.length, json(keyed, "settings").rows]).toEqual([4, [[9]]]);
  });

  test("a level's list is its table, with the values beside it as another", () => {
    const foes = '[{"id": "imp", "hp": 5}, {"id": "bat", "hp": 2}]';
    const level = `{"name": "Cave", "size": 32, "enemies": ${foes}}`;
    expect([json(level).rows.length, partsOf(level)]).toEqual([2, ["", "settings"]]);
    expect(json(level, "settings").rows).toEqual([["Cave", 32]]);
    expect(json(`{"name": "Witch", "hp": 32, "minions": ${foes}}`).rows).toHaveLength(1);
    expect(json(`{"foe_id": "witch", "stats": {"hp": 32}, "pets": ${foes}}`).rows).toHaveLength(1);
    expect(json(`{"name": "Wave 1", "speed": 2, "enemies": ${foes}}`).rows).toHaveLength(2);
  });

  test("JSON in a .txt is JSON, and a log of objects is not", () => {
    expect(open("foes.txt", '[{"hp": 1}]').rows).toEqual([[1]]);
    expect(open("log.txt", '{"at": 1}\n{"at": 2}\n').document.tables).toEqual([]);
  });

  test("the tables of a file", () => {
    expect(json('{"gravity": 9.8, "tags": []}').rows).toEqual([[9.8]]);
    expect(json('{"count": 1, "_foes": [{"a": 7}]}', "_foes").rows).toEqual([[7]]);
    expect(json('{"foes": [{"a": 1}], "rules": {"gold": 5}}', "rules").names).toEqual(["gold"]);
    expect(partsOf('{"version": 2, "data": {"foes": [{"a": 1}]}}')).toEqual([""]);
    expect(
      partsOf('{"foes": [{"a": 1}], "items": {"x": {"b": 1}, "y": {"b": 2}}, "new": []}'),
    ).toEqual(["foes", "items", "new"]);
    expect(partsOf('{"a": 1, "b": 2, "c": 3, "waves": [{"n": 1}]}')).toEqual(["waves", "settings"]);
    expect(json('{"gold": 5, "waves": [{"n": 1}]}', "settings").rows).toEqual([[5]]);
  });

  test("CastleDB's sheets have their declared columns", () => {
    const columns = [
      { name: "id", typeStr: "0" },
      { name: "cost", typeStr: "4" },
    ];
    const sheets = [
      { name: "items", columns, lines: [{ id: "axe" }] },
      { name: "items@tags", columns, lines: [] },
    ];
    const file = open("a.cdb", JSON.stringify({ sheets }), {}, " Items");
    expect([file.document.tables.length, file.types]).toEqual([1, ["text", "number"]]);
    expect(file.set(0, "cost", "2.5").text).toContain('{"id":"axe","cost":2.5}');
  });

  test.each([
    ["package.json", '{"name": "game", "version": "1.0.0", "private": true}'],
    ["tsconfig.app.json", '{"include": []}'],
    ["map.json", '{"tilewidth": 16, "tileheight": 16, "layers": [{"id": 1}]}'],
    [".vscode/tasks.json", '{"tasks": [{"label": "build"}]}'],
    ["a.json", "42"],
  ])("%s is no table", (path, text) => expect(open(path, text).document.tables).toEqual([]));

  test.each([
    ["a.jsonl", '{"a": 1}\n\n{"a": }\n', 3, /value is missing/],
    ["a.jsonl", '[\n{"a": 1}\n]', 1, /named .json\./],
  ])("a fault names its line: %s %j", (file, text, line, cause) => {
    const problems = [{ place: { file, line }, message: expect.stringMatching(cause) }];
    expect(() => open(file, text)).toThrow(expect.objectContaining({ problems }));
  });
});

describe("a cell keeps its kind, and setting it back restores it", () => {
  test.each([
    ["1.0", "2.5", "3", "3.0", "1"],
    ["1.5", "2.5", "3", "3.0", "1.5"],
    ["2", "3", "2.5", "2.5", "2"],
    ["1e3", "3", "2000", "2e3", "1000"],
    ["9007199254740993", "3", "9007199254740995", "9007199254740995", "9007199254740993"],
    ['"12"', '"3"', "15", '"15"', "12"],
    ['"imp"', '"bat"', "true", '"true"', "imp"],
    ['"caf\\u00e9"', '"\\u00fc"', 'é"', '"\\u00e9\\""', "café"],
    ['"caf\\u00E9"', '"\\u00FC"', "ê", '"\\u00EA"', "café"],
    ['"\\u003cb"', '"é\\u003ci"', "é", '"é"', "<b"],
    ['"a\\/b"', '"c"', "d/e", '"d\\/e"', "a/b"],
    ["null", "3", "4", "4", ""],
    ["true", "false", "FALSE", "false", "true"],
    ["5", "6", "lots", '"lots"', "5"],
  ])("%s beside %s, set to %s", (cell, other, typed, written, back) => {
    const file = (first) => `[ // foes\n\t{ "x": ${first}, /* kept */ },\n\t{ "x": ${other} },\n]`;
    expect(json(file(cell)).set(0, "x", typed).text).toBe(file(written));
    expect(json(file(written)).set(0, "x", back).text).toBe(file(cell));
  });

  test("a whole number comes back bare where the file shows that it has no floats", () => {
    const mixed = '[{"x": 2.5, "y": 1}, {"x": 0.5, "y": 0.5}]';
    expect(json(mixed).set(0, "x", "2").text).toBe(mixed.replace("2.5", "2"));
    expect(json(mixed.replace("0.5", "1.0")).set(0, "x", "2").text).toContain('"x": 2.0');
  });

  test("the items of an array show how its numbers are written", () => {
    expect(json('{"params": [2.5, 15]}').set(0, "params.0", "2").text).toBe('{"params": [2, 15]}');
  });

  test("a column given the name of one that has gone starts empty", () => {
    const file = () => json('[{"a": 1, "b": 2}, {"a": 3, "b": 4}]');
    const renew = (change) =>
      file().changeColumn("b", change).addColumn(9, "b", "integer").set(0, "b", 7).text;
    expect(renew()).toBe('[{"a": 1, "b": 7}, {"a": 3}]');
    expect(renew({ name: "c" })).toBe('[{"a": 1, "c": 2, "b": 7}, {"a": 3, "c": 4}]');
  });

  test("a new column with no values outlives the save", () => {
    expect(json('[{"a": 1}, {"a": 2}]').addColumn(1, "b").text).toBe(
      '[{"a": 1, "b": null}, {"a": 2}]',
    );
  });

  test("a missing field goes where other records have it, and away again", () => {
    const record = (inner) => `  {\n    "id": 1,\n${inner}    "z": 0\n  }`;
    const file = (inner) =>
      `[\n${record('    "armor": { "cut": 1 },\n')},\n${record(inner)},\n${record("")}\n]\n`;
    const filled = json(file("")).set(1, "armor.cut", 4).text;
    expect(filled).toBe(file('    "armor": { "cut": 4 },\n'));
    expect(json(filled).set(1, "armor.cut", null).text).toBe(file(""));
  });

  test("a cleared item holds the place of those after it", () => {
    const file = (item) =>
      `[{"a": [{"b": 1}, ${item}, {"b": 3}]}, {"a": [{"b": 4}, {"b": 5}]}, {"a": []}]`;
    expect(json(file('{"b": 2}')).set(0, "a.1.b", null).text).toBe(file("{}"));
    const numbers = json('[{"a": [1, 2, 3]}, {"a": [4, 5]}, {"a": []}]');
    expect(numbers.set(0, "a.1", null).text).toBe(
      '[{"a": [1, null, 3]}, {"a": [4, 5]}, {"a": []}]',
    );
  });

  test("a value never replaces an object or leaves a hole in an array", () => {
    expect(() => json('[{"a": 1}, {"a": {"b": 2}}]').set(1, "a", 5).text).toThrow(/several values/);
    expect(() => json('[{"a": [1, 2, 3]}, {"a": [1]}]').set(1, "a.2", 5).text).toThrow(
      /a.1 is missing/,
    );
  });
});

describe("rows and columns", () => {
  const text =
    '[\n  null,\n  // small\n  { "id": "a", "hp": 1.0 }, // first\n  { "id": "b", "hp": 2.0 }\n]\n';

  test("a new row looks like its neighbour", () => {
    expect(json(text).addRow(2, { id: "c", hp: 3 }).text).toBe(
      text.replace("2.0 }", '2.0 },\n  { "id": "c", "hp": 3.0 }'),
    );
    expect(json("[]\n").addColumn(0, "id").addRow(0, { id: "a" }).text).toBe(
      '[\n  { "id": "a" }\n]\n',
    );
  });

  test("comments travel with a moved row and outlive a removed one", () => {
    expect(json(text).moveRow(0, 1).text).toBe(
      '[\n  null,\n  { "id": "b", "hp": 2.0 },\n  // small\n  { "id": "a", "hp": 1.0 } // first\n]\n',
    );
    expect(json(text).removeRow(0).text).toBe(
      '[\n  null,\n  // small\n  // first\n  { "id": "b", "hp": 2.0 }\n]\n',
    );
  });

  test("columns are added, renamed and removed in every record", () => {
    expect(json(text).changeColumn("hp", { name: "life" }).text).toBe(
      text.replaceAll("hp", "life"),
    );
    expect(json(text).changeColumn("id").text).toBe(text.replace(/"id": ".", /g, ""));
    expect(json(text).addColumn(1, "mp", "integer").set(1, "mp", 7).text).toBe(
      text.replace('"b", ', '"b", "mp": 7, '),
    );
  });

  test("a moved column moves in every record, unless JSON cannot say so", () => {
    const nested = '[{"id": 1, "at": {"x": 2, "y": 3}, "tags": [4, 5]}]';
    const move = (name, index) => json(nested).changeColumn(name, { index }).text;
    expect(move("id", 4)).toBe('[{"at": {"x": 2, "y": 3}, "tags": [4, 5], "id": 1}]');
    expect(move("at.y", 1)).toBe(nested.replace('"x": 2, "y": 3', '"y": 3, "x": 2'));
    expect(() => move("id", 1)).toThrow(/columns in another order/);
    expect(() => move("tags.0", 4)).toThrow(/columns in another order/);
  });

  test("a keyed row is renamed in place, and needs a key of its own", () => {
    const keyed = '{"a":{"hp":1},"b":{"hp":2}}';
    expect(json(keyed).set(0, "id", "z").addRow(2, { id: "c", hp: 3 }).text).toBe(
      '{"z":{"hp":1},"b":{"hp":2},"c":{"hp":3}}',
    );
    expect(() => json(keyed).copyRow(0).text).toThrow(/two rows have the id "a"/);
    expect(() => json(keyed).addRow(0, { hp: 3 }).text).toThrow(/needs its id/);
  });

  test("a table that is left with one row is still saved", () => {
    const text = '{"game": {"foes": {"a": {"hp": 1}, "b": {"hp": 2}}}, "items": [{"n": 1}]}';
    expect(json(text, "game.foes").removeRow(1).text).toBe(text.replace(', "b": {"hp": 2}', ""));
  });

  test("JSON Lines keep a record to a line", () => {
    const file = open("a.jsonl", '{"a":1}\r\n\r\n{"a":2}\r\n');
    expect(file.set(0, "a", 5).addRow(2, { a: 3 }).text).toBe(
      '{"a":5}\r\n\r\n{"a":2}\r\n{"a":3}\r\n',
    );
  });
});

describe("nested arrays", () => {
  const curve = (base) => Array.from({ length: 100 }, (_, level) => base + level);
  const hero = (id) => ({
    id,
    name: `Hero ${id}`,
    params: [curve(id * 1000), curve(id * 1000 + 500)],
    skills: [{ level: 2, tags: ["x"] }],
  });
  const text = JSON.stringify([null, hero(1), hero(2)]);

  test("a long one is no column, but a table of parent key, indexes and values", () => {
    expect(json(text).names).toEqual(["id", "name", "skills.0.level", "skills.0.tags.0"]);
    expect(json(text).document.nestedParts()).toEqual(expect.arrayContaining(["params", "skills"]));
    const params = json(text, "params");
    expect([params.names, params.rows.length, params.rows[399]]).toEqual([
      ["id", "index", "index_2", "value"],
      400,
      [2, 1, 99, 2599],
    ]);
    expect(params.set(399, "value", 7).text).toBe(text.replace("2599", "7"));
    expect(json(text, "skills.tags").rows[1]).toEqual([2, 0, 0, "x"]);
  });

  describe("its rows", () => {
    const file = (first, second, third = "3") =>
      `[{"id": "a", "xp": [${first}]}, {"id": "b", "xp": [${second}]}, {"id": "c", "xp": [${third}]}]`;
    const items = () => json(file("1, 2", ""), "xp");

    test("are added to the array above, or to the one that they name", () => {
      expect(items().addRow(1, { value: 9 }).text).toBe(file("1, 9, 2", ""));
      expect(items().addRow(2, { id: "b", value: 9 }).text).toBe(file("1, 2", "9"));
      expect(items().addRow(0, {}).text).toBe(file("null, 1, 2", ""));
    });

    test("are copied, moved and removed", () => {
      expect(items().copyRow(2).moveRow(0, 1).text).toBe(file("2, 1", "", "3, 3"));
      expect(items().removeRow(0).removeRow(0).removeRow(0).text).toBe(file("", "", ""));
      expect(json(text, "params").removeRow(100).text).toBe(text.replace("1500,", ""));
    });

    test("stay with the rest of their array", () => {
      expect(() => items().moveRow(0, 2).text).toThrow(
        /row 3 of xp would be out of place for id "a"/,
      );
      expect(() => items().set(2, "id", "z").text).toThrow(/id "z", which has no such array/);
    });

    test("cannot change while the parent's columns for them do", () => {
      const nested = items().removeRow(0);
      const parent = new OpenedFile(nested.document).set(0, "xp.1", 7);
      expect(() =>
        finished(writeDocument(nested.document, [parent.edited, nested.edited])),
      ).toThrow(/edited both/);
    });
  });

  test("a copied row keeps it", () => {
    expect(JSON.parse(json(text).copyRow(0).set(1, "id", 9).text)[2]).toEqual({
      ...hero(1),
      id: 9,
    });
  });

  test("it is saved together with its parent, whose rows have moved", () => {
    const parent = json(text).moveRow(0, 1).set(1, "name", "First");
    const params = new OpenedFile(parent.document, "params").set(0, "value", 7);
    const { files } = finished(writeDocument(parent.document, [parent.edited, params.edited]));
    const [, , moved] = JSON.parse(textOf(files[0].bytes));
    expect([moved.name, moved.params[0][0]]).toEqual(["First", 7]);
  });
});

test("a value can be cleared where the other records have an object", () => {
  const text = '[{"id":"a","damage":5},{"id":"b","damage":{"min":1,"max":3}}]';
  expect(open("a.json", text).set(0, "damage", "").text).toBe(text.replace("5", "null"));
});
