import fc from "fast-check";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { Field } from "../../../../src/core/export/xlsx/field.ts";
import { RowDeflater } from "../../../../src/core/export/xlsx/row-deflater.ts";

const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);

function deflated(rows) {
  const [stream, fields] = [new RowDeflater(), []];
  for (const row of rows)
    row.forEach((content, at) => {
      const field = (fields[at] ??= new Field());
      const [prefix, rest] = Array.isArray(content) ? content : ["", content];
      field.withPrefix(prefix);
      stream.write(typeof rest === "number" ? field.setRowNumber(rest) : field.setText(rest));
    });
  return stream.finish();
}

/** Read as a gzip file, so that zlib checks the CRC and the size too. */
function comesBack(rows) {
  const { data, crc, size } = deflated(rows);
  const trailer = Buffer.from(Uint32Array.of(crc, size).buffer);
  return (
    gunzipSync(Buffer.concat([GZIP_HEADER, data, trailer])).toString() === rows.flat(2).join("")
  );
}

test("any rows come back from zlib as they were written", () => {
  const content = fc.oneof(
    fc.constantFrom("", "<", "<c", "<c>", "<c><v>", "é", "è"),
    fc.string({ unit: fc.constantFrom("a", "b", "😀", "\0"), maxLength: 20 }),
    fc.integer({ min: 1, max: 22 }),
    fc.tuple(fc.constantFrom("<c", "<é", "9"), fc.integer({ min: 1, max: 22 })),
  );
  const rows = fc.array(fc.array(content, { maxLength: 4 }), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(rows, (each) => {
      expect(comesBack(each)).toBe(true);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test("a repeat comes back whatever its length and distance, also past the window", () => {
  for (let length = 0; length < 800; length++) {
    const row = ["abcdefg".repeat(120).slice(0, length)];
    expect(comesBack([row, row])).toBe(true);
  }
  for (let power = 0; power <= 16; power++)
    for (const gap of [-7, -6, -5, 2 ** power / 2].map((more) => Math.max(0, 2 ** power + more)))
      expect(comesBack([["repeat", "-".repeat(gap)], ["repeat"]])).toBe(true);
});

test("rows that differ only in their numbers take a few bytes each", () => {
  const rows = Array.from({ length: 2000 }, (_, row) => ["<f>ROUNDUP($B", row + 1, "/$C$2,0)</f>"]);
  expect(comesBack(rows)).toBe(true);
  expect(deflated(rows).data.length).toBeLessThan(4 * rows.length);
});
