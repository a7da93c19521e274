import { build } from "vite";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { quietSample } from "../browser/links/story.ts";
import { ServedFolder } from "../browser/support/served-folder.ts";
import { balanceIn } from "../unit/support/command.ts";
import { filesIn } from "../unit/support/projects.ts";
import type { Browser } from "./browser.ts";
import { CATALOGUES, SAMPLE, SIMULATIONS } from "./catalogues.ts";
import { runCases } from "./run-cases.ts";

/** Far more than they need, since a busy machine slows a browser tenfold. */
const [WAIT, TEST_MS] = [{ timeout: 90_000, interval: 200 }, 300_000];

let browser: Browser;

/** Declares the tests that every browser other than Chromium must pass. */
export function testBrowser(launch: () => Promise<Browser>): void {
  vi.setConfig({ testTimeout: TEST_MS, hookTimeout: TEST_MS });
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser?.close());
  describe("seeds", () => {
    seedTests();
  });
  describe("the app", () => {
    appTests();
  });
}

/** Calls a function in the page. It travels as text, so it sees only its arguments. */
const inPage = (code: Function, ...given: unknown[]) =>
  browser.evaluate(`(${code})(...${JSON.stringify(given)})`);

function seedTests(): void {
  beforeAll(async () => {
    const lib = { entry: "tests/cross-browser/run-cases.ts", formats: ["es"] };
    const rolldownOptions = { output: { codeSplitting: false } };
    const [{ output }] = await build({
      configFile: false,
      logLevel: "error",
      build: { lib, rolldownOptions, write: false },
    });
    // As text, since Vitest would rewrite an import() in a function.
    const script = `new Blob([${JSON.stringify(output[0].code)}], { type: "text/javascript" })`;
    await browser.evaluate(
      `import(URL.createObjectURL(${script})).then((bundle) => void (window.bundle = bundle))`,
    );
  });

  const inBrowser = ({ files, cases }) =>
    inPage((...given) => window.bundle.runCases(...given), files, cases);

  test.each(CATALOGUES)("the catalogue of $name has the same fingerprints", async (catalogue) => {
    expect(catalogue.cases.length).toBeGreaterThanOrEqual(catalogue.least);
    expect(await inBrowser(catalogue)).toEqual(catalogue.cases.map((each) => each.fingerprint));
  });

  test.each([
    ["the sample's models", SAMPLE],
    ["simulations", SIMULATIONS],
  ])("%s give Node's fingerprints", async (_, { files, cases }) => {
    expect(await inBrowser({ files, cases })).toEqual(await runCases(files, cases));
  });
}

const textOf = (selector: string) =>
  inPage((given) => document.querySelector(given)?.innerText ?? "", selector);
const expectText = (selector: string) => expect.poll(() => textOf(selector), WAIT);
const marks = (name: string) =>
  inPage(
    (selector) =>
      Array.from(document.querySelectorAll(selector), (path) => path.getAttribute("d")).slice(0, 5),
    `[role=img] path[data-mark=${name}]`,
  );

const VIEW = "[role=tabpanel]";
/** Both count from 1, among the table's own rows and columns. */
const cell = (row: number, column: number) =>
  `[aria-rowindex="${row + 1}"] > [aria-colindex="${column}"]`;

async function open(contents: object, address: string): Promise<ServedFolder> {
  const folder = await new ServedFolder(contents).start();
  onTestFinished(() => folder.remove());
  await browser.goto(`${folder.url}#${address}`);
  await expectText(cell(1, 1)).not.toBe("");
  return folder;
}

async function enter(selector: string, value: number): Promise<void> {
  await browser.click(selector);
  await browser.type(`${value}\n`);
}

async function save(): Promise<void> {
  await expectText("header").toContain("1 change");
  await browser.pressWithControl("s");
  await expectText("header").toContain("No changes");
}

/** What the command makes of the saved files. */
function fingerprintIn({ directory }: ServedFolder, model: string): string {
  const { stdout } = balanceIn(directory)("run", model, "--seed", "7", "--json", "--trust");
  return JSON.parse(stdout).fingerprint;
}

