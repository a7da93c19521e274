import ExcelJS from "exceljs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readDocument } from "../../../../../src/core/formats/documents/read.ts";
import { exportTables } from "../../../../../src/core/export/tables.ts";
import { noteAt } from "../../../../../src/core/project/tables/cell-notes.ts";
import { columnOf, projectOf } from "../../../support/projects.ts";
import { sessionOn } from "../../../support/session.ts";
import {
  DATE,
  gameWorkbook,
  openWorkbook,
  partsOf,
  PERCENT,
  sheetXml,
  shown,
  TIME,
  workbookOf,
  zipOfParts,
} from "../../../support/workbooks.ts";

const names = (project) => project.directory.map(({ name }) => name);
const FOES = [
  ["imp", 10, 2],
  ["ogre", 40, 5],
  ["bat", 4, 1],
];
const merged = (...areas) =>
  `<mergeCells>${areas.map((area) => `<mergeCell ref="${area}"/>`).join("")}</mergeCells>`;

async function foesIn(sheet, options?) {
  return shown((await openWorkbook(workbookOf({ Foes: sheet }, options))).project, "Foes");
}

test("each sheet with values is a table, and a lone Sheet1 takes the file's name", async () => {
  const rows = [["id", "hp", "attack"], ...FOES];
  const tablesOf = async (sheets) => names((await openWorkbook(workbookOf(sheets))).project);
  expect(await tablesOf({ Foes: rows, Empty: [], Bosses: rows })).toEqual(["Foes", "Bosses"]);
  expect(await tablesOf({ Sheet1: rows, Sheet2: [] })).toEqual(["game"]);
});

test("Excel's lock files and our own exports are no tables, and a macro workbook is", async () => {
  const source = await projectOf({ "foes.csv": "id,hp\nimp,4\n" });
  const [exported] = exportTables(source.project, { format: "xlsx" }, { file: "" }).files.values();
  const files = { "~$game.xlsx": "Ann", "balance.xlsx": exported, "game.xlsm": gameWorkbook() };
  expect(names((await projectOf(files)).project)).toEqual(["Foes", "Rules"]);
});

describe("the header", () => {
  test("is found below a title, away from A1", async () => {
    const indented = [["id", "hp", "attack"], ...FOES].map((row) => [null, null, ...row]);
    const [header, first] = await foesIn({
      rows: [[], [null, null, "Foes of the north"], [], ...indented],
      after: merged("C2:E2"),
    });
    expect([header, first]).toEqual(["id | hp | attack", "imp | 10 | 2"]);
  });

  test("may have twelve rows, of which one gives types and the others notes", async () => {
    const remarks = Array.from({ length: 9 }, (_, line) => [
      "Who it is",
      `Health note ${line}`,
      "Harm it does",
    ]);
    const rows = [
      ["Name shown", "Hit points", "Damage dealt"],
      ...remarks,
      ["id", "hp", "attack"],
      ["string", "int", "float"],
      ...FOES,
    ];
    const { project } = await openWorkbook(workbookOf({ Foes: rows }));
    const { columns, rowCount } = project.table("Foes");
    expect([rowCount, ...columns.map(({ name, type }) => `${name} ${type}`)]).toEqual([
      3,
      "id text",
      "hp integer",
      "attack number",
    ]);
    expect(columns[1].note).toMatch(/^Hit points · Health note 0/);
  });

  test("may have rows that speak of one column only", async () => {
    const header = [
      ["id", "hp", "attack", "speed"],
      ["string", "int", "int", "int"],
      ["unique"],
      [null, "max:99"],
    ];
    expect((await foesIn([...header, ...FOES.map((row) => [...row, 3])]))[1]).toBe(
      "imp | 10 | 2 | 3",
    );
  });

  test("takes in the frozen rows, though one has a number", async () => {
    const rows = [
      ["id", "hp", "attack", "speed"],
      ["default", "none", 0, "none"],
      ...FOES.map((row) => [...row, 3]),
    ];
    const before =
      '<sheetViews><sheetView><pane ySplit="2" state="frozen"/></sheetView></sheetViews>';
    expect((await foesIn({ rows, before }))[1]).toBe("imp | 10 | 2 | 3");
    expect(await foesIn({ rows: rows.toSpliced(1, 1), before })).toHaveLength(4);
  });

  test.each([
    [
      "a field over its labels",
      [
        ["id", "stats"],
        ["编号", "生命", "攻击"],
      ],
      ["B1:C1"],
      "id | stats.生命 | stats.攻击",
    ],
    ["a field with no labels", [["id", "stats"]], ["B1:C1"], "id | stats.0 | stats.1"],
    [
      "a title over names",
      [
        ["Id", "Base stats"],
        [null, "HP", "Attack"],
      ],
      ["A1:A2", "B1:C1"],
      "Id | HP | Attack",
    ],
  ])("names the columns of a merged heading: %s", async (_, header, areas, wanted) => {
    expect(
      (await foesIn({ rows: [...header, ...FOES], after: merged(...areas) })).slice(0, 2),
    ).toEqual([wanted, "imp | 10 | 2"]);
  });

  test("tells repeated names apart by their groups", async () => {
    const rows = [
      [null, "Easy", null, "Hard"],
      ["id", "hp", "attack", "hp", "attack"],
      ...FOES.map((row) => [...row, 9, 9]),
    ];
    expect((await foesIn({ rows, after: merged("B1:C1", "D1:E1") }))[0]).toBe(
      "id | Easy.hp | Easy.attack | Hard.hp | Hard.attack",
    );
  });

  test("may be marked with ##, as comment rows are", async () => {
    const rows = [
      ["##var", "id", "hp"],
      ["##type", "string", "int"],
      [null, "imp", 10],
      ["##", "ogre", 40],
      [],
      [null, "bat", 4],
    ];
    expect(await foesIn(rows)).toEqual(["id | hp", "imp | 10", "bat | 4"]);
    expect((await foesIn([...rows, ["test", "rat", 1]])).at(-1)).toBe("rat | 1 | test");
  });

  test("can be set for one sheet, which leaves the others alone", async () => {
    const rows = [["id", "hp", "attack"], ...FOES];
    const tables = { late: { file: "game.xlsx", part: "Bosses", headerLine: 1, dataLine: 3 } };
    const { project } = await openWorkbook(workbookOf({ Foes: rows, Bosses: rows }), { tables });
    expect([columnOf(project, "late", "hp"), columnOf(project, "Foes", "hp")]).toEqual([
      [40, 4],
      [10, 40, 4],
    ]);
  });
});

