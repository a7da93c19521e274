import { expect, test } from "vitest";
import { balance } from "../support/command.ts";
import { MODELS, SAMPLE, sampleProject } from "../support/projects.ts";

test.each(MODELS)("`balance $name` is short for `balance run $name`", ({ name }) => {
  const words = [name, SAMPLE, "--seed", "crypt", "--count", "2", "--json"];
  const { status, stdout } = balance("run", ...words);
  expect([status, stdout.trim().split("\n").length]).toEqual([0, 2]);
  expect(stdout).toBe(balance(...words).stdout);
});

test("an input's option may stand before or after the folder", () => {
  const { stdout } = balance("floor", SAMPLE, "--tier", "5", "--depth", "2");
  expect(stdout).not.toBe(balance("floor", SAMPLE).stdout);
  expect(balance("run", "floor", "--tier", "5", SAMPLE, "--depth=2").stdout).toBe(stdout);
});

test("help lists the inputs of the model that is named", () => {
  expect(balance("run", "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--seed"),
  });
  const { status, stdout } = balance("run", "city", SAMPLE, "--help");
  expect([status, stdout.includes("--areas"), stdout.includes("--tier")]).toEqual([0, true, false]);
});

test.each([
  [[], /missing required argument 'model'/],
  [["flor", SAMPLE], /no model named flor\. Did you mean floor\?/],
  [["city", SAMPLE, "--tier", "2"], /unknown option '--tier'/],
  [["city", SAMPLE, "more"], /too many arguments/],
  [["city", SAMPLE, "--areas"], /argument missing/],
])("run %j exits 2 and says why", (words, message) => {
  const { status, stdout, stderr } = balance("run", ...words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
});

test("`show` with no name lists a folder's tables, sheets and studies", async () => {
  const { directory } = (await sampleProject()).project;
  const { columns, rows } = JSON.parse(balance("show", SAMPLE, "--json").stdout);
  expect(columns.map(({ name }) => name)).toEqual(["name", "kind"]);
  expect(rows).toEqual(directory.map(({ name, kind }) => [name, kind]));
  expect(balance("show", SAMPLE).stdout).toMatch(/^ *\d+ +enemies +table$/m);
});
