import { describe, expect, test } from "vitest";
import {
  MAX_COLUMNS,
  MAX_FILE_BYTES,
  MAX_TREE_DEPTH,
  MAX_ROWS,
} from "../../../../src/core/formats/limits.ts";
import { open } from "./opened-file.ts";

const table = (name, hp) =>
  Buffer.concat([Buffer.from("id,hp\n"), Buffer.from(name), Buffer.from(`,${hp}\n`)]);

describe("encodings", () => {
  test.each([
    ["windows-1250", [0x9e, 0xec], "žě"],
    ["gbk", [0xc1, 0xfa], "龙"],
    ["Shift_JIS", [0x95, 0x5c], "表"],
  ])("%s is read when named, and written back", (encoding, name, text) => {
    const file = open("a.csv", table(name, 1), { encoding });
    expect(file.rows).toEqual([[text, 1]]);
    expect([...file.set(0, "hp", 2).bytes]).toEqual([...table(name, 2)]);
    expect(() => file.set(0, "id", "🐉").bytes).toThrow(/"🐉" cannot be written in/);
    const problems = [
      {
        place: { file: "a.csv", line: 2 },
        message: expect.stringMatching(/not UTF-8.*--encoding/),
      },
    ];
    expect(() => open("a.csv", table(name, 1))).toThrow(expect.objectContaining({ problems }));
  });

  test.each(["little", "big"])("a BOM decides, and stays: %s-endian UTF-16", (order) => {
    const bytes = (hp) => {
      const little = Buffer.from(`\uFEFFid\thp\n龙\t${hp}\n`, "utf16le");
      return order === "big" ? little.swap16() : little;
    };
    const file = open("a.txt", bytes(1), { encoding: "windows-1252" });
    expect([...file.set(0, "hp", 2).bytes]).toEqual([...bytes(2)]);
  });

  test("UTF-16 without a BOM, and an unknown name, get a message", () => {
    expect(() => open("a.csv", Buffer.from("id,hp\n", "utf16le"))).toThrow(/not UTF-8/);
    expect(() => open("a.csv", "id\n", { encoding: "klingon" })).toThrow(
      /"klingon" is not an encoding/,
    );
  });

  test("bytes that would not come back the same are not rewritten", () => {
    // Shift_JIS has two codes for this character, and its encoder gives the other.
    const file = open("a.csv", table([0x87, 0x90], 1), { encoding: "shift_jis" });
    expect(() => file.set(0, "hp", 2).bytes).toThrow(/characters that were not edited/);
  });
});

describe("limits", () => {
  const nested = (depth) => "[".repeat(depth) + "1" + "]".repeat(depth);

  test("past them a file is refused", () => {
    expect(() => open("a.csv", new Uint8Array(MAX_FILE_BYTES + 1))).toThrow(/limit is 100 MB/);
    expect(() => open("a.csv", `id\n${"1\n".repeat(MAX_ROWS + 1)}`)).toThrow(/1,000,000 rows/);
    expect(() => open("a.csv", "a,".repeat(MAX_COLUMNS))).toThrow(/5,000 columns/);
    expect(() => open("a.csv", `${"a,".repeat(4000)}b\n${"1,2\n".repeat(20_000)}`)).toThrow(
      /5,000,000 cells, nearly all of them missing/,
    );
    expect(() => open("a.json", nested(100_000))).toThrow(/more than 200 deep/);
  });

  test("a cell of a million escapes is read, and so is a name with one", () => {
    const note = '"\\é\n'.repeat(700_000);
    const file = open("a.json", JSON.stringify([{ 'a"b': 1, note }]).replaceAll("é", "\\u00e9"));
    expect([file.names, file.rows[0][1] === note]).toEqual([['a"b', "note"], true]);
  });

  test("a cell of a million numbers is a stray like any other", () => {
    const cell = `${"100 ".repeat(3_000_000)}x`;
    expect(open("a.csv", `id,hp\na,${cell}\nb,2\n`).types).toEqual(["text", "integer"]);
  });

  test("JSON at the deepest opens", () => {
    expect(open("a.json", nested(MAX_TREE_DEPTH)).rows).toEqual([[1]]);
  });
});
