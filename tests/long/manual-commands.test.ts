import { Command } from "commander";
import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PLUGINS } from "../../src/games/headless.ts";
import { COMMAND } from "../unit/support/command.ts";
import { PAGES, PIRATES } from "../unit/support/manual.ts";
import { SAMPLE, sampleProject } from "../unit/support/projects.ts";
import { gameWorkbook } from "../unit/support/workbooks.ts";

const GIT = "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
const COMMIT = `${GIT} init -qb main && ${GIT} add . && ${GIT} commit -qm Start`;

/** The lines of a block that run the command. One with `[brackets]` only shows its usage. */
function linesOf({ lang, code }) {
  if (lang !== "sh" && lang) return [];
  return code
    .split("\n")
    .map((line) => line.replace(/^npx /, "").replace(/\s+# .*/, ""))
    .filter((line) => line.startsWith("balance ") && !line.includes("["));
}

/** A directory with the folders that the pages speak of, in a repository if they need one. */
async function workshopFor(script, onTestFinished) {
  const root = mkdtempSync(join(tmpdir(), "balance-manual-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const cwd = join(root, "work");
  for (const [name] of script.matchAll(/\b(balance|old|new)-data\b/g))
    if (!script.includes(`init ${name}`)) cpSync(SAMPLE, join(cwd, name), { recursive: true });
  mkdirSync(cwd, { recursive: true });
  if (/ pirates\b/.test(script) && !script.includes("init pirates"))
    cpSync(PIRATES, join(cwd, "pirates"), { recursive: true });
  if (script.includes("game.xlsx")) writeFileSync(join(cwd, "game.xlsx"), gameWorkbook());
  for (const [path] of script.matchAll(/path\/to\/[\w-]+/g)) {
    mkdirSync(join(cwd, path), { recursive: true });
    writeFileSync(join(cwd, path, "foes.csv"), "id,hp\nrat,5\n");
  }
  const shell = (line) =>
    promisify(exec)(`balance() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line}`, {
      cwd,
      maxBuffer: 2 ** 28,
    });
  if (/ diff main /.test(script)) await shell(COMMIT);
  return { cwd, shell };
}

/** `balance open` never ends, and here must take no fixed port and start no browser. */
async function pageServedBy(line, cwd) {
  const words = [...line.split(/ +/).slice(1), "--port", "0", "--no-browser"];
  const server = spawn(process.execPath, [COMMAND, ...words], { cwd });
  const ended = once(server, "exit");
  try {
    const [address] = await Promise.race([once(server.stdout, "data"), ended]);
    return await (await fetch(String(address).trim())).text();
  } finally {
    server.kill();
    await ended;
  }
}

/** In shown output, `…` stands for anything. */
function patternOf(shown) {
  const parts = shown.split(/\s*…\s*/).map((part) => part.replace(/[^\w\s]/gu, escaped));
  return new RegExp(`^${parts.join("[^]*")}\\s*$`, "u");
}

const escaped = (character) => `\\u{${character.codePointAt(0).toString(16)}}`;

const pages = PAGES.filter(({ blocks }) => blocks.flatMap(linesOf).length > 0);

// A block marked `text` straight after a block of commands is what the last of them prints.
test.concurrent.for(pages)(
  "the commands of $path run, and print what it shows",
  { timeout: 180_000 },
  async ({ blocks }, { onTestFinished }) => {
    const { cwd, shell } = await workshopFor(blocks.flatMap(linesOf).join("\n"), onTestFinished);
    const [printed, shown] = [[], []];
    for (const block of blocks) {
      let output;
      for (const line of linesOf(block)) {
        const isOpen = line.startsWith("balance open");
        output = isOpen ? await pageServedBy(line, cwd) : (await shell(line)).stdout;
        printed.push([line, output]);
        shown.push([line, expect.stringContaining(isOpen ? "<title>" : "")]);
      }
      if (output === undefined || block.next?.lang !== "text") continue;
      printed.push([block.at, output]);
      shown.push([block.at, expect.stringMatching(patternOf(block.next.value))]);
    }
    expect(printed).toEqual(shown);
  },
);

test("every command and option that a page names exists, and every command has its row", async () => {
  const program = new Command();
  const files = import.meta.glob("../../src/cli/commands/*.ts", { eager: true });
  for (const { register } of Object.values(files)) register(program, PLUGINS);
  const commands = ["help", ...program.commands.map((command) => command.name())];
  const options = new Set([
    "--help",
    ...Object.entries((await sampleProject()).project.config.json.simulations).flatMap(
      ([name, { inputs }]) => [name, ...Object.keys(inputs)].map((word) => `--${word}`),
    ),
    ...program.commands.flatMap((command) => command.options.map(({ long }) => long)),
  ]);
  const unknown = PAGES.flatMap(({ path, nodes }) =>
    nodes
      .filter(({ type }) => type === "inlineCode" || type === "code")
      .flatMap(({ value }) => value.split("\n").filter((line) => /^(balance |--[a-z])/.test(line)))
      .filter((line) => {
        const [, command = "help"] = /^balance ([a-z]+)/.exec(line) ?? [];
        const named = line.match(/--[a-z][\w-]*/g) ?? [];
        return !commands.includes(command) || named.some((option) => !options.has(option));
      })
      .map((line) => `${path}: ${line}`),
  );
  expect(unknown).toEqual([]);

  const { nodes } = PAGES.find(({ path }) => path === "docs/reference/commands.md");
  const listed = nodes.flatMap(({ type, value }) =>
    type === "inlineCode" ? value.split(" ")[0] : [],
  );
  expect(commands.filter((name) => name !== "help" && !listed.includes(name))).toEqual([]);
});
