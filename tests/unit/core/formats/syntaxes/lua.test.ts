import { describe, expect, test } from "vitest";
import { BUILT_IN_FORMATS } from "../../../../../src/core/formats/documents/read.ts";
import { open, recordsOf, refusal } from "../opened-file.ts";
import { LUA_CALLS, LUA_LIST, LUA_NAMED_CALLS, LUA_STATEMENTS } from "../syntax-fixtures.ts";
import { syntaxLaws } from "../syntax-laws.ts";

await BUILT_IN_FORMATS.load(BUILT_IN_FORMATS.candidates("a.lua"));
const lua = (text, part) => open("foes.lua", text, {}, part);

syntaxLaws({
  path: "foes.lua",
  fixtures: [
    LUA_LIST,
    LUA_STATEMENTS,
    LUA_CALLS,
    LUA_NAMED_CALLS,
    "return {\n  [1] = { hp = 5, cry = 'a' },\n  [2] = { hp = 6, cry = 'b' },\n  [Kind.BAT] = { hp = 7, cry = 'c' }\n}\n",
    "local foe = {}\nfoe.cry = 'eek'\nfoe.hp = 5; foe.gold = 2\nfoe.armor = { cut = 1 }\nfoe.armor.fire = 3\n",
  ],
});

test("literals are read as Lua reads them, and code is shown", () => {
  expect(recordsOf(lua(LUA_LIST))).toEqual([
    { id: "rat", hp: 5, speed: 0.25, cry: "squeak", "armor.cut": 1 },
    {
      id: "orc",
      hp: 12,
      speed: 1.5,
      cry: 'for "glory"',
      mask: 31,
      on_hit: expect.stringMatching(/^function\(self\).* end end$/),
    },
    { id: "bat", hp: -3, speed: 0.2, cry: "éek\n", "drops.0": "wing", "drops.1": "fang" },
  ]);
});

const ROWS = "{ { id = 'a', hp = 1 }, { id = 'b', hp = 2 } }";

test.each([
  ["assigned", `Foes = ${ROWS}`],
  ["returned by name", `local speed = 3\nlocal foes <const> = ${ROWS}\nreturn foes`],
  ["passed through a call", `return setmetatable(${ROWS}, { __index = base })`],
  ["built in a function", `function M.load()\n  local foes = ${ROWS}\n  return foes\nend`],
  ["returned by a function", `return function(game) return ${ROWS} end`],
  [
    "appended",
    "local t = {}\ntable.insert(t, { id = 'a', hp = 1 })\nt[#t + 1] = { id = 'b', hp = 2 }",
  ],
  ["passed to calls", "newFoe { id = 'a', hp = 1 }\nnewFoe { id = 'b', hp = 2 }"],
  ["set field by field", "game.foes.a.hp = 1\ngame.foes['b'].hp = 9\ngame.foes.b.hp = 2"],
  [
    "typed, in Luau",
    `type Make = Class.constructor\nexport type Foe = {\n  hp: number,\n}\nlocal function f<T>(a: T): Map<T>\n  n += 1\n  return if a then \`{a}\` else 2\nend\nlocal foes: { Foe } = ${ROWS} :: { Foe }\nreturn foes`,
  ],
])("a table is found when it is %s", (_, text) => {
  expect(recordsOf(lua(text))).toEqual([
    { id: "a", hp: 1 },
    { id: "b", hp: 2 },
  ]);
});

test("each variable is a table, and the loose numbers are one more", () => {
  const text = `MAX_LEVEL = 20\nlocal a, b = 1, 2\nfor i = 1, 3 do end\nfoes = ${ROWS}\nfriends = ${ROWS}`;
  expect(lua(text).document.tables.map(({ part }) => part)).toEqual([
    "foes",
    "friends",
    "settings",
  ]);
  expect(recordsOf(lua(text, "settings"))).toEqual([{ MAX_LEVEL: 20 }]);
});

