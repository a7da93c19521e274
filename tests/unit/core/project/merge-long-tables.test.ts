import fc from "fast-check";
import { expect, test } from "vitest";
import { matchRows } from "../../../../src/core/project/matching/match-rows.ts";
import { projectOf } from "../../support/projects.ts";
import { entriesOf, sessionOn } from "./session.ts";

const ROWS = 2400;
const KINDS = ["orc", "rat", "bat", "imp", "elf"];
const rows = Array.from({ length: ROWS }, (_, row) => ({
  was: row,
  cells: [KINDS[row % 5], (row * 7919) % 10_007, (row * 104_729) % 9973, row % 97],
}));

/** `isRenumbered` numbers the rows afresh from 1. Otherwise each keeps its id. */
function csvOf(list, isRenumbered) {
  const lines = list.map(({ was, cells }, at) => [1 + (isRenumbered ? at : was), ...cells].join());
  return `id,kind,hp,gold,speed\n${lines.join("\n")}\n`;
}

const sourceOf = async (text) => (await projectOf({ "t.csv": text })).project.revision("t").source;

const place = fc.nat(ROWS - 200);
const length = fc.integer({ min: 1, max: 90 });
const CHANGES = {
  edit: (list, at) => list.with(at, { ...list[at], cells: list[at].cells.with(3, 500) }),
  remove: (list, at, count) => list.toSpliced(at, count),
  add: (list, at, count) =>
    list.toSpliced(at, 0, { was: ROWS + list.length, cells: ["new", 20_000 + at, -count, -1] }),
  move: (list, at, count, to) =>
    list.toSpliced(at, count).toSpliced(to, 0, ...list.slice(at, at + count)),
};
const change = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), place, length, place);

test("a long table's rows are found as they are when every cell is compared", async () => {
  const table = await sourceOf(csvOf(rows));
  const changes = fc.array(change, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(changes, fc.boolean(), async (steps, isRenumbered) => {
    const list = steps.reduce((now, [kind, ...where]) => CHANGES[kind](now, ...where), rows);
    const source = await sourceOf(csvOf(list, isRenumbered));
    const [quick, full] = [table, { ...table, rowText: undefined }].map((each) => {
      const match = matchRows({ table: each, key: ["id"] }, source);
      return rows.map((_, row) => match.sureRow(row));
    });
    expect(quick).toEqual(full);
    expect(quick.filter((found, row) => found >= 0 && list[found].was !== row)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("far from a change, a long table's cells are left unread", async () => {
  const [table, source] = await Promise.all(
    [rows, CHANGES.edit(rows, 1000)].map((list) => sourceOf(csvOf(list))),
  );
  const read = new Set();
  const entry = (row, column) => (column > 0 && read.add(row), table.entry(row, column));
  expect(matchRows({ table: { ...table, entry }, key: ["id"] }, source).sureRow(1000)).toBe(1000);
  expect(read.size).toBeLessThan(150);
});

test("an edit follows its row in a long table when rows above it go", async () => {
  const session = await sessionOn({ "t.csv": csvOf(rows) });
  session.set("t", 2000, "gold", 1);
  await session.outside({ "t.csv": csvOf(rows.toSpliced(100, 3)) });
  expect(session.conflicts).toEqual([]);
  expect(entriesOf(session.project, "t")[1998]).toEqual([
    "2001",
    "orc",
    expect.anything(),
    "1",
    "60",
  ]);
});

test("in a long run of equal rows that has shrunk, none is taken for sure", async () => {
  const textOf = (count) => `kind,hp\n${"orc,5\n".repeat(count)}`;
  const [table, source] = await Promise.all([ROWS, ROWS - 1].map((each) => sourceOf(textOf(each))));
  expect(matchRows({ table, key: [] }, source).sureRow(1000)).toBe(-1);
});
