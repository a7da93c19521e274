import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { openFiles } from "../../../src/library/index.ts";
import { ServedFolder } from "../../browser/support/served-folder.ts";
import { balance, COMMAND } from "../support/command.ts";
import { filesIn, SAMPLE, MODELS } from "../support/projects.ts";

const linesOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each(MODELS)(
  "any line of `balance $name --json` is reproduced by its own seed",
  ({ name, metrics }) => {
    const lines = linesOf(balance(name, SAMPLE, "--seed", "first", "--count", "3", "--json"));
    expect(lines[0].seed).toBe("first");
    expect(new Set(lines.map((line) => line.fingerprint)).size).toBe(3);
    expect(Object.keys(lines[0].metrics).sort()).toEqual(
      metrics.map((metric) => metric.name).sort(),
    );
    expect(linesOf(balance(name, SAMPLE, "--seed", lines[2].seed, "--json"))).toEqual([lines[2]]);
  },
);

test("inputs are options, and --metrics-only leaves the floor out", () => {
  const run = (...inputs) =>
    linesOf(balance("floor", SAMPLE, "--json", "--metrics-only", ...inputs))[0];
  const weakened = run("--tier", "5", "--health", "0.1");
  expect(Object.keys(weakened)).toEqual(["seed", "fingerprint", "metrics"]);
  expect(weakened.metrics.difficulty).toBeLessThan(run("--tier", "5").metrics.difficulty);
});

test.each([
  [["floor", SAMPLE, "--tier", "44"], /^tier must be one of 1, 2, .*not "44"\.\n$/],
  [["floor", SAMPLE, "--count", "1.5"], /whole number/],
  [["floor", SAMPLE, "--colour", "red"], /unknown option '--colour'/],
  [["city", join(SAMPLE, "nowhere")], /nowhere/],
])("%j exits 2 with a message and no stack", (words, message) => {
  const { status, stdout, stderr } = balance(...words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a bad rule is named by file, row and column", () => {
  const folder = mkdtempSync(join(tmpdir(), "balance-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(SAMPLE, folder, { recursive: true });
  const path = join(folder, "city/buildingWeights.csv");
  writeFileSync(path, readFileSync(path, "utf8").replace(",85", ",8S"));
  const { status, stderr } = balance("city", folder);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^city\/buildingWeights.csv, row 1 \(.*\), column weight: "8S" is not a/);
});

test("a study that is shared among threads has the rows that one thread gives", async () => {
  const files = filesIn("tests/fixtures/floors");
  const config = JSON.parse(new TextDecoder().decode(files["workbench.json"]));
  const runs = { run: "floor", for: { depth: [1, 2, 3] }, seeds: 4000 };
  files["workbench.json"] = JSON.stringify({ ...config, studies: { runs } });
  const folder = new ServedFolder({ files });
  onTestFinished(() => folder.remove());
  const { rows } = JSON.parse(balance("show", folder.directory, "runs", "--json").stdout);
  const alone = await (await openFiles(files)).rows("runs");
  expect(rows.join("\n") === alone.map(Object.values).join("\n")).toBe(true);
});

test("a reader that closes the pipe ends the command quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "floor", SAMPLE, "--count", "10000000"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([status, errors]).toEqual([0, ""]);
});