function appTests(): void {
  afterEach(async () => {
    const errors = [...browser.errors];
    // A page that outlived its server would log that in the next test.
    await browser.goto("about:blank");
    browser.errors.length = 0;
    if (errors.length > 0) throw new Error(errors.join("\n"));
  });

  test("an edit moves the curve, is undone and redone, outlives a reload, and is saved", async () => {
    const folder = await open(quietSample(), "table=enemies&view=curves");
    const original = folder.text("dungeon/enemies.csv");
    const attack = cell(5, 4);
    await expect.poll(() => marks("edited"), WAIT).toHaveLength(5);
    const saved = await marks("edited");
    await enter(attack, 77);
    await expect.poll(() => marks("edited"), WAIT).not.toEqual(saved);
    await expect.poll(() => marks("saved"), WAIT).not.toEqual([]);

    await browser.pressWithControl("z");
    await expect.poll(() => marks("saved"), WAIT).toEqual([]);
    await expectText("header").toContain("No changes");
    await browser.pressWithControl("y");
    await expectText("header").toContain("1 change");

    await browser.reload();
    await expectText(attack).toContain("77");
    expect(folder.text("dungeon/enemies.csv")).toBe(original);
    await save();
    expect(folder.text("dungeon/enemies.csv")).toBe(
      original.replace(/^(hound,Hound,\d+),\d+/m, "$1,77"),
    );

    await browser.reload();
    await expectText(attack).toBe("77");
    // The pool's workers are modules, which some browsers came late to.
    await inPage(() => (location.hash = "view=playtest&runs=200"));
    await expectText("output").toBe("200 runs");
  });

  test.each([
    {
      name: "a floor",
      model: "floor",
      contents: quietSample(),
      address: "table=floorKnobs&view=floor",
      edited: cell(2, 3),
    },
    {
      name: "a module in its sandbox",
      model: "caves",
      contents: { files: filesIn("docs/examples/typescript") },
      address: "table=biomes&view=model",
      edited: cell(1, 7),
    },
  ])("$name follows an edit, as it does in Node", async ({ model, contents, address, edited }) => {
    const folder = await open(contents, `${address}&seed=7`);
    const before = fingerprintIn(folder, model);
    await expectText(VIEW).toContain(before);
    await enter(edited, 11);
    await save();
    const after = fingerprintIn(folder, model);
    expect(after).not.toBe(before);
    await expectText(VIEW).toContain(after);
  });

  test("a cell is copied and pasted, and a simulation's odds follow", async () => {
    const hunt = { inputs: { beast: "beasts" }, results: { caught: "CHANCE(beast.rate)" } };
    const files = {
      "beasts.csv": "id,rate\nstag,0.01\nhare,0.04\n",
      "workbench.json": JSON.stringify({ version: 1, simulations: { hunt } }),
    };
    await open({ files }, "table=beasts&view=simulation&exact=on");
    await expectText("[data-metric=caught]").toContain("1 in 100");
    await browser.click(cell(2, 2));
    await browser.pressWithControl("c");
    await browser.click(cell(1, 2));
    await browser.pressWithControl("v");
    await expect.poll(() => textOf("[data-metric=caught]"), WAIT).toContain("1 in 25");
  });

  test("a cell's editor is about as wide as the cell, and grows with its text", async () => {
    await open({ files: { "foes.csv": "id,hp,attack\nrat,5,2\n" } }, "table=foes");
    const widthOf = (selector: string) =>
      inPage((given) => document.querySelector(given)?.offsetWidth ?? NaN, selector);
    const editorWidth = () => widthOf("[aria-label='Editing id']");
    await browser.click(cell(1, 1));
    await browser.type("bat");
    await expect.poll(editorWidth, WAIT).toBeLessThan(1.5 * (await widthOf(cell(1, 1))));
    await browser.type(" of the deepest caves");
    await expect.poll(editorWidth, WAIT).toBeGreaterThan(150);
    await browser.type("\n");
  });
}
