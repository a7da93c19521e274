import { expect, test } from "vitest";
import { open, recordsOf, refusal } from "../opened-file.ts";
import { INI_REPEATED, INI_SECTIONS } from "../syntax-fixtures.ts";
import { syntaxLaws } from "../syntax-laws.ts";

const ini = (text, part) => open("rules.ini", text, {}, part);
const UNIT = "version = 2\n\n[core]\nname = Tank\nprice = 350\n\n[attack]\nrange = 130\n";

syntaxLaws({
  path: "rules.ini",
  fixtures: [INI_SECTIONS, INI_REPEATED, UNIT],
  unwritable: /[\n\t"\\]/,
});

test.each(["rules.ini", "rules.cfg", "rules.txt"])("the sections of %s are rows", (path) => {
  expect(recordsOf(open(path, INI_SECTIONS))).toEqual([
    { id: "RAT", Strength: 5, Cry: "squeak", Verses: "100%,50%", Armed: "no" },
    { id: "ORC", Strength: 12, Cry: "for glory; for ever", Accuracy: 0.75 },
    { id: "BAT", Strength: 3, Speed: 0.25, Cry: "eek // eek" },
  ]);
});

test("a heading or a name that repeats makes a list", () => {
  expect(recordsOf(ini(INI_REPEATED))[0]).toMatchObject({
    id: "rat",
    "drop.0": "tail",
    "drop.1": "ear",
  });
  expect(ini(INI_REPEATED).set(2, "drop.0", "wing").text).toBe(
    INI_REPEATED.replace("3\n", "3\ndrop: wing\n"),
  );
});

test("sections that have nothing in common are one record", () => {
  expect(recordsOf(ini(UNIT))).toEqual([
    { version: 2, "core.name": "Tank", "core.price": 350, "attack.range": 130 },
  ]);
  expect(ini(UNIT).addColumn(4, "seed", "integer").set(0, "seed", 1).text).toBe(
    UNIT.replace("2\n", "2\nseed = 1\n"),
  );
});

test("a rules file that holds a whole game has a table for each list of its sections", () => {
  const lines = (count, lineOf) =>
    Array.from({ length: count }, (_, at) => `${lineOf(at)}\n`).join("");
  const text = `[General]\n${lines(220, (at) => `Rule${at}=1`)}[Infantry]\n1=E1\n2=E2\n[E1]\nCost=100\n[E2]\nCost=160\n${lines(30, (at) => `[Gun${at}]\nDamage=${at}`)}`;
  const sizes = ini(text).document.tables.map(({ part, rowCount, columns }) => [
    part,
    rowCount,
    columns.length,
  ]);
  expect(sizes).toEqual([
    ["", 30, 2],
    ["Infantry", 2, 2],
    ["General", 1, 220],
  ]);
  expect(ini(text, "Infantry").set(1, "Cost", 170).text).toBe(text.replace("=160", "=170"));
  expect(ini(text, "Infantry").table.locks.addRows).toMatch(/\[Infantry\] lists/);
  expect(ini(text).removeRow(0).text).toBe(text.replace("[Gun0]\nDamage=0\n", ""));
  expect(ini(text).addRow(0, { id: "Gun", Damage: 7 }).text).toBe(
    text.replace("[Gun0]", "[Gun]\nDamage=7\n[Gun0]"),
  );
});

test("a file's faults are reported once, however many tables it has", () => {
  const { tables } = ini("a=1\nb=2\nc=3\nstray\n[foe]\nhp=1\n[foe]\nhp=2\n").document;
  expect(tables.map(({ warnings }) => warnings.length)).toEqual([1, 0]);
});

test("a new row is a section, spaced like the others", () => {
  expect(ini(INI_SECTIONS).addRow(3, { id: "OWL", Strength: 4 }).text).toBe(
    `${INI_SECTIONS}\n[OWL]\nStrength=4\n`,
  );
});

test("a line that is not understood is named, and kept", () => {
  const text = INI_SECTIONS.replace("Armed=no", "Armed");
  expect(ini(text).warnings).toMatch(/^line 6 is neither/);
  expect(ini(text).set(2, "Strength", 4).text).toBe(text.replace("=3", "=4"));
});

test.each([
  ["a changelog", "[1.1]\nFixed: the rat\n[1.0]\nAdded: the rat\n", []],
  [
    "a table under a title",
    "[Foes]\nid,hp\nrat,5\norc,12\n",
    [
      ["rat", 5],
      ["orc", 12],
    ],
  ],
])("%s in a .txt is no INI file", (_, text, rows) => {
  const file = open("notes.txt", text);
  expect(file.table ? file.rows : []).toEqual(rows);
});

test.each([
  ["[a]\nhp=1\n[b\nhp=2", 3, /closing \] is missing/],
  ["[a]\n<<<<<<< HEAD\nhp=1", 2, /merge conflict/],
  ["[unit]\nhp=1\n[/unit]", 3, /nested sections/],
])("a fault names its line: %#", (text, line, cause) => {
  expect(() => ini(text)).toThrow(refusal(line, cause));
});

test("a fraction that is typed back has no zero before it, where its neighbours have none", () => {
  const text = "[easy]\nBuildTime=.8\n[hard]\nBuildTime=.4\n";
  expect(ini(ini(text).set(1, "BuildTime", 2).text).set(1, "BuildTime", 0.4).text).toBe(text);
});
