import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readTsv, writeTsv } from "../../../../src/app/grid/clipboard/tsv.ts";
import { finished } from "../../../../src/core/table/steps.ts";

const read = (...given) => finished(readTsv(...given));

const textsOf = (block) => block.map((line) => line.map(({ text }) => text));

test.each([
  [
    "a\tb\r\nc\td\r\n",
    [
      ["a", "b"],
      ["c", "d"],
    ],
  ],
  ['5" blade\t6" blade\n', [['5" blade', '6" blade']]],
  [
    '"Old" Tom\t3\n"Big" Al\t4',
    [
      ['"Old" Tom', "3"],
      ['"Big" Al', "4"],
    ],
  ],
  ['"two\r\nlines"\t"say ""hi"""', [["two\nlines", 'say "hi"']]],
  ["🗡\t\n\n\t1", [["🗡", ""], [""], ["", "1"]]],
  ["", []],
])("a spreadsheet's %j is read as its cells", (text, cells) => {
  expect(textsOf(read(text))).toEqual(cells);
});

test("any block of text is read back as it was written", () => {
  const text = fc.string({ unit: fc.constantFrom("a", '"', "\t", "\n", " ", "🗡"), maxLength: 5 });
  const blocks = fc.array(fc.array(text, { minLength: 2, maxLength: 2 }), { minLength: 1 });
  fc.assert(
    fc.property(blocks, (cells) => {
      const block = cells.map((line) => line.map((cell) => ({ text: cell })));
      expect(textsOf(read(writeTsv(block)))).toEqual(cells);
    }),
    { seed: 1 },
  );
});
