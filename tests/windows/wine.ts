import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { COMMAND } from "../unit/support/command.ts";
import { programNamed } from "../unit/support/programs.ts";

/** Wine shows this machine's files as the drive Z. */
const onDriveZ = (path: string) => `Z:${resolve(path).replaceAll("/", "\\")}`;

const NODE = process.env.BALANCE_WINDOWS_NODE ?? ".cache/windows-node/node.exe";
export const WINDOWS_NODE = onDriveZ(NODE);

/**
 * A new Windows 10 under Wine, in a temporary directory. Under Wine 8, esbuild does not start and
 * Node can listen but not connect, so neither a module nor a second `balance open` can be tested.
 */
export async function startWindows() {
  if (!fs.existsSync(NODE))
    throw new Error(
      `There is no ${NODE}. Install it as .ci/run does, or name one in BALANCE_WINDOWS_NODE.`,
    );
  const [wine, wineserver] = [programNamed("wine"), programNamed("wineserver", "wine")];
  const root = fs.mkdtempSync(join(tmpdir(), "balance-wine-"));
  const env = {
    PATH: process.env.PATH,
    HOME: root,
    TMPDIR: root,
    WINEPREFIX: root,
    LANG: "C.UTF-8",
    WINEDEBUG: "-all",
    // Wine would offer to download .NET and a browser.
    WINEDLLOVERRIDES: "mscoree,mshtml=",
  };
  const control = (program: string, ...words: string[]) =>
    spawnSync(program, words, { env, stdio: "ignore" });
  // Left to itself the server stops between programs, and one that starts just then fails.
  control(wineserver, "--persistent");
  control(wine, "winecfg", "-v", "win10");
  let started = 0;

  /** Starts the built command. Its output goes to files, as Node cannot open Wine's outer pipes. */
  function start(cwd: string, words: string[]) {
    const logs = ["out", "err"].map((name) => join(root, `${++started}.${name}`));
    const files = logs.map((path) => fs.openSync(path, "w"));
    const stdio = ["ignore", ...files];
    const child = spawn(wine, [WINDOWS_NODE, onDriveZ(COMMAND), ...words], { cwd, env, stdio });
    files.forEach((file) => fs.closeSync(file));
    const [stdout, stderr] = logs.map((path) => () => fs.readFileSync(path, "utf8"));
    const result = once(child, "exit").then(([status]) => ({
      status,
      stdout: stdout(),
      stderr: stderr(),
    }));
    return { stdout, result, stop: () => (child.kill("SIGKILL"), result) };
  }

  /** Ends every program of this Windows, and of no other. */
  function stop(): void {
    control(wineserver, "--kill");
    control(wineserver, "--wait");
    fs.rmSync(root, { recursive: true, force: true });
  }

  return { driveC: join(root, "drive_c"), start, stop };
}
