import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { hashOf, packWrites } from "../../src/core/project/index.ts";
import { balanceIn } from "../unit/support/command.ts";
import { keptRunning, onceARun } from "../unit/support/command-projects.ts";
import { filesIn } from "../unit/support/projects.ts";
import { startWindows, WINDOWS_NODE } from "./wine.ts";

/** Far more than they need, since a busy machine slows Wine tenfold. */
const [WAIT, TEST_MS] = [{ timeout: 90_000 }, 300_000];
vi.setConfig({ testTimeout: TEST_MS, hookTimeout: TEST_MS });

/** With a space, brackets that a glob would read, and letters from no one code page. */
const GAME = "Mön jeu (龍)";
const FOES = '\uFEFFid,hp,note\r\nrat,5,"Größe\r\n1"\r\nogre,40,鬼';

let windows;
beforeAll(async () => void (windows = await startWindows()));
afterAll(() => windows?.stop());

/** A new directory on the drive C, with these files in `GAME`. Commands start in the directory. */
function gameWith(files = {}, config?: object) {
  const directory = fs.mkdtempSync(join(windows.driveC, "My Games "));
  const at = (path = "") => join(directory, GAME, path);
  function write(path: string, text: string): void {
    fs.mkdirSync(dirname(at(path)), { recursive: true });
    fs.writeFileSync(at(path), text);
  }
  for (const [path, text] of Object.entries(files)) write(path, text);
  if (config) write("workbench.json", JSON.stringify({ version: 1, ...config }));
  const start = (...words) => windows.start(directory, words);
  /** The output of a command that must succeed. */
  async function balance(...words): Promise<string> {
    const { status, stdout, stderr } = await start(...words).result;
    if (status !== 0)
      throw new Error(`balance ${words[0]} exited with ${status}: ${stdout}${stderr}`);
    return stdout;
  }
  return {
    at,
    write,
    start,
    balance,
    text: (path: string) => fs.readFileSync(at(path), "utf8"),
    onLinux: (...words) => balanceIn(directory)(...words).stdout,
    fullPath: `C:${at().slice(windows.driveC.length).replaceAll("/", "\\")}`,
  };
}

const metricsIn = (lines: string) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).metrics);

test("the sample is copied, and its models give Linux's results", async () => {
  const { at, balance, onLinux } = gameWith();
  expect(await balance("init", GAME)).toContain(`balance open "${GAME}"`);
  expect(filesIn(at())).toEqual(filesIn("balance-data"));
  for (const command of [["floor"], ["city"], ["playtest"], ["run", "hallway"]]) {
    const words = [...command, GAME, "--seed", "crypte é", "--count", "2", "--json"];
    const printed = await balance(...words);
    expect(printed).toMatch(/"fingerprint":"\w{16}"/);
    expect(printed).toBe(onLinux(...words));
  }
});

test("a game's simulations are checked as on Linux, and a broken cell fails the check", async () => {
  const { balance, onLinux, start, text, write } = gameWith();
  await balance("init", GAME, "--example", "pirates");
  expect(await balance("check", GAME, "--json")).toBe(onLinux("check", GAME, "--json"));
  write("beasts.csv", text("beasts.csv").replace(/,20,/, ",2o,"));
  const { status, stdout, stderr } = await start("check", GAME).result;
  expect(stdout + stderr).toMatch(/beasts\.csv, row \d.*"2o"/);
  expect(status).toBe(1);
});

test("paths and globs may have backslashes, a drive and another letter case", async () => {
  const { balance, fullPath } = gameWith(
    {
      "data/foes.csv": FOES,
      "data/Épées 1/dague.json": '{ "damage": 3 }',
      "data/Épées 1/刀.json": '{ "damage": 9 }',
    },
    {
      tables: { enemies: { file: "data\\foes.csv" }, swords: { file: "data\\Épées 1\\*.json" } },
    },
  );
  expect(await balance("show", `.\\${GAME}\\`, "swords")).toMatch(/dague.* 3\n.*刀.* 9\n/);
  expect(await balance("show", fullPath.toLowerCase(), "enemies")).toMatch(/ogre +40 +鬼/);
  expect(await balance("show", `${fullPath}\\DATA\\Foes.csv`)).toMatch(/ogre +40 +鬼/);
});

test("set changes one value and no other byte, and rewrites the listed exports", async () => {
  const { at, balance, text } = gameWith(
    { "data/foes.csv": FOES },
    { exports: [{ format: "lua", out: "Assets\\Règles" }] },
  );
  await balance("export", GAME);
  await balance("set", `${GAME}\\data\\foes.csv`, "--row", "2", "--column", "hp", "--value", "45");
  expect(text("data/foes.csv")).toBe(FOES.replace("40", "45"));
  expect(text("Assets/Règles/foes.lua")).toContain("hp = 45");
  expect(Object.keys(filesIn(at())).filter((path) => path.includes(".balance"))).toEqual([]);
  await balance("check", GAME);
});

