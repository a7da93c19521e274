import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { balanceIn } from "./command.ts";

/** A directory that lasts for one test and holds these files. An object is written as JSON. */
export function workplace(files = {}) {
  const cwd = fs.mkdtempSync(join(tmpdir(), "balance-"));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const at = (path) => join(cwd, path);
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(at(path)), { recursive: true });
    fs.writeFileSync(at(path), typeof content === "string" ? content : JSON.stringify(content));
  }
  const texts = () =>
    Object.fromEntries(
      fs
        .readdirSync(cwd, { recursive: true })
        .filter((path) => fs.statSync(at(path)).isFile())
        .map((path) => [path, fs.readFileSync(at(path), "utf8")]),
    );
  return { cwd, at, texts, balance: balanceIn(cwd) };
}
