import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import which from "which";
import { COMMAND } from "../unit/support/command.ts";
import { workplace } from "../unit/support/workplace.ts";

const ERASE = "\r\x1b[K";
const PATIENCE = { timeout: 40_000 };
const FOES = "id,hp\nrat,5\nogre,40\n";

/** `grind` takes minutes. */
const game = (settings = {}) =>
  workplace({
    "game/foes.csv": FOES,
    "game/workbench.json": {
      version: 1,
      simulations: {
        grind: {
          start: { xp: "0" },
          step: { xp: "xp + RAND()" },
          maxSteps: 100_000,
          results: { xp: "xp" },
        },
      },
      ...settings,
    },
  });

/** Node's options to run some code before the command first calls a function of `node:fs` on such a path. */
function before({ at }, name, code, pattern = /game/) {
  fs.writeFileSync(
    at("hook.mjs"),
    `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const real = fs.${name};
    let isFirst = true;
    fs.${name} = (...args) => {
      if (isFirst && ${pattern}.test(args[0])) { isFirst = false; ${code} }
      return real(...args);
    };
    syncBuiltinESMExports();`,
  );
  return `--import=${pathToFileURL(at("hook.mjs")).href}`;
}

const blocking = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;

/** Runs a shell's line in a pseudo-terminal. Keys go to `stdin`. */
function inTerminal({ cwd }, words, nodeOption = "") {
  const line = `exec "${process.execPath}" ${nodeOption} "${COMMAND}" ${words}`;
  const env = { ...process.env, TERM: "xterm", SHELL: "/bin/sh" };
  const child = spawn(which.sync("script"), ["-qefc", line, "/dev/null"], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const closed = once(child, "close");
  return {
    shows: (pattern) => vi.waitUntil(() => pattern.test(output), PATIENCE),
    pressCtrlC: () => child.stdin.write("\x03"),
    ending: async () => ({ status: (await closed)[0], output }),
  };
}

// The options are those of util-linux's `script`.
describe.runIf(process.platform === "linux")("in a terminal", () => {
  test("a long study shows how far it is, until Ctrl+C", async () => {
    const terminal = inTerminal(
      game({ studies: { long: { run: "grind", seeds: 100_000 } } }),
      "check game",
    );
    await terminal.shows(/Checking: 100,000 runs of grind, \d+% \(\d+ s\)/);
    terminal.pressCtrlC();
    expect((await terminal.ending()).status).toBe(130);
  });

  test("work that never yields still shows its line, and Ctrl+C does not wait for it", async () => {
    const place = game();
    const terminal = inTerminal(
      place,
      "check game",
      before(place, "readdirSync", blocking(600_000)),
    );
    await terminal.shows(/Reading the tables \(2 s\)/);
    terminal.pressCtrlC();
    expect((await terminal.ending()).status).toBe(130);
  });

  test("the line is erased before the result, and never reaches standard output", async () => {
    const place = game();
    const { stdout } = place.balance("show", "game", "foes");
    const slow = before(place, "readdirSync", blocking(4000));
    const [shown, redirected] = await Promise.all(
      ["", "> out.txt"].map((end) => inTerminal(place, `show game foes ${end}`, slow).ending()),
    );
    for (const { output } of [shown, redirected]) expect(output).toMatch(/Reading foes \(\d+ s\)/);
    expect(shown.output.split(ERASE).at(-1)).toBe(stdout.replaceAll("\n", "\r\n"));
    expect(redirected.output.endsWith(ERASE)).toBe(true);
    expect(fs.readFileSync(place.at("out.txt"), "utf8")).toBe(stdout);
  });

  test("a tuning that is stopped prints its best so far", async () => {
    const place = game({
      simulations: {
        fight: {
          inputs: { foe: "foes" },
          start: { xp: "foe.hp" },
          step: { xp: "xp + RAND()" },
          maxSteps: 20_000,
          results: { xp: "xp" },
        },
      },
      studies: { fights: { run: "fight", seeds: 500 } },
      targets: [{ name: "Hopeless", of: "fights", value: "xp", max: 1 }],
    });
    const terminal = inTerminal(place, "tune game --vary foes.hp");
    await terminal.shows(/Tuning, searching after \d+ evaluation/);
    terminal.pressCtrlC();
    expect(await terminal.ending()).toEqual({
      status: 130,
      output: expect.stringContaining("Stopped short of 1 target"),
    });
  });
});

test("without a terminal, slow work prints nothing more", () => {
  const place = game();
  const slow = before(place, "readdirSync", blocking(2000));
  const { status, stderr } = spawnSync(process.execPath, [slow, COMMAND, "check", "game"], place);
  expect([status, String(stderr)]).toEqual([0, ""]);
});

describe.skipIf(process.platform === "win32")("Ctrl+C during a write", () => {
  function interruptedAt(place, name, words) {
    const hook = before(place, name, `process.kill(process.pid, "SIGINT");`, /game-out|\.tmp$/);
    return spawnSync(process.execPath, [hook, COMMAND, ...words.split(" ")], place).status;
  }

  test("lets a save finish, and leaves no lock or temporary file", () => {
    const place = game();
    const words = "set game/foes.csv --row 1 --column hp --value 6";
    expect(interruptedAt(place, "renameSync", words)).toBe(130);
    expect(fs.readdirSync(place.at("game"))).toEqual(["foes.csv", "workbench.json"]);
    expect(place.texts()["game/foes.csv"]).toBe(FOES.replace("5", "6"));
  });

  test("lets an export finish", () => {
    const place = game();
    expect(interruptedAt(place, "openSync", "export game --format csv --out game-out")).toBe(130);
    expect(place.texts()["game-out/foes.csv"]).toBe(FOES);
  });
});
