import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the tour in the docs runs from top to bottom", () => {
  const cwd = mkdtempSync(join(tmpdir(), "balance-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const [, tour] = /```sh\n(.*?)\n```/s.exec(readFileSync("docs/commands.md", "utf8"));
  const printed = tour.split("\n").map((line) => {
    const words = [resolve("dist/node/balance.js"), ...line.split(" ").slice(1)];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, {
      cwd,
      encoding: "utf8",
    });
    expect(status, `${line}\n${stderr}`).toBe(0);
    return stdout;
  });
  expect(printed.join("")).toMatch(/attack.*→ 38/);
}, 120_000);
