import { expect, test } from "vitest";
import { describeProblem } from "../../../../src/core/project/problems/describe.ts";
import { problemsOf } from "../../../../src/core/project/problems/problems.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

async function problemsIn(files, config) {
  const { project } = await projectOf(files, config);
  return problemsOf(project).map(
    (problem) => `${problem.severity ?? "error"}: ${describeProblem(problem, project)}`,
  );
}

test.each([
  ["a.json", '[{"id":"a","hp":2},\n{"id":"b","hp":1,"hp":50}]', "hp"],
  ["a.json", '[{"id":"a"},\n{"id":"b","hp":{"hp":1},"hp":50}]', "hp"],
  ["a.json", '[{"id":"a"},\n{"id":"b","stats":{"hp":1,"hp":50}}]', "hp"],
  ["a.jsonl", '{"id":"a","hp":2}\n{"id":"b","hp":1,"hp":50}', "hp"],
  ["workbench.json", '{"formulas":\n{"tax":"1","tax":"2"}}', "tax"],
])("a name that an object has twice is an error: %s %s", async (path, text, key) => {
  expect(await problemsIn({ [path]: text })).toEqual([
    expect.stringMatching(`^error: .*line 2 has "${key}", which its object has twice`),
  ]);
});

test("so it is in one file of a glob, but not where the name holds comments", async () => {
  const files = { "foes/imp.json": '{"hp":1,"hp":2}', "foes/bat.json": '{"//":"a","//":"b"}' };
  expect(await problemsIn(files, { tables: { foes: { file: "foes/*.json" } } })).toEqual([
    expect.stringContaining('in imp.json, line 1 has "hp"'),
  ]);
});

test("a CastleDB enum takes only its members, and flags only their bits", async () => {
  const columns = [
    { name: "kind", typeStr: "5:Melee,Ranged" },
    { name: "traits", typeStr: "10:Flies,Swims" },
  ];
  const lines = [
    { kind: 1, traits: 3 },
    { kind: 7, traits: 4 },
  ];
  const text = JSON.stringify({ sheets: [{ name: "foes", columns, lines }] });
  expect(await problemsIn({ "data.cdb": text })).toEqual([
    expect.stringMatching(/row 2.*kind: 7 is above the maximum of 1/),
    expect.stringMatching(/row 2.*traits: 4 is above the maximum of 3/),
  ]);
});

test("a list among numbers is a problem", async () => {
  expect(await problemsIn({ "a.csv": "cost\n1\n2\n3\n4\n5\n6\n7\n8\n9\n0|0|10\n" })).toEqual([
    expect.stringMatching(/^error: .*row 10.*"0\|0\|10" is not a whole number/),
  ]);
});

test("a file that is left out is named, unless its name says what it is", async () => {
  const prose = "Hello, traveller.\n";
  const files = { "intro.txt": prose, "README.txt": prose, "package.json": "{}" };
  expect(await problemsIn(files)).toEqual([
    expect.stringMatching(/^warning: intro.txt: it does not look like a table, and is left out/),
  ]);
});

test.each(["__proto__", "constructor", "toString"])("%s is a name like any other", async (name) => {
  const files = { "a.csv": `id,${name}\nimp,7\n`, "b.csv": "id\n1\n" };
  const config = {
    tables: { a: { columns: { [name]: { max: 5 } } }, b: { columns: { [name]: { min: "x" } } } },
    sheets: {
      grid: { for: { [name]: [1, 2], step: [10, 20] }, columns: { sum: `${name} + step` } },
      own: { for: { step: [1] }, columns: { [name]: "step * 2" } },
    },
  };
  expect(await problemsIn(files, config)).toEqual([
    expect.stringContaining(`${name}.min`),
    expect.stringContaining("7 is above the maximum of 5"),
  ]);
  const { project } = await projectOf(files, config);
  expect(columnOf(project, "grid", "sum")).toEqual([11, 21, 12, 22]);
  expect(columnOf(project, "own", name)).toEqual([2]);
});
