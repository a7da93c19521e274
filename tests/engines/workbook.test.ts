import { expect, test } from "vitest";
import { helpFor } from "../../src/core/formula/functions/help.ts";
import { BUILT_INS } from "../../src/core/formula/functions/library.ts";
import { cellEdit } from "../../src/library/index.ts";
import { awkwardProject } from "../unit/support/awkward-tables.ts";
import { columnOf, projectOf, sampleProject } from "../unit/support/projects.ts";
import { differences, recalculate } from "./spreadsheet.ts";
import { exported } from "./support.ts";

const workbookOf = (project) => exported(project, "xlsx").files.get("balance.xlsx");

function allDifferences(project, sheetOf) {
  return project.directory
    .filter(({ kind }) => kind !== "study")
    .flatMap(({ name }) => differences(project.table(name), sheetOf(name)));
}

test("LibreOffice recalculates the sample to our numbers, and follows an edit as we do", async () => {
  const { project } = await sampleProject();
  expect(exported(project, "xlsx").notes).toEqual([]);
  const column = project.table("enemies").columns.findIndex(({ name }) => name === "hp");
  const cell = new RegExp(`(<row r="2">(?:<c.*?</c>){${column}}<c><v>)\\d+`);
  const sheetOf = recalculate(workbookOf(project), (xml, sheet) =>
    sheet === "enemies" ? xml.replace(cell, "$1333") : xml,
  );
  const edited = project.apply([
    cellEdit(project, { table: "enemies", row: 0, column: "hp" }, 333),
  ]);
  expect(allDifferences(edited, sheetOf)).toEqual([]);
  expect(differences(project.table("duels"), sheetOf("duels"))).not.toEqual([]);
}, 240_000);

test("awkward text stays text", async () => {
  const { project } = await awkwardProject();
  expect(allDifferences(project, recalculate(workbookOf(project)))).toEqual([]);
});

const FILES = {
  "enemies.csv": `id,kind,hp,attack,armor,roll,boss,code,rank
ghoul,undead,20,4,2,2d6,,1,5
wolf,beast,10,6,,d4+1,ogre,x*,1
wraith,undead,30,9,0,3d4,ghoul,3,10
ogre,giant,80,12,8,d20,wraith,xy,1
`,
  "levels.csv": "id,xp\n1,0\n10,2400\n5,400\n",
  "spare.csv": "id,cost\n",
  "kinds.csv": "id,bonus\nundead,2\nbeast,\ngiant,5\n",
};

const FORMULAS = {
  "damage(attack, armor)": "MAX(1, attack - armor)",
  "might(unit)": "unit.attack * unit.hp + unit.kind.bonus",
  "both(left, right)": "IF(AND(left > 5, OR(right > 20, right = 10)), AVERAGE(left, right), 0)",
  "rivals(unit)": "COUNTIFS(enemies.kind, unit.kind)",
  "least(left, right)": "MIN(left, right)",
  "above(level)": "SUM(enemies.hp > level)",
};

