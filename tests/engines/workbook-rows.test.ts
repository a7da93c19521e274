import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { cellEdit } from "../../src/library/index.ts";
import { columnOf, projectOf } from "../unit/support/projects.ts";
import { differences, recalculate } from "./spreadsheet.ts";
import { exported } from "./support.ts";

const FILES = {
  "foes.csv": `id,base,from,xp,hit,drops
rat,wolf,0,10,a.xp % 7,1;2
wolf,ogre,25,20,a.xp * 2,3
ogre,,60,50,Math.floor(a.xp / 3),
`,
};

const RUN = {
  for: { pace: [1, 2], fight: { from: 1, to: 6 } },
  columns: {
    total: "PREVIOUS(total, 0) + pace",
    foe: "LOOKUP(PREVIOUS(xp, 0), foes.from, foes.id)",
    xp: "PREVIOUS(xp, 0) + pace * XLOOKUP(foe, foes.id, foes.xp)",
    rabbits: "PREVIOUS(rabbits, 1) + PREVIOUS(PREVIOUS(rabbits, 0), 0)",
    growth: "2 * PREVIOUS(xp - fight, pace + 1)",
    story: 'PREVIOUS(story & " < ", "<start>") & foe',
  },
};

const FOES = {
  base: { ref: "foes" },
  inherited: { formula: "xp + base.inherited" },
  family: { formula: "xp + SUMIFS(foes.family, foes.base, id)" },
  blow: { formula: 'EVALUATE(hit, "a", id) + from' },
  loot: { formula: "SUM(SPLIT(drops)) + from" },
};

test("the row before is the cell above, and what Excel cannot say is named", async () => {
  const { project } = await projectOf(FILES, {
    tables: { foes: { columns: FOES } },
    sheets: { run: RUN },
  });
  const { files, notes } = exported(project, "xlsx");
  const workbook = files.get("balance.xlsx");
  expect(
    notes.map(({ place, message }) => `${place.column}: ${/because (.*)/.exec(message)[1]}`),
  ).toEqual([
    "family: Excel would take a range that holds its own result for a circle.",
    "blow: Excel has no EVALUATE.",
    "loot: Excel has no SPLIT.",
  ]);
  const xml = Object.values(unzipSync(workbook))
    .map((part) => strFromU8(part))
    .join();
  for (const formula of ["0+$A2", "$C2+$A3", "0+$A8"]) expect(xml).toContain(`<f>${formula}</f>`);

  const sheetOf = recalculate(workbook, (text, sheet) =>
    sheet === "foes" ? text.replace("<c><v>20<", "<c><v>7<") : text,
  );
  const edited = project.apply([cellEdit(project, { table: "foes", row: 1, column: "xp" }, 7)]);
  expect(differences(edited.table("run"), sheetOf("run"))).toEqual([]);
  expect(differences(project.table("run"), sheetOf("run"))).not.toEqual([]);
  const stale = differences(edited.table("foes"), sheetOf("foes"));
  expect(stale.map((line) => line.split(" ")[0])).toEqual(["foes.family", "foes.blow"]);
});

test("a row that reads another of its own column follows that row's key", async () => {
  const columns = { base: FOES.base, inherited: FOES.inherited };
  const { project } = await projectOf(FILES, { tables: { foes: { columns } } });
  const { files, notes } = exported(project, "xlsx");
  expect(notes).toEqual([]);
  const sheetOf = recalculate(files.get("balance.xlsx"), (text, sheet) =>
    sheet === "foes" ? text.replace("<t>wolf</t>", "<t>ogre</t>") : text,
  );
  const cell = { table: "foes", row: 0, column: "base" };
  const edited = project.apply([cellEdit(project, cell, "ogre")]);
  expect(columnOf(edited, "foes", "inherited")).toEqual([60, 70, 50]);
  expect(differences(edited.table("foes"), sheetOf("foes"))).toEqual([]);
});

test("a long table of numbered columns is said to be a copy", async () => {
  const { project } = await projectOf(
    { "foes.csv": "id,Item1,Item2\nrat,fur,tail\n" },
    { tables: { drops: { of: "foes", groups: ["Item#"] } } },
  );
  expect(exported(project, "xlsx").notes).toEqual([
    { place: { table: "drops" }, message: expect.stringContaining("copies of those in foes") },
  ]);
});