test("a read-only file is refused", async () => {
  const { at, start, text } = gameWith({ "foes.csv": FOES });
  fs.chmodSync(at("foes.csv"), 0o444);
  const words = ["set", `${GAME}\\foes.csv`, "--row", "2", "--column", "hp", "--value", "45"];
  const { status, stderr } = await start(...words).result;
  expect([status, stderr]).toEqual([2, expect.stringContaining("it is read-only")]);
  expect(text("foes.csv")).toBe(FOES);
});

test.each(["csharp", "xlsx", "zip"])("an export to %s has Linux's bytes", async (format) => {
  const { at, balance, onLinux } = gameWith({ "data/foes.csv": FOES });
  await balance("export", GAME, "--format", format, "--out", "out\\windows");
  onLinux("export", GAME, "--format", format, "--out", "out/linux");
  expect(filesIn(at("../out/windows"))).toEqual(filesIn(at("../out/linux")));
});

test("a command is kept running once it is trusted, and its scratch files are removed", async () => {
  const script = keptRunning(`answer({
    seed,
    hp: first.tables.foes[1].hp,
    file: fs.readFileSync(first.data + "/data/foes.csv", "utf8"),
    scratch: first.data,
  });`);
  const fight = { command: [WINDOWS_NODE, "sim\\fight.cjs"], tables: ["foes"], parallel: 1 };
  const { balance, start, text } = gameWith(
    { "data/foes.csv": FOES, "sim/fight.cjs": script },
    { models: { fight } },
  );
  const words = ["run", "fight", GAME, "--seed", "鬼", "--count", "40", "--json"];
  const refused = await start(...words).result;
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("balance trust")]);

  const runs = metricsIn(await balance(...words, "--trust"));
  expect(runs).toHaveLength(40);
  expect(runs[0]).toMatchObject({ seed: "鬼", hp: 40, file: FOES });
  expect(text("pids")).toMatch(/^\d+\n$/);
  const scratch = join(windows.driveC, runs[0].scratch.slice("C:".length).replaceAll("\\", "/"));
  expect([dirname(scratch), scratch].map(fs.existsSync)).toEqual([true, false]);
});

test("a command's argument arrives whole, whatever a shell would make of it", async () => {
  const seed = 'a "b" & %PATH% ^ é\\';
  const { balance } = gameWith(
    { "foes.csv": FOES, "echo.cjs": onceARun("answer({ seed: words[0] })") },
    { models: { echo: { command: [WINDOWS_NODE, "echo.cjs", "{seed}"] } } },
  );
  const printed = await balance("run", "echo", GAME, "--seed", seed, "--json", "--trust");
  expect(metricsIn(printed)).toEqual([{ seed }]);
});

test("a command that hangs is stopped at its time limit", async () => {
  const { start } = gameWith(
    { "foes.csv": FOES, "hang.cjs": "setInterval(() => {}, 1000)" },
    { models: { hang: { command: [WINDOWS_NODE, "hang.cjs"], timeout: 1 } } },
  );
  const { status, stderr } = await start("run", "hang", GAME, "--trust").result;
  expect([status, stderr]).toEqual([2, expect.stringContaining("stopped at the limit of 1 s")]);
});

test("the server gives the app, saves, and notices a change by another program", async () => {
  const { fullPath, start, text, write } = gameWith({ "data/foes.csv": FOES });
  const server = start("open", fullPath.toLowerCase(), "--no-browser", "--port", "0");
  onTestFinished(server.stop);
  await expect.poll(server.stdout, WAIT).toMatch(/^http.*\n/);
  const url = new URL(server.stdout().trim());

  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+\.js)"/.exec(page)[1], url));
  expect(script.headers.get("Content-Type")).toContain("javascript");
  await script.arrayBuffer();

  const meta = /name="balance-folder" content="(.*?)"/.exec(page)[1];
  const { id, key, location } = JSON.parse(meta.replaceAll("&quot;", '"'));
  expect(location).toBe(fullPath);
  async function ask(route: string, body?: Blob): Promise<string> {
    const headers = { Authorization: `Bearer ${key}`, Origin: url.origin };
    const init = { headers, ...(body && { method: "POST", body }) };
    return (await fetch(new URL(`/folders/${id}/${route}`, url), init)).text();
  }
  const listed = async () => JSON.parse(await ask("files")).map(({ path }) => path);
  expect(await listed()).toEqual(["data/foes.csv"]);

  const version = await ask("version");
  write("data/trésor.csv", "id,gold\r\nchest,9\r\n");
  await expect.poll(() => ask("version"), WAIT).not.toBe(version);
  expect(await listed()).toContain("data/trésor.csv");

  function save(edited: string): Promise<string> {
    const [bytes, expected] = [Buffer.from(edited), hashOf(Buffer.from(FOES))];
    return ask("write", new Blob(packWrites([{ path: "data/foes.csv", bytes, expected }])));
  }
  expect(await save(FOES.replace("40", "45"))).toBe("[]");
  expect(await save(FOES.replace("40", "50"))).toContain("changed on disk");
  expect(text("data/foes.csv")).toBe(FOES.replace("40", "45"));
});
