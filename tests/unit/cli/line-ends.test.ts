import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { balance } from "../support/command.ts";

test("under core.autocrlf, diff lists only the multi-line cells that changed", () => {
  const text = 'id,note\r\nimp,"one\r\ntwo"\r\nbat,"three\r\nfour"\r\n';
  const folder = mkdtempSync(join(tmpdir(), "balance-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "foes.csv"), text);
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  const options = [...settings, "core.autocrlf=true"].flatMap((setting) => ["-c", setting]);
  for (const step of ["init -q", "add .", "commit -qm Start"])
    execFileSync("git", [...options, ...step.split(" ")], { cwd: folder });
  writeFileSync(join(folder, "foes.csv"), text.replace("four", "five"));
  const { stdout } = balance("diff", "HEAD", folder);
  expect(stdout).toContain("five");
  expect(stdout).not.toContain("imp");
});