test("the records that a file hands to the game are its table, and its helpers open on request", () => {
  const text = `local scale = 2\nlocal frames = ${ROWS}\ndata:extend(${ROWS})`;
  const { document } = lua(text);
  expect([document.tables.map(({ part }) => part), document.nestedParts()]).toEqual([
    [""],
    ["frames", "settings"],
  ]);
  expect(lua(text, "settings").set(0, "scale", 3).text).toBe(text.replace("2", "3"));
});

test("a program has no table", () => {
  expect(
    lua(
      "function f(a)\n  a.x = 5\n  move { x = 1 }\n  Spark { x = a.x, y = a.y, size = 4, life = 2, spin = 1 }\nend",
    ).document.tables,
  ).toEqual([]);
});

test("code among the records of a call is a row that is shown and left alone", () => {
  const text = `local icon = "a.png"\ndata:extend(${ROWS})\ndata:extend { make(1) }\ndata:extend { make(2), { id = "c", hp = 3 } }`;
  expect(recordsOf(lua(text)).slice(1)).toEqual([
    { id: "b", hp: 2 },
    { value: "make(2)" },
    { id: "c", hp: 3 },
  ]);
});

test("a value that a condition may change says so", () => {
  const { table, rows } = lua("foe = { hp = 5, gold = 1 }\nif hard then foe.hp = 9 end");
  expect([rows, table.cellNote(0, 0).text]).toEqual([
    [[5, 1]],
    "Line 2 may set this to another value.",
  ]);
});

describe("code", () => {
  test("is locked, and leaves its column one of numbers", () => {
    const { table, types } = lua(LUA_CALLS);
    expect(types[2]).toBe("integer");
    expect([table.cellNote(1, 2).isLocked, table.cellNote(0, 2)]).toEqual([true, undefined]);
  });

  test("stays code in a copy and under another name", () => {
    expect(
      lua(LUA_CALLS)
        .copyRow(1)
        .text.match(/gold = 2 \* base,/g),
    ).toHaveLength(2);
    expect(lua(LUA_CALLS).changeColumn("gold", { name: "coins" }).text).toBe(
      LUA_CALLS.replaceAll("gold", "coins"),
    );
  });

  test("does not go with its column", () => {
    expect(() => lua(LUA_CALLS).changeColumn("gold").text).toThrow(/gold has code/);
  });
});

test("a new row follows the statements around it", () => {
  expect(lua(LUA_STATEMENTS).addRow(1, { id: "dire wolf", hp: 7 }).text).toBe(
    LUA_STATEMENTS.replace("cellars\n", 'cellars\n\nFoes["dire wolf"] = Foe { hp = 7 }\n'),
  );
  expect(lua(LUA_NAMED_CALLS).copyRow(2).set(3, "id", "cave:owl").text).toBe(
    `${LUA_NAMED_CALLS}mobs.register("cave:owl", { hp = 3, gold = 2, cry = "eek" })\n`,
  );
});

test.each([
  ["rat = { hp = 1 }\norc = { hp = 2 }", /variable/],
  ["return { Rat { hp = 1 }, Orc { hp = 2 } }", /different Lua code/],
])("rows cannot be added to %j", (text, reason) => {
  expect(lua(text).table.locks.addRows).toMatch(reason);
});

test.each([
  ["return {\n  hp = 1\n  gold = 2\n}", 3, /comma is missing/],
  ["x = 1\nreturn {\n  hp = 1,\n", 2, /closing \} is missing/],
  ["x = 1\nif x then\n  y = 2\n", 2, /closing "end" is missing/],
  ["\nx = 'open\n", 2, /does not close/],
  [`return ${"{".repeat(100_000)}`, 1, /nested more than 200/],
  ["do ".repeat(100_000), 1, /nested more than 200/],
  [`${"a.".repeat(100_000)}b = 1`, 1, /nested more than 200/],
])("a fault names its line: %#", (text, line, cause) => {
  expect(() => lua(text)).toThrow(refusal(line, cause));
});

test("a field that is set in a statement of its own cannot be cleared, since nil would remove it", () => {
  const file = lua("local foe = {}\nfoe.hp = 5\nfoe.gold = 1\nfoe.speed = 2\nreturn foe\n");
  expect(() => file.set(0, "hp", null).text).toThrow("cannot gain or lose a field");
});
