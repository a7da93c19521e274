import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { jsonTextAt, setJsonPath } from "../../../../src/core/formats/tree/json/json-path.ts";

const CONFIG = '{\r\n\t// Ours\r\n\t"version": 1.0, // stays\r\n\t"targets": [1, 2],\r\n}\r\n';
const set = (text, path, value, options = {}) =>
  setJsonPath(text, path, value, { insert: false, ...options });

test("a value is read and replaced as written", () => {
  expect(jsonTextAt(CONFIG, ["version"])).toBe("1.0");
  expect(jsonTextAt(CONFIG, ["constructor"])).toBeUndefined();
  expect(set(CONFIG, ["targets", 1], "5")).toBe(CONFIG.replace("2]", "5]"));
});

test("an insertion makes its parents and follows the text's indent and line ends", () => {
  const withTables = set(CONFIG, ["tables"], "{}", { index: 1 });
  expect(set(withTables, ["tables", "foes", "key"], '"id"')).toBe(
    set(withTables, ["tables", "foes"], '{\n  "key": "id"\n}'),
  );
  expect(set(withTables, ["tables", "foes", "key"], '"id"')).toBe(
    CONFIG.replace(
      '\t"targets"',
      '\t"tables": {\r\n\t\t"foes": {\r\n\t\t\t"key": "id"\r\n\t\t}\r\n\t},\r\n\t"targets"',
    ),
  );
  expect(set(CONFIG, ["targets", 0], "0", { insert: true })).toContain("[0, 1, 2]");
  expect(set("", ["version"], "1")).toBe('{\n  "version": 1\n}\n');
});

test("a removal keeps comments, and a wrong parent is refused", () => {
  expect(set(CONFIG, ["version"], undefined)).toBe(CONFIG.replace('"version": 1.0, ', ""));
  expect(set(CONFIG, ["nothing", "here"], undefined)).toBe(CONFIG);
  expect(() => set(CONFIG, ["version", "a"], "1")).toThrow(/version is not an object/);
});

test("putting a removed property back restores the text", () => {
  const objects = fc.dictionary(fc.stringMatching(/^[a-z]{1,4}$/), fc.jsonValue({ maxDepth: 2 }), {
    minKeys: 2,
  });
  fc.assert(
    fc.property(objects, fc.nat(), fc.constantFrom(0, 2, 4, "\t"), (object, pick, indent) => {
      const text = JSON.stringify({ object }, null, indent);
      const index = pick % Object.keys(object).length;
      const path = ["object", Object.keys(object)[index]];
      const without = set(text, path, undefined);
      expect(JSON.parse(without).object).not.toHaveProperty([path[1]]);
      expect(set(without, path, jsonTextAt(text, path), { insert: true, index })).toBe(text);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("comments anywhere survive any insertion or removal", () => {
  const gap = fc.constantFrom(
    "",
    " ",
    "\n  ",
    " // c,]\n",
    "/* c, */",
    "\n// c\n\n",
    " /* c\n */ ",
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(gap, gap), { maxLength: 4 }),
      gap,
      fc.boolean(),
      fc.nat(4),
      fc.boolean(),
      (gaps, last, comma, index, inserts) => {
        const items = gaps.map(([before, after], item) => before + item + after);
        const text = `[${items.join(",")}${comma && items.length > 0 ? "," : ""}${last}]`;
        const result = set(text, [index], inserts ? "9" : undefined, { insert: inserts });
        const errors = [];
        const expected = inserts
          ? [...gaps.keys()].toSpliced(index, 0, 9)
          : [...gaps.keys()].toSpliced(index, 1);
        expect([parse(result, errors, { allowTrailingComma: true }), errors]).toEqual([
          expected,
          [],
        ]);
        expect(result.split("c").length).toBe(text.split("c").length);
      },
    ),
    { seed: 4, numRuns: 1000 },
  );
});
