import { expect, test } from "vitest";
import { finished } from "../../../../../src/core/table/index.ts";
import { calculation, nudger } from "../../../../../src/core/project/gestures/calculate.ts";
import { setCells } from "../../../../../src/core/project/gestures/cells.ts";
import {
  continueRuns,
  fillSeries,
  repeatFirst,
} from "../../../../../src/core/project/gestures/fill.ts";
import { findCells, replaceInCells } from "../../../../../src/core/project/gestures/find.ts";
import { pasteBlock } from "../../../../../src/core/project/gestures/paste.ts";
import { columnOf, projectOf } from "../../../support/projects.ts";
import { cell, savedText, smallGame } from "./small-game.ts";

const down = (column, count = 3, table = "units") =>
  Array.from({ length: count }, (_, row) => cell(row, column, table));

test.each([
  ["*1.1", "hp", [11, 28, 17]],
  ["*1,1", "speed", [1.65, 0.825, 2.2]],
  ["/3", "speed", [0.5, 0.25, 0.666667]],
  ["+=5", "hp", [15, 30, 20]],
  ["-=0.25", "speed", [1.25, 0.5, 1.75]],
  ["+10%", "hp", [11, 28, 17]],
  ["-50%", "hp", [5, 13, 8]],
  ["=weapon.power * speed", "hp", [6, 2, 4]],
])("%s over %s gives %j", async (typed, column, expected) => {
  const { project } = await smallGame();
  const settings = calculation(project, cell(0, column), typed)(down(column));
  expect(columnOf(project.apply(setCells(project, settings)), "units", column)).toEqual(expected);
});

test("a signed number, any text in a text column and a percentage among percentages are values", async () => {
  const { project } = await projectOf({ "units.csv": "name,hp,bonus\nImp,10,15%\n" });
  expect(calculation(project, cell(0, "hp"), "-5")).toBeUndefined();
  expect(calculation(project, cell(0, "hp"), "+5")).toBeUndefined();
  expect(calculation(project, cell(0, "name"), "*2")).toBeUndefined();
  expect(calculation(project, cell(0, "bonus"), "-10%")).toBeUndefined();
  expect([...calculation(project, cell(0, "bonus"), "*2")([cell(0, "bonus")])][0][1]).toBe(0.3);
});

test("a calculation passes over text and blanks, and refuses to divide by zero", async () => {
  const { project } = await projectOf({ "units.csv": "name,hp\nImp,10\nOrc,\n" });
  const cells = [...down("name", 2), ...down("hp", 2)];
  expect([...calculation(project, cell(0, "hp"), "*2")(cells)]).toEqual([[cell(0, "hp"), 20]]);
  expect(() => [...calculation(project, cell(0, "hp"), "/0")(cells)]).toThrow("divides by zero");
});

test("a nudge moves by the last decimal in use and stops at the bounds", async () => {
  const { project } = await smallGame();
  const valuesAt = (steps) =>
    nudger(project, [cell(1, "hp"), cell(1, "speed")])(steps).map(([, value]) => value);
  expect(valuesAt(1)).toEqual([26, 0.76]);
  expect(valuesAt(20)).toEqual([30, 0.95]);
  expect(valuesAt(-75)).toEqual([1, 0]);
});

test("a series runs between its ends, and whole numbers stay whole", async () => {
  const { project } = await projectOf({
    "units.csv": "xp,rate\n10,0.5\n0,0.1\n0,0.1\n0,0.1\n160,2.5\n",
  });
  const filled = (column, kind) =>
    columnOf(
      project.apply(setCells(project, fillSeries(project, [down(column, 5)], kind))),
      "units",
      column,
    );
  expect(filled("xp", "linear")).toEqual([10, 48, 85, 123, 160]);
  expect(filled("xp", "geometric")).toEqual([10, 20, 40, 80, 160]);
  expect(filled("rate", "linear")).toEqual([0.5, 1, 1.5, 2, 2.5]);
  expect(() => setCells(project, fillSeries(project, [down("xp", 4)], "geometric"))).toThrow(
    "neither may be 0",
  );
});

test("filling down keeps the file's spelling", async () => {
  const game = await smallGame();
  const text = await savedText(
    game,
    setCells(game.project, repeatFirst(game.project, [down("speed")])),
    "units.csv",
  );
  expect(text.match(/,1\.50,/g)).toHaveLength(3);
});

test.each([
  [["wave_08"], ["wave_09", "wave_10"]],
  [
    ["t1", "t3"],
    ["t5", "t7"],
  ],
  [
    ["a1", "b2"],
    ["a1", "b2"],
  ],
  [["boss"], ["boss", "boss"]],
])("dragging the names %j on gives %j", async (known, filled) => {
  const lines = [...known, "x", "y"];
  const { project } = await projectOf({
    "waves.csv": `size,name\n${lines.map((name) => `4,${name}\n`).join("")}`,
  });
  const run = lines.map((_, row) => ({ table: "waves", row, column: "name" }));
  expect(
    setCells(project, continueRuns(project, [run], known.length)).map(({ after }) => after),
  ).toEqual(filled);
});

test("a paste repeats to fill its targets, runs on into new rows and prefers exact numbers", async () => {
  const game = await smallGame();
  const block = [[{ text: "7" }, { text: "0.33", number: 0.3333 }]];
  const targets = ["hp", "speed"].map((column) => ({ column, rows: [2, 0] }));
  const edited = game.project.apply(
    finished(pasteBlock(game.project, { table: "units", block, targets, added: 1 })),
  );
  expect(columnOf(edited, "units", "hp")).toEqual([7, 25, 7, 7]);
  expect(columnOf(edited, "units", "speed")).toEqual([0.3333, 0.75, 0.3333, 0.3333]);
});

test("find reads numbers as the file spells them, and replace takes its text literally", async () => {
  const { project } = await smallGame();
  const find = (text, options) => [...findCells(project, { table: "units" }, { text, ...options })];
  expect(find(".50")).toEqual([cell(0, "speed")]);
  expect(find("orc")).toEqual([cell(1, "id"), cell(1, "name")]);
  expect(find("Orc", { matchesCase: true })).toEqual([cell(1, "name")]);
  expect(find("5", { isWholeCell: true })).toEqual([]);
  const search = { text: "Orc", matchesCase: true };
  const edits = setCells(
    project,
    replaceInCells(project, [cell(1, "name"), cell(1, "might")], search, "$& King"),
  );
  expect(columnOf(project.apply(edits), "units", "name")).toEqual(["Imp", "$& King", "Elf"]);
});

test("more cells than one edit may set are refused", async () => {
  const { project } = await smallGame();
  const settings = new Array(500_001).fill([cell(0, "hp"), 1]);
  expect(() => setCells(project, settings)).toThrow("500,001 cells is past the limit of 500,000");
});