const LIVE = [
  "-hp ^ 2 + (attack - armor) * -(2 - hp) / (3 / 4) - (hp - 1) + 50%",
  '"a ""b"" " & id & hp & (hp > 20)',
  `LEN("${"long ".repeat(70)}") + ROW()`,
  "kind.bonus + boss.hp + boss.kind.bonus + rank.xp",
  "ISBLANK(boss.armor)",
  "CLAMP(armor, 1, 5) + LERP(hp, attack, 0.25) + UNLERP(0, hp, attack)",
  "ROUND(hp / 7) + CEILING(hp / 7) + FLOOR(hp / 7) + TRUNC(hp / 7)",
  "might(id) + rivals(id) + above(hp)",
  "MAX(might(enemies.id)) + SUM(enemies.kind.bonus) + SUM(enemies.boss.hp * hp)",
  "AVERAGE(damage(attack, enemies.armor)) + SUM(both(attack, enemies.hp))",
  "SUM(CLAMP(enemies.armor * hp, 10, 100)) + SUM(rivals(enemies.id) * hp)",
  "AVERAGE(enemies.hp > hp) + SUM(enemies.hp > 20) + SUM(AND(enemies.hp > hp, enemies.armor > 0))",
  "MEDIAN(FILTER(enemies.hp, enemies.kind = kind))",
  "AVERAGE(FILTER(enemies.armor, enemies.attack < attack + 3))",
  "SUM(FILTER(FILTER(100 / enemies.armor, enemies.armor > 0), FILTER(enemies.hp, enemies.armor > 0) >= hp))",
  "ROWS(FILTER(enemies.id, enemies.hp > hp)) & COUNTA(FILTER(enemies.armor, enemies.hp <= hp))",
  "COUNTBLANK(FILTER(enemies.armor, enemies.hp <= hp)) + COUNTUNIQUE(enemies.kind)",
  'SUMIFS(enemies.hp * 2, enemies.kind, kind, enemies.attack + 1, ">=" & attack)',
  "COUNTIFS(enemies.armor, armor)",
  "SUMPRODUCT(enemies.hp > 15, enemies.attack)",
  'SUM(IF(enemies.armor = "", enemies.hp, 0))',
  "SUMPRODUCT(FILTER(enemies.hp, enemies.kind = kind), FILTER(enemies.attack, enemies.kind = kind))",
  "LARGE(FILTER(enemies.hp, enemies.hp <= hp), 1) + PERCENTILE(enemies.hp * attack, 0.3)",
  "XLOOKUP(hp * 10, levels.xp, levels.id, -1, -1) & XLOOKUP(hp * 40, levels.xp, levels.id, -1, 1)",
  "XLOOKUP(kind, enemies.kind, enemies.hp, , 0, -1) + XMATCH(kind, enemies.kind)",
  "XLOOKUP(code, enemies.code, enemies.hp) + XLOOKUP(rank, enemies.code, enemies.hp, 0)",
  "XLOOKUP(code, levels.id, levels.xp, 7)",
  "XLOOKUP(kind, FILTER(enemies.kind, enemies.hp > 20), FILTER(enemies.id, enemies.hp > 20))",
  "LOOKUP(hp * 30, levels.xp, levels.id) + MATCH(hp * 30, levels.xp)",
  "IFERROR(INDEX(enemies.hp, ROW() - 1), -1)",
  "INTERPOLATE(attack - 4, levels.id, levels.xp) + INTERPOLATE(hp, levels.id, levels.xp)",
  "LET(share, enemies.hp / SUM(enemies.hp), MAX(share) * hp)",
  "hp / armor",
  "boss.armor",
  "f32 + 1 + AVERAGE(enemies.f32) + COUNTA(enemies.f32) + SUM(enemies.f32 * hp) + ISBLANK(f32)",
  "MIN(f32, 50) & f32 & XLOOKUP(id, enemies.id, enemies.f32) * 2",
  "ROWS(spare.cost) + COUNTBLANK(spare.cost) + SUM(CLAMP(enemies.f32, 1, hp))",
];

const AS_VALUES = {
  "DICE(roll) * attack": "a step of it holds plain values, because Excel has no DICE.",
  "SUM(above(enemies.attack + hp))":
    "it holds plain values, because Excel cannot go through a column for each row of another.",
  "SUM(least(enemies.armor, hp))":
    "it holds plain values, because Excel cannot take MIN for each row of a column with blanks.",
  "SUM(DICEMAX(enemies.roll)) + hp":
    "a step of it holds plain values, because Excel has no DICEMAX.",
};

const EXAMPLES = BUILT_INS.filter(({ dice }) => !dice).map((each) => helpFor(each).example);

async function projectWith(formulas) {
  const computed = Object.fromEntries(formulas.map((formula, index) => [`f${index}`, { formula }]));
  const columns = { kind: { ref: "kinds" }, boss: { ref: "enemies" }, rank: { ref: "levels" } };
  const tables = {
    enemies: { key: "id", columns: { ...columns, ...computed } },
    levels: { key: "id" },
  };
  return (await projectOf(FILES, { tables, formulas: FORMULAS })).project;
}

test("each function's own example recalculates to our result", async () => {
  const project = await projectWith(EXAMPLES);
  const { notes } = exported(project, "xlsx");
  expect(notes.map(({ message }) => /no (\w+)/.exec(message)?.[1])).toEqual([
    "DICE",
    "DICEMIN",
    "DICEMAX",
    "EVALUATE",
    "SPLIT",
    "ITEM",
    "COUNTITEMS",
  ]);
  expect(allDifferences(project, recalculate(workbookOf(project)))).toEqual([]);
});

test("references, whole columns and named formulas stay live through edits", async () => {
  const project = await projectWith(LIVE);
  expect(exported(project, "xlsx").notes).toEqual([]);
  expect(allDifferences(project, recalculate(workbookOf(project)))).toEqual([]);

  const sheetOf = recalculate(workbookOf(project), (xml, sheet) =>
    sheet === "enemies" ? xml.replace("<t>beast<", "<t>giant<").replace("<v>30<", "<v>15<") : xml,
  );
  const edited = project.apply([
    cellEdit(project, { table: "enemies", row: 1, column: "kind" }, "giant"),
    cellEdit(project, { table: "enemies", row: 2, column: "hp" }, 15),
  ]);
  expect(columnOf(edited, "enemies", "f3")).not.toEqual(columnOf(project, "enemies", "f3"));
  expect(allDifferences(edited, sheetOf)).toEqual([]);
});

