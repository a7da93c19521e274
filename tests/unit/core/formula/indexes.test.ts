import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluateColumn, evaluateGroups } from "../../../../src/core/formula/evaluate/evaluate.ts";
import { groupRows } from "../../../../src/core/formula/resolve/groups.ts";
import { keyOf } from "../../../../src/core/formula/values/keys.ts";
import { catalogOf, GAME, shown } from "./catalog.ts";

test("keys are the same whatever their case, spaces, noise or type", () => {
  expect(new Set([3, "3", " 3 ", 0.1 * 30].map(keyOf)).size).toBe(1);
  expect(keyOf("Fire ")).toBe(keyOf("fire"));
  expect(new Set([7, "007", "", 0, "9007199254740993", "9007199254740992"].map(keyOf)).size).toBe(
    6,
  );
});

test("an index finds the rows that testing every row finds", () => {
  const key = fc.constantFrom(0, 1, 2, 0.3, 0.1 + 0.2, "1", "a", "A", "a ", "", null, false, true);
  const rows = fc.array(fc.tuple(key, key, fc.nat(99)), { minLength: 1, maxLength: 30 });
  const property = fc.property(rows, (cells) => {
    const [first, second, worth] = [0, 1, 2].map((at) => cells.map((row) => row[at]));
    const catalog = catalogOf({ t: { first, second, worth } });
    const column = (source) => shown(evaluateColumn(source, "t", catalog));
    const condition = "(t.first = second) * (first = t.second)";
    expect(column(`SUM(FILTER(t.worth, ${condition}))`)).toEqual(
      column(`SUM(t.worth * ${condition})`),
    );
    expect(column(`XLOOKUP(1, ${condition}, t.worth, -1)`)).toEqual(
      column(`XLOOKUP(1, 0 + ${condition}, t.worth, -1)`),
    );
    const wanted = (row) =>
      cells.filter(
        (other) => keyOf(other[0]) === keyOf(row[1]) && keyOf(other[1]) === keyOf(row[0]),
      );
    expect(column("COUNTIFS(t.first, second, t.second, first)")).toEqual(
      cells.map((row) => wanted(row).length),
    );
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test("totals between bounds, or of all but a key, agree with going through every row", () => {
  const amount = fc.constantFrom(0, 1, 2, 5, -3, 0.3, 0.1 + 0.2, null, "x");
  const rows = fc.array(fc.tuple(fc.nat(2), amount, amount), {
    minLength: 1,
    maxLength: 90,
    size: "max",
  });
  const shapes = fc.constantFrom("one", "two", "unequal");
  const operator = fc.constantFrom("<", "<=", ">", ">=");
  const property = fc.property(rows, operator, operator, shapes, (cells, sign, other, shape) => {
    const [kind, step, worth] = [0, 1, 2].map((at) => cells.map((row) => row[at]));
    const catalog = catalogOf({ t: { kind, step, worth } });
    const column = (source) => shown(evaluateColumn(source, "t", catalog));
    const bound = (operation, to) => [
      `t.step, "${operation}" & ${to}`,
      `ISNUMBER(t.step) * (t.step ${operation} ${to})`,
    ];
    const tests = {
      one: [bound(sign, "ROW() / 9 - 4")],
      two: [bound(sign, "ROW() / 9 - 4"), bound(other, "MOD(ROW(), 3)")],
      unequal: [
        ['t.step, "<>" & MOD(ROW(), 4)', "(1 - ISNUMBER(t.step) * (t.step = MOD(ROW(), 4)))"],
      ],
    }[shape];
    const criteria = [...tests.map(([criterion]) => criterion), "t.kind, kind"].join();
    const condition = [...tests.map(([, holds]) => holds), "(t.kind = kind)"].join("*");
    for (const name of ["SUM", "MIN", "MAX", "AVERAGE"]) {
      expect(column(`ROUND(${name}IFS(t.worth, ${criteria}), 9)`)).toEqual(
        column(`ROUND(${name}(FILTER(t.worth, ${condition})), 9)`),
      );
    }
    expect(column(`COUNTIFS(${criteria})`)).toEqual(column(`SUM(${condition})`));
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

test("lookups into a long table stay within the limit that a search of every row would break", () => {
  const count = 30_000;
  const range = (length, value) => Array.from({ length }, (_, row) => value(row));
  const catalog = catalogOf({
    units: { id: range(count, (row) => `unit${row}`) },
    stats: {
      unit: range(2 * count, (row) => `unit${row >> 1}`),
      stat: range(2 * count, (row) => (row % 2 ? "attack" : "hp")),
      base: range(2 * count, (row) => row),
    },
  });
  for (const source of [
    'SUMIFS(stats.base, stats.unit, id, stats.stat, "attack")',
    'MAX(FILTER(stats.base, AND(stats.unit = id, stats.stat <> "hp")))',
    'XLOOKUP(1, (stats.unit = id) * (stats.stat = "attack"), stats.base)',
    'XLOOKUP(id, FILTER(stats.unit, stats.stat = "attack"), FILTER(stats.base, stats.stat = "attack"))',
    'COUNTIF(stats.base, "<=" & 2 * ROW() - 2)',
    'SUMIFS(stats.base, stats.base, ">" & 2 * ROW() - 2, stats.base, "<" & 2 * ROW())',
    '(SUM(stats.base) - SUMIFS(stats.base, stats.unit, "<>" & id) + 1) / 2',
    'MAXIFS(stats.base, stats.base, "<" & 2 * ROW(), stats.stat, "attack")',
  ]) {
    const { numbers } = evaluateColumn(source, "units", catalog);
    expect([source, numbers.findIndex((value, row) => value !== 2 * row + 1)]).toEqual([
      source,
      -1,
    ]);
  }
});

test("ids with leading zeros use the index too, and match the numbers that they spell", () => {
  const id = Array.from({ length: 10_000 }, (_, row) => `0${row}`);
  const catalog = catalogOf({ t: { id }, both: { id: ["007", 7, "7x"] } });
  expect(new Set(shown(evaluateColumn("COUNTIF(t.id, id)", "t", catalog)))).toEqual(new Set([1]));
  expect(shown(evaluateColumn("COUNTIF(both.id, id)", "both", catalog))).toEqual([2, 1, 1]);
});

test("a lookup inside a group searches only that group", () => {
  const catalog = catalogOf(GAME);
  const groups = groupRows("enemies", ["kind"], catalog);
  expect(shown(evaluateGroups("XLOOKUP(MAX(hp), hp, id)", groups, catalog))).toEqual([
    "wraith",
    "wolf",
    "ogre",
  ]);
});
