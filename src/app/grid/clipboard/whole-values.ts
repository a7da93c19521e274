import type { Block } from "../../../core/project/index.ts";
import { mapInSteps, type Steps, withProgressRange } from "../../../core/table/index.ts";
import { type DecimalMark, readNumeral } from "../../../core/text/index.ts";
import { readTsv } from "./tsv.ts";

/**
 * Excel's HTML shows a number as its column has room for it: with fewer digits, or as ####. Its
 * plain text does not, but leaves quotes unescaped. So each is trusted where it is right. In Safari
 * nothing says that a table is Excel's, so there is no `mark`, and the paste itself reads the numbers.
 */
export function* wholeValues(shown: Block, plainText: string, mark?: DecimalMark): Steps<Block> {
  const plain = yield* withProgressRange(0, 0.5, readTsv(plainText));
  const agree =
    plain.length === shown.length &&
    plain.every(({ length }, row) => length === shown[row]!.length);
  const lines = mapInSteps(shown, (line, row) =>
    line.map((cell, column) => {
      const whole = agree && !cell.text.includes('"') ? plain[row]![column]! : cell;
      // A browser pads the plain text of a web page's table.
      const { text } = whole.text.trim() === cell.text ? cell : whole;
      const number = mark && readNumeral(text, mark)?.value;
      return { text, number: typeof number === "number" ? number : undefined };
    }),
  );
  return yield* withProgressRange(0.5, 1, lines);
}
