import { expect, test } from "vitest";
import { wholeValues } from "../../../../src/app/grid/clipboard/whole-values.ts";
import { finished } from "../../../../src/core/table/steps.ts";

const whole = (...given) => finished(wholeValues(...given));

const block = (...lines) => lines.map((line) => line.map((text) => ({ text })));

test("with no word from Excel, as in Safari, the plain text still gives the whole numbers", () => {
  const shown = block(["####", "0.33"], ['"5"', "1E+06"]);
  expect(whole(shown, '1,234\t0.3333\r\n"5"\t1234567\r\n')).toEqual(
    block(["1,234", "0.3333"], ['"5"', "1234567"]),
  );
});

test("Excel's decimal mark settles what a number means", () => {
  expect(whole(block(["####"]), "1.234", ",")).toEqual([[{ text: "1.234", number: 1234 }]]);
});

test("a web page's table keeps its cells where the plain text is padded or has another shape", () => {
  const shown = block(["imp", "5"], ["rat", "7"]);
  expect(whole(shown, "imp \t5\nrat \t7")).toEqual(shown);
  expect(whole(shown, "Foes\nimp\t5\nrat\t7")).toEqual(shown);
});