test("what Excel cannot compute is there as values, and named", async () => {
  const project = await projectWith(Object.keys(AS_VALUES));
  const { notes } = exported(project, "xlsx");
  expect(notes.map(({ message }) => message)).toEqual(Object.values(AS_VALUES));
  const sheetOf = recalculate(workbookOf(project));
  expect(allDifferences(project, sheetOf)).toEqual([]);
  expect(sheetOf("About").flat().join()).toContain("Excel has no DICE.");
});

const RATES = `id,rate,rule,quoted,flag
a,0.25,>=0.5,1.5,true
b,0.5,<0.3,2.25,false
c,-1234.75,a.b,0.5,true
d,2,<>0.25,3,true
`;

const IN_ANY_LOCALE = [
  'COUNTIF(rates.rate, ">=0.5") + COUNTIF(rates.rate, "0.25") * 10',
  'COUNTIFS(rates.rate, "<>0.5", rates.rate, ">-0.5") + SUMIF(rates.rate, ">12.5%")',
  'AVERAGEIF(rates.rate, "<1.5") + MAXIFS(rates.rate, rates.rate, "<=0.5")',
  'COUNTIF(rates.rate, ">=" & rate) + COUNTIF(rates.rate, ">" & "0.3") * 10',
  'COUNTIF(rates.rate, IF(id = "a", ">0.3", "<0.3")) + passing(">=0.5") * 10',
  'LET(bound, ">=0.5", COUNTIF(rates.rate, bound))',
  'COUNTIF(rates.rate, CONCATENATE(">=", rate)) + COUNTIF(rates.rate, CONCAT("<", rate / 2)) * 10',
  "COUNTIF(rates.rate, rule) + COUNTIF(rates.rate, rate) * 10",
  'COUNTIF(rates.rate, XLOOKUP("a", rates.id, rates.rule))',
  '">=" & rate',
  "COUNTIF(rates.rate, f9)",
  'COUNTIF(rates.flag, "TRUE") + COUNTIF(rates.flag, "<>false") * 10 + COUNTIF(rates.flag, "=" & (rate > 0)) * 100',
  'id & rate & "/" & 0.5 & rate * 3 & flag',
  'CONCATENATE(id, rate) & LEFT(rate, 3) & TEXTJOIN("|", TRUE, rates.rate) & CONCAT(rate, id)',
  'quoted * 2 + VALUE(quoted) + "0.5" + ROUND(quoted, 1) + VALUE(rate) + VALUE("1" & ".5")',
  'XLOOKUP(quoted, rates.rate, rates.id, "none") & XLOOKUP(rate, rates.quoted, rates.id, "none")',
  'TEXT(rate, "0.00") & TEXT(rate, "#,##0.0") & TEXT(rate * 1000, "#,##0") & TEXT(rate, "0.0%")',
  'TEXT(rate, "0"" HP""") & TEXT(rate, """No. ""0.0\\x") & TEXT(rate, "0 days")',
  "SUM(MROUND(enemies.hp, ROW() + 2)) + SUM(QUOTIENT(ROW() * 9, enemies.attack)) + ISODD(flag)",
];

test.each(["de-DE", "en-US"])("numbers within text mean the same in %s", async (locale) => {
  const computed = IN_ANY_LOCALE.map((formula, index) => [`f${index}`, { formula }]);
  const { project } = await projectOf(
    { "rates.csv": RATES, "enemies.csv": FILES["enemies.csv"] },
    {
      tables: { rates: { columns: { quoted: { type: "text" }, ...Object.fromEntries(computed) } } },
      formulas: { "passing(rule)": "COUNTIF(rates.rate, rule)" },
    },
  );
  expect(exported(project, "xlsx").notes).toEqual([]);
  const sheetOf = recalculate(workbookOf(project), undefined, locale);
  expect(sheetOf("rates")[1][1]).toBe(locale === "de-DE" ? "0,25" : "0.25");
  expect(allDifferences(project, sheetOf)).toEqual([]);
});

test("every function's example and every live formula comes out the same in German", async () => {
  const project = await projectWith([...LIVE, ...EXAMPLES]);
  expect(allDifferences(project, recalculate(workbookOf(project), undefined, "de-DE"))).toEqual([]);
});

test("what a spreadsheet would match or add up differently is there as values", async () => {
  const formulas = [
    "1 / (hp - 1)",
    'COUNTIF(foes.f0, ">0")',
    'XLOOKUP("a", foes.kind, foes.hp)',
    "SUM(foes.flies)",
  ];
  const columns = Object.fromEntries(formulas.map((formula, index) => [`f${index}`, { formula }]));
  const { project } = await projectOf(
    { "foes.json": '[{"kind":"a ","hp":1,"flies":true},{"kind":"b","hp":2,"flies":false}]' },
    { tables: { foes: { columns } } },
  );
  const { notes } = exported(project, "xlsx");
  expect(notes.map(({ place }) => place.column)).toEqual(["f1", "f2", "f3"]);
  expect(allDifferences(project, recalculate(workbookOf(project)))).toEqual([]);
});