test("shared, rich and inline strings are text, without their phonetic guides", async () => {
  const strings = [
    '<r><t>Fire </t></r><r><rPr><b/></rPr><t>imp</t></r><rPh sb="0" eb="1"><t>guide</t></rPh>',
  ];
  const inline = {
    xml: ' t="inlineStr"><is><r><t>a &amp; </t></r><r><t><![CDATA[<b>]]>_x000D_</t></r></is>',
  };
  const rows = [
    ["name", "hp"],
    [{ xml: ' t="s"><v>0</v>' }, 1],
    [inline, 2],
  ];
  expect((await foesIn(rows, { strings })).slice(1)).toEqual(["Fire imp | 1", "a & <b>\r | 2"]);
});

test("percentages, dates, times, truths and errors show as they do in the sheet", async () => {
  const row = (id, chance) => [
    id,
    chance,
    { value: 45352.5, style: DATE },
    { value: 0.0625, style: TIME },
    true,
    1.1,
  ];
  const rows = [
    ["id", "chance", "from", "lasts", "boss", "rate"],
    row("imp", { value: 0.07, style: PERCENT }),
    row("bat", { xml: ' t="e"><v>#DIV/0!</v>' }),
  ];
  const { project } = await openWorkbook(workbookOf({ Foes: rows }));
  expect(shown(project, "Foes")[1]).toBe("imp | 7% | 2024-03-01 12:00:00 | 01:30:00 | TRUE | 1.1");
  expect([columnOf(project, "Foes", "chance"), columnOf(project, "Foes", "boss")]).toEqual([
    [0.07, "#DIV/0!"],
    [true, true],
  ]);
  expect((await foesIn(rows, { settings: '<workbookPr date1904="1"/>' }))[1]).toContain(
    "2028-03-02",
  );
});

test("a formula's cell shows its result and its formula, even a shared one", async () => {
  const { project } = await openWorkbook(gameWorkbook());
  expect(columnOf(project, "Foes", "power")).toEqual([30, 300, 6]);
  expect(noteAt(project, { table: "Foes", row: 2, column: "power" })).toMatchObject({
    text: "D4 is the formula =B4*C4*bonus.",
    isLocked: true,
  });
});

test("results that a script did not save are computed, or else named in a warning", async () => {
  const rows = [
    ["id", "hp", "twice", "odd"],
    ["imp", 10, ["=D2*2"], ["=B2+1"]],
    ["bat", 4, ["=D3*2"], ["=MYMACRO(B3)"]],
  ];
  const { project } = await openWorkbook(workbookOf({ Foes: rows }));
  expect(columnOf(project, "Foes", "twice")).toEqual([22, null]);
  expect(project.revision("Foes").source.warnings[0].message).toMatch(
    /2 formulas with no saved result/,
  );
});

