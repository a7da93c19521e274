import fc from "fast-check";
import { expect, test } from "vitest";
import { openProject } from "../../../../src/library/index.ts";
import { readDraft, restoreDrafts, writeDraft } from "../../../../src/core/project/sync/draft.ts";
import { entriesOf, sessionOn } from "./session.ts";

/*
 * The test knows which row is which, and the files do not say. Each side's values are its own, so
 * the place where an edit ends can be read off the merged table.
 */
const ENEMIES = ["orc", "rat", "bat", "imp"];
const ITEMS = ["gold", "gem", "key", "orb", "axe", "bow", "map", "urn"];
const pairOf = (n) => ({ enemy: ENEMIES[n % 4], item: ITEMS[n >> 2] });

const SHAPES = {
  "a key": { row: (n) => ({ id: `foe_${ITEMS[n >> 2]}_${ENEMIES[n % 4]}`, hp: n % 3, rate: 0.5 }) },
  "no key": { row: (n) => ({ ...pairOf(n), hp: n % 3, rate: 0.5 }) },
  "a counting column": {
    row: (n) => ({ ...pairOf(n), hp: 5, rate: 0.5 }),
    counter: (at) => at + 1,
  },
  "a counting column that repeats": {
    row: (n) => ({ ...pairOf(n), hp: 5, rate: 0.5 }),
    counter: (at) => (at >> 1) + 1,
  },
  "names that repeat": {
    row: (n) => ({ enemy: ENEMIES[n % 2], hp: 10 + n, rate: n + 0.5 }),
    counter: (at) => at + 1,
  },
  "only numbers": { row: (n) => ({ x: 50 - n, y: n % 3, hp: 10 + n, rate: n + 0.5 }) },
};

const place = fc.nat(99);
const column = fc.constantFrom("hp", "rate");
const myEdits = fc.array(fc.tuple(fc.constantFrom("set", "set", "delete", "add"), place, column), {
  minLength: 1,
  maxLength: 4,
});
const KINDS = ["set", "delete", "add", "move", "reverse", "reformat", "add column", "flip columns"];
const theirChanges = fc.array(fc.tuple(fc.constantFrom(...KINDS), place, place, column), {
  minLength: 1,
  maxLength: 5,
});

function textOf({ rows, columns, isReformatted }, { counter }) {
  const cell = (row, name, at) => {
    if (name === "wave") return counter(at);
    return name === "rate" && !isReformatted ? row.rate.toFixed(2) : (row[name] ?? "x");
  };
  const lines = [columns, ...rows.map((row, at) => columns.map((name) => cell(row, name, at)))];
  return lines.map((line) => line.join(",") + (isReformatted ? "\r\n" : "\n")).join("");
}

function changed(base, changes, shape) {
  const file = structuredClone(base);
  changes.forEach(([kind, from, to, name], step) => {
    const { rows, columns } = file;
    const at = from % rows.length;
    if (kind === "set") rows[at][name] = 500 + step;
    if (kind === "delete") rows.splice(at, 1);
    if (kind === "add")
      rows.splice(at, 0, { ...shape.row(20 + step), hp: 600 + step, rate: 70.5 + step });
    if (kind === "move") rows.splice(to % rows.length, 0, ...rows.splice(at, 1));
    if (kind === "reverse") rows.reverse();
    if (kind === "reformat") file.isReformatted = true;
    if (kind === "add column") columns.push(`extra${step}`);
    if (kind === "flip columns") columns.reverse();
  });
  return file;
}

/** Makes the edits, each in a row of its own, and says what was done to which. */
function edit(session, base, edits) {
  const made = new Map();
  edits.forEach(([kind, at, name], step) => {
    const row = at % base.rows.length;
    if (made.has(row)) return;
    made.set(row, { kind, row, name, value: 900 + step });
    const index = session.project.revision("t").rows.indexOf(row);
    if (kind === "set") session.set("t", index, name, 900 + step);
    if (kind === "delete") session.moveRow("t", index);
    if (kind === "add") session.addRow("t", index + 1, { hp: String(900 + step) });
  });
  return [...made.values()];
}

function expectNoneLostOrMisplaced({ project, conflicts, absorbed }, made, theirs, identityOf) {
  const { rows, columns } = project.revision("t");
  const inConflict = (row) => conflicts.find((each) => identityOf(each.edit) === row);
  const unplaced = conflicts.filter((each) => each.edit.kind === "add-row");
  const lost = [];
  const wanted = { cells: [], deleted: [] };
  for (const { kind, row, name, value } of made) {
    const now = theirs.rows.findIndex(({ identity }) => identity === row);
    const conflict =
      kind === "add"
        ? unplaced.find((each) => each.edit.cells.flat().includes(String(value)))
        : inConflict(row);
    if (conflict?.theirs || conflict?.isRestorable) continue;
    if (kind === "set") wanted.cells.push([now, name, value]);
    else if (kind === "add") wanted.cells.push(["added", "hp", value]);
    else if (now >= 0) wanted.deleted.push(now);
    else if (!absorbed.map(identityOf).includes(row)) lost.push(`my deletion of row ${row}`);
    if (kind === "set" && theirs.rows[now]?.[name] >= 500) lost.push(`their ${name} of row ${row}`);
  }
  expect(lost).toEqual([]);
  const cells = columns.flatMap(({ name, entries }) =>
    [...entries].map(([row, entry]) => [row < 0 ? "added" : row, name, Number(entry)]),
  );
  expect(new Set(cells)).toEqual(new Set(wanted.cells));
  const deleted = [...theirs.rows.keys()].filter((row) => !rows.includes(row));
  expect(new Set(deleted)).toEqual(new Set(wanted.deleted));
}

test.each(Object.entries(SHAPES))(
  "no edit is lost or misplaced by random outside changes to a table with %s",
  async (_, shape) => {
    const property = fc.asyncProperty(
      fc.integer({ min: 6, max: 16 }),
      myEdits,
      theirChanges,
      async (count, edits, changes) => {
        const rows = Array.from({ length: count }, (__, n) => ({ ...shape.row(n), identity: n }));
        const columns = [...(shape.counter ? ["wave"] : []), ...Object.keys(shape.row(0))];
        const base = { rows, columns };
        const session = await sessionOn({ "t.csv": textOf(base, shape) });
        const made = edit(session, base, edits);
        const draft = readDraft(writeDraft(session.project, []));
        const theirs = changed(base, changes, shape);
        const { source } = session.project.revision("t");
        const identityOf = (stored) =>
          (stored.base.table === source ? base : theirs).rows[stored.row?.at]?.identity;

        await session.outside({ "t.csv": textOf(theirs, shape) });
        expectNoneLostOrMisplaced(session, made, theirs, identityOf);
        const reloaded = await restoreDrafts(await openProject(session.folder), [draft]);
        expect(entriesOf(reloaded.project, "t")).toEqual(entriesOf(session.project, "t"));
        // Where the other side only moved or rewrote rows, no cell is in question.
        const mayClash = changes.some(([kind]) => kind === "set" || kind === "delete");
        expect(mayClash || session.conflicts.every((each) => each.edit.kind !== "cell")).toBe(true);

        await session.outside({ "t.csv": textOf(base, shape) });
        expectNoneLostOrMisplaced(session, made, base, identityOf);
      },
    );
    await fc.assert(property, { seed: 16, numRuns: 100 });
  },
);
