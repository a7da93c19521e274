import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../support/manual.ts";

const SOURCE = join(CHECKOUT, "src");

// TypeScript takes any name on a style sheet, and a wrong one only leaves its element unstyled.
test("every class that the source takes from a style sheet is in that sheet", () => {
  const paths = readdirSync(SOURCE, { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const uses = paths.flatMap((path) => {
    const code = readFileSync(join(SOURCE, path), "utf8");
    return [...code.matchAll(/^import (\w+) from "(.*\.module\.css)"/gm)].flatMap((found) => {
      const sheet = readFileSync(join(SOURCE, dirname(path), found[2]), "utf8");
      const defined = new Set(sheet.match(/(?<=\.)\w+/g));
      const names = code.match(new RegExp(String.raw`(?<=[^\w/-]${found[1]}\.)\w+`, "g")) ?? [];
      return names.map((name) => ({ path, name, isDefined: defined.has(name) }));
    });
  });
  expect(uses.length).toBeGreaterThan(100);
  expect(uses.filter(({ isDefined }) => !isDefined)).toEqual([]);
});