test("prefixed names, cells without addresses, indentation and a BOM make no difference", async () => {
  const parts = partsOf(workbookOf({ Foes: [["id", "hp", "attack"], ...FOES] }));
  const name = "xl/worksheets/sheet1.xml";
  const xml = parts[name]
    .replace(/ r="\w+"/g, "")
    .replace(/<(\/?)(?=\w)/g, "<$1x:")
    .replace("xmlns=", "xmlns:x=")
    .replace(/<x:(row|c)\b/g, "\r\n\t$&");
  const { project } = await openWorkbook(zipOfParts({ ...parts, [name]: `\uFEFF${xml}` }));
  expect(shown(project, "Foes")).toEqual([
    "id | hp | attack",
    ...FOES.map((row) => row.join(" | ")),
  ]);
});

test("a cell within a comment of the XML is no cell", async () => {
  const hidden = { xml: '><v>10</v></c><!--<c r="C2"><v>7</v></c>--><c r="C2"><v>2</v>' };
  expect(
    (
      await foesIn([
        ["id", "hp", "attack"],
        ["imp", hidden],
      ])
    )[1],
  ).toBe("imp | 10 | 2");
});

test("a workbook from exceljs reads the same", async () => {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet("Foes");
  sheet.addRows([
    ["id", "hp", "from"],
    [
      { richText: [{ text: "im" }, { text: "p" }] },
      { formula: "2*5", result: 10 },
      new Date("2024-03-01"),
    ],
  ]);
  const { project } = await openWorkbook(new Uint8Array(await book.xlsx.writeBuffer()));
  expect(shown(project, "Foes")).toEqual(["id | hp | from", "imp | 10 | 2024-03-01"]);
});

describe("a file that cannot be read says why", () => {
  const withSheet = (change) => {
    const parts = partsOf(gameWorkbook());
    return zipOfParts({
      ...parts,
      "xl/worksheets/sheet1.xml": change(parts["xl/worksheets/sheet1.xml"]),
    });
  };
  /** With the size that the zip states for its last part. */
  const stating = (size) => {
    const bytes = gameWorkbook();
    const record = bytes.length - 22 - 46 - "xl/worksheets/sheet2.xml".length;
    new DataView(bytes.buffer).setUint32(record + 24, size, true);
    return bytes;
  };
  test.each([
    ["text", () => strToU8("id,hp\nimp,4\n"), "it is damaged, or is not a workbook"],
    ["nothing", () => new Uint8Array(), "it is damaged, or is not a workbook"],
    ["a password", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), "it has a password"],
    ["another zip", () => zipSync({ "a.txt": strToU8("a") }), "it is a zip, but not a workbook"],
    [
      "an unclosed tag",
      () => withSheet((xml) => xml.replace("</row>", "")),
      "sheet1.xml is damaged",
    ],
    [
      "an entity",
      () => withSheet((xml) => `<!DOCTYPE a [<!ENTITY e SYSTEM "other.xml">]>${xml}`),
      "it has a DOCTYPE",
    ],
    [
      "a lost string",
      () => withSheet((xml) => xml.replace("<v>0</v>", "<v>99</v>")),
      "the cell A1 has no valid value",
    ],
    ["too great a size", () => stating(300 * 2 ** 20), "unpack to more than 250 MB"],
    ["more than its stated size", () => stating(10), "it is damaged"],
  ])("%s", async (_, bytesOf, message) => {
    const { formats } = (await openWorkbook(gameWorkbook())).project.runtime;
    expect(() => readDocument({ path: "game.xlsx", bytes: bytesOf() }, {}, formats)).toThrow(
      message,
    );
  });
});

test("numbers that are stored as text may have decimal commas, and keep them", async () => {
  const rows = [
    ["id", "hp", "speed", "size"],
    ["imp", "1.200", "0,75", 1.5],
    ["bat", "4", "1,5", 2.125],
  ];
  const session = await sessionOn({ "game.xlsx": workbookOf({ Foes: rows }) }, "Foes");
  const columns = ["hp", "speed", "size"].map((name) => session.column(name));
  expect(columns).toEqual([
    [1200, 4],
    [0.75, 1.5],
    [1.5, 2.125],
  ]);
  await session.set(0, "speed", 2.25).set(0, "hp", 1300).save();
  expect(shown(session.project, "Foes")[1]).toBe("imp | 1.300 | 2,25 | 1.5");
  expect(sheetXml(session.folder.files.get("game.xlsx"), 1)).toContain("<t>2,25</t>");
});

test("beside decimal commas, a text such as 1.200 among stored numbers gets a warning", async () => {
  const rows = [
    ["id", "hp", "speed"],
    ["imp", 4, "0,75"],
    ["bat", "1.200", "1,5"],
  ];
  const session = await sessionOn({ "game.xlsx": workbookOf({ Foes: rows }) }, "Foes");
  expect(session.project.revision("Foes").source.warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/B3 holds the text "1.200".* could mark thousands/),
  ]);
});
