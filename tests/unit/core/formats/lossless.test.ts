import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { invert } from "../../../../src/core/table/edit.ts";
import { entryOf } from "../../../../src/core/table/revision.ts";
import { open } from "./opened-file.ts";

const RUNS = { seed: 11, numRuns: 300 };
const word = fc
  .string({ unit: fc.constantFrom(...'ab é龙,;\t"\n\\/'.split("")), maxLength: 6 })
  .map((text) => `w${text}z`);
const records = fc
  .array(
    fc.record({
      hp: fc.integer({ min: -999, max: 99_999 }),
      speed: fc.integer({ min: 0, max: 999 }).map((hundredths) => hundredths / 100),
      note: word,
    }),
    { minLength: 2, maxLength: 6 },
  )
  .map((rows) => rows.map(({ hp, speed, note }, row) => ({ id: `foe${row}`, hp, speed, note })));

/** Each kind of file is a function from records to text, so a test can say what an edit should give. */
const delimited = fc
  .record({
    separator: fc.constantFrom(",", ";", "\t", "|"),
    lineEnds: fc.array(fc.constantFrom("\n", "\r\n", "\r"), { minLength: 1, maxLength: 2 }),
    gaps: fc.array(fc.constantFrom(undefined, undefined, " ", "# a note"), {
      minLength: 6,
      maxLength: 6,
    }),
    above: fc.constantFrom([], ["Foes", " "], ["# made by a tool"]),
    hasTypes: fc.boolean(),
    quotesAll: fc.boolean(),
    isEnded: fc.boolean(),
    bom: fc.constantFrom("", "\uFEFF"),
  })
  .map(({ separator, lineEnds, gaps, above, hasTypes, quotesAll, isEnded, bom }) => ({
    path: "foes.csv",
    render: (rows) => {
      // Without quotes, // after a wide gap starts a comment.
      const quotes = (cell) => quotesAll || /(\t|\s\s)\/\//.test(cell);
      const line = (cells) => Papa.unparse([cells], { delimiter: separator, quotes });
      const lines = [
        ...above,
        line(["id", "hp", "speed", "note"]),
        ...(hasTypes ? [line(["string", "int", "float", "string"])] : []),
        ...rows.flatMap(({ id, hp, speed, note }, row) =>
          [gaps[row] ?? [], line([id, hp, speed.toFixed(3), note])].flat(),
        ),
      ];
      const ends = lines.map((_, index) =>
        isEnded || index < lines.length - 1 ? lineEnds[index % lineEnds.length] : "",
      );
      return bom + lines.map((text, index) => text + ends[index]).join("");
    },
  }));

const json = fc
  .record({
    form: fc.constantFrom("array", "null first", "keyed", "wrapped", "lines"),
    indent: fc.constantFrom(0, 2, "\t"),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  })
  .map(({ form, indent, lineEnd }) => ({
    path: form === "lines" ? "foes.jsonl" : "foes.json",
    render: (rows) => {
      const value = {
        array: rows,
        "null first": [null, ...rows],
        keyed: Object.fromEntries(rows.map(({ id, ...rest }) => [id, rest])),
        wrapped: { version: 1, foes: rows },
      }[form];
      const text = value
        ? JSON.stringify(value, null, indent)
        : rows.map((row) => JSON.stringify(row)).join("\n");
      return `${text.replace(/("speed": ?)([\d.]+)/g, (_, name, speed) => name + Number(speed).toFixed(3))}\n`.replaceAll(
        "\n",
        lineEnd,
      );
    },
  }));

const gesture = fc.tuple(
  fc.constantFrom("set", "add", "copy", "remove", "move", "add column", "rename", "remove column"),
  fc.nat(),
  fc.nat(),
  word,
);

function perform(file, [kind, first, second, text], step) {
  const count = file.revision.rows.length;
  const row = first % count;
  const last = file.revision.columns.at(-1).name;
  if (kind === "set") file.set(row, "hp", second);
  else if (kind === "add") file.addRow(first % (count + 1), { id: `new${step}`, hp: second });
  else if (kind === "copy") file.copyRow(row).set(row + 1, "id", `copy${step}`);
  else if (kind === "remove" && count > 2) file.removeRow(row);
  else if (kind === "move") file.moveRow(row, second % count);
  else if (kind === "add column") file.addColumn(2, `extra${step}`).set(row, `extra${step}`, text);
  else if (kind === "rename" && last !== "hp") file.changeColumn(last, { name: `renamed${step}` });
  else if (kind === "remove column" && file.revision.columns.length > 3) file.changeColumn(last);
}

