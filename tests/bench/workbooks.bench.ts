import { sum } from "d3-array";
import ExcelJS from "exceljs";
import { exportTables, usualTables } from "../../src/core/export/tables.ts";
import { BUILT_IN_FORMATS, readDocument } from "../../src/core/formats/documents/read.ts";
import { writeDocument } from "../../src/core/formats/documents/write.ts";
import { workbookFormat } from "../../src/core/formats/workbook/format.ts";
import { revise } from "../../src/core/table/revise.ts";
import { pristine } from "../../src/core/table/revision.ts";
import { projectOf } from "../unit/support/projects.ts";
import { report, time } from "./compare.ts";
import { grownSample } from "./grown-sample.ts";
import { finished } from "../../src/core/table/steps.ts";

const ROWS = 10_000;
const EXPORT_SECONDS = 10;
const FAMILIES = ["undead", "beast", "demon", "construct", "spirit"];

/** 20 columns: a key, a name, a category, a flag, ten whole numbers and six fractions. */
async function workbookBytes() {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet("Foes");
  const stats = Array.from({ length: 16 }, (_, stat) => stat);
  sheet.addRow(["id", "name", "family", "elite", ...stats.map((stat) => `stat${stat}`)]);
  for (let row = 0; row < ROWS; row++) {
    const roll = (stat) => (Math.imul(row * 16 + stat, 2654435761) >>> 8) % 10_000;
    const numbers = stats.map((stat) => (stat < 10 ? roll(stat) : roll(stat) / 100));
    sheet.addRow([`foe_${row}`, `Foe ${row}`, FAMILIES[row % 5], row % 7 === 0, ...numbers]);
  }
  return new Uint8Array(await book.xlsx.writeBuffer());
}

export default async function () {
  await BUILT_IN_FORMATS.load([workbookFormat]);
  const bytes = await workbookBytes();
  function read() {
    const document = readDocument({ path: "foes.xlsx", bytes }, {});
    for (const column of document.tables[0].columns) column.values(column.type);
    return document;
  }
  const peerRead = () => new ExcelJS.Workbook().xlsx.load(bytes.buffer);
  report("10,000 × 20 workbook, bytes to typed columns", {
    ...(await time({ ours: read, peer: peerRead })),
    peerName: "exceljs",
    wanted: 2,
  });

  const [document, book] = [read(), await peerRead()];
  const [table] = document.tables;
  const edit = {
    kind: "cell",
    table: "",
    row: 5000,
    column: "stat0",
    before: "",
    after: "7",
  } as const;
  const edited = {
    revision: revise(pristine(table), [edit]),
    types: table.columns.map(({ type }) => type),
  };
  report("Saving one cell of it, which we also read back", {
    ...(await time({
      ours: () => finished(writeDocument(document, [edited])),
      peer: () => book.xlsx.writeBuffer(),
    })),
    peerName: "exceljs",
  });
  await exportGrownSample();
}

/** The sheets are computed within the time, as they are by `balance export`. */
async function exportGrownSample() {
  const { project } = await projectOf(grownSample(100));
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const { files } = await project.runtime.resolve(() =>
    exportTables(project, { format: "xlsx" }, { file: "the sample" }),
  );
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(usage);
  const rows = sum(usualTables(project, "xlsx"), (name) => project.table(name).rowCount);
  const megabytes = files.get("balance.xlsx").length / 1e6;
  console.log(
    `  Exporting ${rows.toLocaleString("en")} rows, most of them formulas, to ${megabytes.toFixed(0)} MB: ${seconds.toFixed(1)} s, ` +
      `${((user + system) / 1e6).toFixed(1)} s of CPU (${seconds <= EXPORT_SECONDS ? "reaches" : "MISSES"} ${EXPORT_SECONDS} s)`,
  );
}
