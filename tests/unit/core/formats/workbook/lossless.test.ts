import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readDocument } from "../../../../../src/core/formats/documents/read.ts";
import { readZip } from "../../../../../src/core/formats/workbook/book/zip.ts";
import { moveRows } from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { saveProject } from "../../../../../src/core/project/sync/save.ts";
import { invert } from "../../../../../src/core/table/edit.ts";
import { orFailure, Failure } from "../../../../../src/core/table/problem.ts";
import { columnOf } from "../../../support/projects.ts";
import {
  after,
  gameWorkbook,
  openWorkbook,
  partsOf,
  savedAfter,
  setting,
  sheetXml,
  shown,
  workbookOf,
  zipOfParts,
} from "../../../support/workbooks.ts";

const RUNS = { seed: 20, numRuns: 40 };
const hp = fc.integer({ min: -99, max: 9999 });
const foes = fc.array(fc.record({ hp, attack: fc.integer({ min: 0, max: 99 }) }), {
  minLength: 3,
  maxLength: 6,
});
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** What a spreadsheet program would save for these records, below `gap` empty rows. */
function bookOf(records, gap = 0) {
  const rows = records.map(({ hp, attack }, at) => {
    const row = gap + at + 2;
    return [`foe${at}`, "plain", hp, attack, [`=C${row}*D${row}`, hp * attack + 0]];
  });
  const total = [
    `=SUM(Foes!E${gap + 2}:E${gap + 1 + rows.length})`,
    sum(records.map(({ hp, attack }) => hp * attack)),
  ];
  const header = ["id", "note", "hp", "attack", "power"];
  return workbookOf(
    {
      Foes: [...new Array(gap).fill([]), header, ...rows],
      Sums: [
        ["id", "amount"],
        ["one", 1],
        ["all", total],
      ],
    },
    { parts: { "xl/media/logo.png": "not a picture ".repeat(9) } },
  );
}

test("an edit gives the very XML of a workbook that had that value, and packs no other part again", async () => {
  const property = fc.asyncProperty(
    foes,
    fc.nat(),
    hp,
    fc.nat(3),
    async (records, pick, value, gap) => {
      const [bytes, row] = [bookOf(records, gap), pick % records.length];
      const saved = await savedAfter(bytes, setting("Foes", row, "hp", value));
      expect(partsOf(saved)).toEqual(
        partsOf(bookOf(records.with(row, { ...records[row], hp: value }), gap)),
      );
      const packed = (zip) =>
        readZip(zip).flatMap(({ name, data }) => (name.includes("sheets/") ? [] : [name, data]));
      expect(packed(saved)).toEqual(packed(bytes));
    },
  );
  await fc.assert(property, RUNS);
});

test("any text comes back as it was typed, and the old one restores the sheet's XML", async () => {
  const pieces = [
    ..." \t\n\r<>&\"'=é龙\u0001\uD800".split(""),
    "😀",
    "_x000D_",
    "]]>",
    "no",
    "1e3",
    "007",
    "TRUE",
    "$&",
  ];
  const typed = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((all) => all.join(""));
  const bytes = bookOf([1, 2, 3].map((each) => ({ hp: each, attack: 1 })));
  const property = fc.asyncProperty(typed, async (text) => {
    const saved = await savedAfter(bytes, setting("Foes", 1, "note", text));
    expect(columnOf((await openWorkbook(saved)).project, "Foes", "note")).toEqual([
      "plain",
      text,
      "plain",
    ]);
    expect(sheetXml(await savedAfter(saved, setting("Foes", 1, "note", "plain")))).toBe(
      sheetXml(bytes),
    );
  });
  await fc.assert(property, RUNS);
});

test("any run of gestures saves as it shows, with right results, and undoing them restores the bytes", async () => {
  const gesture = fc
    .tuple(fc.nat(3), fc.nat(), fc.nat(), hp)
    .map(([kind, first, second, value]) => (now) => {
      const count = now.revision("Foes").rows.length;
      const row = first % count;
      if (kind === 0 && count > 2) return removeRows(now, "Foes", [row]);
      if (kind === 1) return duplicateRows(now, "Foes", [row]);
      if (kind === 2) return moveRows(now, "Foes", [row], second % (count + 1));
      return setting("Foes", row, "hp", value)(now);
    });
  const property = fc.asyncProperty(
    foes,
    fc.array(gesture, { minLength: 1, maxLength: 5 }),
    async (records, gestures) => {
      const bytes = bookOf(records, 1);
      const { project, folder } = await openWorkbook(bytes);
      const steps: unknown[] = [];
      const edited = after(
        project,
        ...gestures.map((each) => (now) => steps[steps.push(each(now)) - 1]),
      );
      const saved = await saveProject(edited, folder);
      expect(saved.problems).toEqual([]);
      const fresh = (await openWorkbook(folder.files.get("game.xlsx"))).project;
      expect(shown(fresh, "Foes")).toEqual(shown(edited, "Foes"));
      const [hps, attacks, powers] = ["hp", "attack", "power"].map((name) =>
        columnOf(fresh, "Foes", name),
      );
      expect(powers).toEqual(hps.map((each, row) => each * attacks[row] + 0));
      expect(columnOf(fresh, "Sums", "amount")[1]).toBe(sum(powers));
      await saveProject(saved.project.apply(invert(saved.renumber(steps).flat())), folder);
      expect(folder.files.get("game.xlsx")).toEqual(bytes);
    },
  );
  await fc.assert(property, RUNS);
});

test("a changed byte gives a clear error or the same tables", async () => {
  const bytes = gameWorkbook();
  const { formats } = (await openWorkbook(bytes)).project.runtime;
  const read = (zip) =>
    readDocument({ path: "game.xlsx", bytes: zip }, {}, formats).tables.map((table) =>
      table.rowText(1),
    );
  const wanted = read(bytes);
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
    const found = orFailure(() => read(bytes.with(at, byte)));
    expect(found instanceof Failure ? wanted : found).toEqual(wanted);
  });
  fc.assert(property, { ...RUNS, numRuns: 500 });
});

test("changed XML gives a clear error, or a workbook that takes or refuses edits cleanly", async () => {
  const parts = partsOf(gameWorkbook());
  const name = fc.constantFrom(
    "xl/worksheets/sheet1.xml",
    "xl/worksheets/sheet2.xml",
    "xl/workbook.xml",
  );
  const text = fc.constantFrom(
    "",
    "0",
    "9",
    "Z",
    "-",
    "!",
    ":",
    "$",
    "(",
    "<c/>",
    "<row/>",
    "<v>1</v>",
    "<f>A1</f>",
    "</c>",
  );
  const property = fc.asyncProperty(
    name,
    fc.nat(),
    fc.nat(2),
    text,
    async (part, pick, length, inserted) => {
      // Most other places only make the XML malformed.
      const places = Array.from(parts[part].matchAll(/(?<=>)|[A-Z\d$]/g), ({ index }) => index);
      const at = places[pick % places.length];
      const xml = parts[part].slice(0, at) + inserted + parts[part].slice(at + length);
      const { project, folder } = await openWorkbook(zipOfParts({ ...parts, [part]: xml }));
      for (const gesture of [
        setting("Foes", 1, "hp", 7),
        (now) => duplicateRows(now, "Foes", [0]),
      ]) {
        const edited = orFailure(() => after(project, gesture));
        if (!(edited instanceof Failure)) await saveProject(edited, folder);
      }
      expect(Object.keys(unzipSync(folder.files.get("game.xlsx")!))).toEqual(Object.keys(parts));
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 200 });
});