describe.each([
  ["delimited", delimited],
  ["JSON", json],
])("generated %s files", (_, kinds) => {
  test("read as their records, and saving changes no byte", () => {
    fc.assert(
      fc.property(kinds, records, ({ path, render }, rows) => {
        const file = open(path, render(rows));
        expect(file.rows).toEqual(rows.map(Object.values));
        expect(file.write().files).toEqual([]);
      }),
      RUNS,
    );
  });

  test("an edit changes only its cell, and setting it back after a save restores the bytes", () => {
    fc.assert(
      fc.property(
        kinds,
        records,
        records,
        fc.nat(),
        fc.constantFrom("hp", "speed", "note"),
        ({ path, render }, rows, [other], pick, name) => {
          const row = pick % rows.length;
          const changed = open(path, render(rows)).set(row, name, String(other[name])).text;
          expect(changed).toBe(render(rows.with(row, { ...rows[row], [name]: other[name] })));
          expect(open(path, changed).set(row, name, String(rows[row][name])).text).toBe(
            render(rows),
          );
        },
      ),
      RUNS,
    );
  });

  test("any run of edits is saved as it is on screen, and undoing it restores the bytes", () => {
    fc.assert(
      fc.property(
        kinds,
        records,
        fc.array(gesture, { maxLength: 6 }),
        ({ path, render }, rows, gestures) => {
          const file = open(path, render(rows));
          gestures.forEach((each, step) => perform(file, each, step));
          const { revision } = file;
          const saved = open(path, file.text);
          for (const column of revision.columns) {
            const index = saved.names.indexOf(column.name);
            const found = Array.from(revision.rows, (_, row) =>
              index < 0 ? "" : (saved.table.entry(row, index) ?? ""),
            );
            expect(found).toEqual(
              Array.from(revision.rows, (id) => entryOf(revision, id, column) ?? ""),
            );
          }
          expect(file.apply(...invert(file.edits)).text).toBe(render(rows));
        },
      ),
      RUNS,
    );
  });
});

test("any text is refused with a reason, or gives cells that agree with their columns and saves unchanged", () => {
  const soup = fc.string({
    unit: fc.constantFrom(...'ab10.,,;;"" #//\\\t\n\n\r'.split("")),
    maxLength: 40,
  });
  fc.assert(
    fc.property(soup, (text) => {
      let file;
      try {
        file = open("a.csv", text);
      } catch (error) {
        if (error.name === "Failure") return;
        throw error;
      }
      const { table, rows } = file;
      const parsed = (row) =>
        table.columns.map(({ spelling, type }, column) =>
          spelling.parse(table.entry(row, column), type),
        );
      expect(rows).toEqual(rows.map((_, row) => parsed(row)));
      expect(file.write().files).toEqual([]);
    }),
    { ...RUNS, numRuns: 3000 },
  );
});

test("a long file reads the same wherever its plain, quoted and irregular rows fall", () => {
  const forms = [
    ["plain words", "plain words"],
    ['"a ""b"",\r\nc"', 'a "b",\r\nc'],
    [" padded ", "padded"],
    ['5" blade', '5" blade'],
    [`"${'x""'.repeat(30_000)}"`, 'x"'.repeat(30_000)],
  ];
  const stretches = fc.array(fc.tuple(fc.constantFrom(...forms), fc.nat(3000)), { maxLength: 6 });
  fc.assert(
    fc.property(stretches, fc.constantFrom("\n", "\r\n", "\r"), (runs, lineEnd) => {
      const cells = runs.flatMap(([form, count]) =>
        Array(form[0].length > 100 ? 1 : count).fill(form),
      );
      const lines = cells.map(([written], row) => `${row},${written}`);
      const { rows } = open("a.csv", ["id,note", ...lines].join(lineEnd));
      expect(JSON.stringify(rows)).toBe(JSON.stringify(cells.map(([, note], row) => [row, note])));
    }),
    { ...RUNS, numRuns: 20 },
  );
});
