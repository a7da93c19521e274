import { expect, test } from "vitest";
import { readEntityFiles } from "../../../../src/core/formats/documents/entity-files.ts";
import { bytesOf, open } from "./opened-file.ts";

test.each(["/* jab */", "/* 1, then 2 */", "-- jab", "--jab, then hook"])(
  "a trailing %s is a comment, which an edit keeps",
  (comment) => {
    const text = `id,hp,atk\n1,10,5 ${comment}\n2,11,6 ${comment}\n`;
    const file = open("moves.csv", text);
    expect([file.rows.flat(), file.warnings]).toEqual([[1, 10, 5, 2, 11, 6], ""]);
    expect(file.set(0, "atk", 7).text).toBe(text.replace("5", "7"));
  },
);

test.each([
  ["Fire -- and ice", "10 -- or more"],
  ["sprites/*.png", "1/*.png"],
  ["--", "5--10"],
  ["Run.  -- The king", "--verbose"],
])("%s and %s are text, with no warning", (first, second) => {
  const file = open("notes.csv", `id,note\n1,${first}\n2,${second}\n3,plain\n`);
  expect([file.rows.map(([, note]) => note), file.warnings]).toEqual([
    [first, second, "plain"],
    "",
  ]);
});

test.each([
  "id,atk\n1,5 ; jab\n2,6 ; hook\n",
  "id,atk,hp\n1,5 /* jab */,10\n2,6 /* hook */,11\n",
  "id,atk,hp\n1,5 -- jab,10\n2,6 -- hook,11\n",
])("a comment that turns numbers into text is named: %j", (text) => {
  expect(open("moves.csv", text).warnings).toMatch(/what looks like a comment in "5 /);
});

test("an array among a glob's objects is refused", () => {
  const files = Object.entries({ "en/a.json": '{"hp":1}', "en/b.json": '[{"hp":100}]' }).map(
    ([path, text]) => ({ path, bytes: bytesOf(text) }),
  );
  expect(() => readEntityFiles("en/*.json", files, {})).toThrow("the file is an array");
});
