import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Has the command write its peak resident kilobytes to a descriptor of its own as it ends.
 * On Linux, `maxRSS` would count the memory of the process that started it.
 */
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync, writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  const peak = () => process.platform === "linux"
    ? /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
    : process.resourceUsage().maxRSS;
  if (isMainThread) process.on("exit", () => writeSync(3, String(peak())));`)}`;

export function costOfCommand(...words) {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", REPORTER, "dist/node/balance.js", ...words.map(String)],
    { stdio: ["ignore", "ignore", "pipe", "pipe"] },
  );
  // A grown project may miss its targets, which is 1.
  if (status !== 0 && status !== 1) throw new Error(`${words[0]}: ${String(output[2])}`);
  return { ms: performance.now() - start, MB: Number(output[3]) / 1000 };
}

export function throughCommand({ directory }, record) {
  const scratch = mkdtempSync(join(tmpdir(), "balance-"));
  const [before, enemies] = [join(scratch, "before"), join(directory, "dungeon/enemies.csv")];
  cpSync(directory, before, { recursive: true });

  const timed = (work, ...words) => record(work, costOfCommand(...words));
  timed("start-up (--version)", "--version");
  timed("show a file", "show", enemies);
  timed("show a sheet", "show", directory, "duels", "--json");
  for (const model of ["floor", "city", "playtest"]) timed(model, model, directory);
  timed("survey 10,000 floors", "floor", directory, "--count", 1e4, "--json", "--metrics-only");
  timed("check", "check", directory);
  timed("link", "link", directory, "--site", "https://example.com/");
  for (const format of ["zip", "csv", "json", "lua", "csharp", "xlsx", "tiled"])
    timed(
      `export ${format}`,
      "export",
      directory,
      "--format",
      format,
      "--out",
      join(scratch, format),
    );
  timed("set", "set", enemies, "--row", 1, "--column", "attack", "--value", 60);
  timed("diff", "diff", before, directory);
  timed("tune, 5 evaluations", "tune", directory, "--vary", "tiers.scale", "--evaluations", 5);
  rmSync(scratch, { recursive: true });
}
