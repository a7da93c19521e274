import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { balance } from "../support/command.ts";

const PRICES = "id;Tempo;Preis\na;1,50;1.200\nb;0,75;950\n";

test("set refuses a value that could be two numbers, and takes either one written plainly", () => {
  const directory = mkdtempSync(join(tmpdir(), "balance-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const file = join(directory, "prices.csv");
  writeFileSync(file, PRICES);
  const set = (value) => balance("set", file, "--row", "1", "--column", "Preis", "--value", value);

  const { status, stderr } = set("1.300");
  expect(status).not.toBe(0);
  expect(stderr).toContain("could mean 1300 or 1,3");
  expect(readFileSync(file, "utf8")).toBe(PRICES);
  expect(set("1300").status).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(PRICES.replace("1.200", "1.300"));
});
