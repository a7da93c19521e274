import Papa from "papaparse";
import { readDocument } from "../../src/core/formats/documents/read.ts";
import { writeDocument } from "../../src/core/formats/documents/write.ts";
import { revise } from "../../src/core/table/revise.ts";
import { pristine } from "../../src/core/table/revision.ts";
import { report, time } from "./compare.ts";
import { finished } from "../../src/core/table/steps.ts";

const ROWS = 100_000;
const FAMILIES = ["undead", "beast", "demon", "construct", "spirit"];

/** 20 columns: a key, a name, a category, a flag, ten whole numbers and six fractions. */
function tableBytes() {
  const stats = Array.from({ length: 16 }, (_, stat) => stat);
  const lines = [
    ["id", "name", "family", "elite", ...stats.map((stat) => `stat${stat}`)].join(","),
  ];
  for (let row = 0; row < ROWS; row++) {
    const roll = (stat) => (Math.imul(row * 16 + stat, 2654435761) >>> 8) % 10_000;
    const name = row % 10 === 0 ? `"Foe ${row}, the Elder"` : `Foe ${row}`;
    const numbers = stats.map((stat) => (stat < 10 ? roll(stat) : roll(stat) / 100));
    lines.push([`foe_${row}`, name, FAMILIES[row % 5], row % 7 === 0, ...numbers].join(","));
  }
  return new TextEncoder().encode(`${lines.join("\n")}\n`);
}

function typedColumns(document) {
  for (const column of document.tables[0].columns) column.values(column.type);
  return document;
}

function megabytesHeld(build) {
  const used = () => {
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const before = used();
  const held = [build()];
  const after = used();
  held.pop();
  return (after - before) / 1024 / 1024;
}

export default async function () {
  const bytes = tableBytes();
  const read = () => typedColumns(readDocument({ path: "foes.csv", bytes }, {}));
  const papaRead = () =>
    Papa.parse(new TextDecoder().decode(bytes), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    }).data;
  const memory = { ours: megabytesHeld(read), peer: megabytesHeld(papaRead) };

  const reading = await time({ ours: read, peer: papaRead });
  report("100,000 × 20 CSV, bytes to typed columns", {
    ...reading,
    peerName: "Papa with typing",
    wanted: 2,
  });
  report("memory held afterwards", {
    ...memory,
    peerName: "Papa with typing",
    wanted: 1,
    unit: "MB",
  });

  const [document, papaRows] = [read(), papaRead()];
  const [table] = document.tables;
  const edit = {
    kind: "cell",
    table: "foes",
    row: ROWS / 2,
    column: "stat3",
    before: "",
    after: "-1",
  };
  const edited = {
    revision: revise(pristine(table), [edit]),
    types: table.columns.map(({ type }) => type),
  };
  const saving = await time({
    ours: () => finished(writeDocument(document, [edited])),
    peer: () => new TextEncoder().encode(Papa.unparse(papaRows)),
  });
  report("saving one cell, read back and checked", {
    ...saving,
    peerName: "Papa's unparse, unchecked",
  });
}
