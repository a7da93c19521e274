import { describe, expect, test } from "vitest";
import { open } from "./opened-file.ts";

describe("pipes", () => {
  test.each([
    ["a.csv", "id|hp\nimp|10\nbat|4\n"],
    ["a.txt", "id | hp\r\nimp | 10\r\nbat | 4\r\n"],
    ["a.csv", "Enemies\n\nid|hp\nimp|10\nbat|4\n"],
    ["a.csv", "sep=|\nid|hp\nimp|10\nbat|4\n"],
  ])("separate the cells of %s: %j", (path, text) => {
    const file = open(path, text);
    expect([file.names, ...file.rows]).toEqual([
      ["id", "hp"],
      ["imp", 10],
      ["bat", 4],
    ]);
    expect(file.set(0, "hp", 12).text).toBe(text.replace("10", "12"));
  });

  test("a comma needs no quotes between them, and a pipe does", () => {
    const file = open("a.csv", "id|note\nimp|small, red\nbat|blind, loud\n");
    expect(file.set(0, "note", "a|b").text).toBe('id|note\nimp|"a|b"\nbat|blind, loud\n');
  });

  test.each([
    "drops\nsword|shield\naxe|bow\n",
    "drops\n1|2\n3|4\n",
    "1|2|3\n4|5\n6|7\n",
    "id,drops\nimp,a|b|c\nbat,d|e|f\n",
    "imp,a|b|c\nbat,d|e|f\n",
    "id,min|max\nimp,1|2\nbat,3|4\n",
  ])("those of a list stay in their cell: %j", (text) => {
    expect(open("a.csv", text).document.reading.separator).toBe(",");
  });

  test.each(["id | hp\n--- | ---\nimp | 10\n", "|..#|\n|#..|\n|...|\n"])(
    "a drawing is no table: %j",
    (text) => {
      expect(open("a.txt", text).document.tables).toEqual([]);
    },
  );
});

describe("floats as C writes them", () => {
  const speeds = (...cells) =>
    `id,speed\n${cells.map((cell, row) => `n${row},${cell}\n`).join("")}`;

  test("are numbers", () => {
    const file = open("a.csv", speeds("1.5f", "2f", "-.25f", "0"));
    expect(file.types[1]).toBe("number");
    expect(file.rows.map(([, speed]) => speed)).toEqual([1.5, 2, -0.25, 0]);
  });

  test.each([[["12f", "3f"]], [["98.6F", "70.5F"]], [["1,5f", "2,5f"]]])(
    "%j stay text",
    (cells) => {
      expect(open("a.tsv", speeds(...cells).replace(/^(\w+),/gm, "$1\t")).types[1]).toBe("text");
    },
  );

  test.each([
    [["1.5f", "2.5f"], "3.25", "3.25f"],
    [["1.0f", "2.5f"], "3", "3.0f"],
    [["2f", "2.5f"], "3f", "3f"],
    [["1.5f", "2f"], "3", "3.0f"],
    [["", "2.5f"], "0.5", "0.5f"],
    [["1.5", "2.5"], "0.5f", "0.5"],
  ])("in %j, %s is written %s", (cells, typed, written) => {
    expect(open("a.csv", speeds(...cells)).set(0, "speed", typed).text).toBe(
      speeds(written, cells[1]),
    );
  });
});

test("a first row with a blank among its numbers is data", () => {
  expect(open("a.csv", "imp,9,,2\nbat,4,3,1\n").rows[0]).toEqual(["imp", 9, null, 2]);
});

test.each([
  'id,hp,\nimp,1,""\nbat,2,""\n',
  '"id","hp",""\n"imp","1",""\n',
  ',id,hp\n,imp,1\n"",,\n',
])("quotes that are only a style show no unnamed column: %j", (text) =>
  expect(open("a.csv", text).names).toEqual(["id", "hp"]),
);
