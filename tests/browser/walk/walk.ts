import { bindingsOf } from "../../../src/core/project/index.ts";
import { Dice, Hasher } from "../../../src/core/random/index.ts";
import { filesIn, projectOf } from "../../unit/support/projects.ts";
import { expectOpen } from "../support/fixtures.ts";
import {
  checkBytes,
  checkCells,
  checkFocus,
  checkReasons,
  checkSummaries,
  editedFiles,
  evaluateAfresh,
  savedFiles,
} from "./checks.ts";
import { installProbe } from "./probe.ts";
import { Hands, takeStep } from "./steps.ts";

/** How long a check may go on failing. Passing ones never wait, so a slow machine only slows the walk. */
const PATIENCE_MS = 20_000;

/** A designer at random in a served folder, with the checks that must hold after every step. */
export class Walk {
  patience = PATIENCE_MS;
  /** Whether the designer has taken the focus out of the grid on purpose. */
  mayLeaveGrid = false;
  private readonly steps = [];
  private readonly errors = [];

  static async start(page, folder, seed) {
    const walk = Object.assign(new Walk(), { page, folder, seed });
    walk.hands = new Hands(page, (action) => walk.steps.at(-1)?.push(action));
    walk.original = filesIn(folder.directory);
    const { project } = await projectOf(walk.original);
    // The sample's studies take many seconds to run afresh.
    const slow = project.config.studies.filter(({ value }) => !(value.seeds <= 10));
    walk.tables = project.directory
      .map(({ name }) => name)
      .filter((table) => !slow.some(({ name }) => name === table));
    walk.found = bindingsOf(project).flatMap(({ name, isGuess }) => (isGuess ? name : []));
    page.on("pageerror", (error) => walk.errors.push(error.stack));
    page.on("console", (line) => line.type() === "error" && walk.errors.push(line.text()));
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(installProbe);
    await page.goto(folder.url);
    await expectOpen(page);
    await page.getByRole("gridcell").first().click();
    // What an earlier test copied would make this seed's steps differ from one run to the next.
    await page.evaluate(() => navigator.clipboard.writeText(""));
    return walk;
  }

  /** Takes the steps, and then undoes them. A failure says how to take the same ones again. */
  async run(count) {
    try {
      let screen = await this.check();
      for (let step = 1; step <= count; step++) {
        this.steps.push([]);
        this.hands.dice = Dice.fromSeed(this.seed).stream("step", step);
        // A step that finds nothing to act on does not count.
        while (this.steps.at(-1).length === 0)
          this.mayLeaveGrid = await takeStep(this.hands, screen, this);
        screen = await this.check();
      }
      this.steps.push(["undo everything, and save"]);
      await this.undoEverything();
    } catch (cause) {
      const lines = this.steps.map((actions, step) => `${step + 1}. ${actions.join(", ")}`);
      throw new Error(`${cause.message}\nSeed ${this.seed}, after:\n${lines.join("\n")}`, {
        cause,
      });
    }
  }

  /** Gives the screen once it passes every check. */
  check() {
    return this.until(async (screen) => {
      if (screen.isLoading) return "The table or a dialog is still loading.";
      return (
        screen.refusal ??
        checkFocus(screen, this.mayLeaveGrid) ??
        (screen.grid && (await this.checkGrid(screen)))
      );
    });
  }

  expectSaved() {
    return this.until(({ hasEdits, refusal }) => hasEdits && (refusal ?? "Saving left edits."));
  }

  async undoEverything() {
    const { page } = this;
    await this.until(async ({ overlay, isDrafting }) => {
      if (overlay || isDrafting) await page.keyboard.press("Escape");
      return (overlay || isDrafting) && "Escape does not close what is open.";
    });
    const undo = page.getByRole("button", { name: "Undo", exact: true });
    for (let left = 10 + 2 * this.steps.length; await undo.isEnabled(); left--) {
      if (left === 0) throw new Error("Undo has stopped working.");
      await undo.click();
    }
    this.mayLeaveGrid = false;
    await page.keyboard.press("ControlOrMeta+S");
    await this.expectSaved();
    await this.check();
    const fault = checkBytes(this.original, filesIn(this.folder.directory));
    if (fault) throw new Error(fault);
  }

  private async checkGrid(screen) {
    const { grid } = screen;
    // An array's items follow their parent's saved order and keys until the next save.
    if (screen.hasEdits && grid.chips.some((chip) => chip.includes("Back to"))) return undefined;
    const saved = savedFiles(this.folder.directory, screen);
    const files = editedFiles(saved, screen);
    const hasher = new Hasher();
    for (const [path, bytes] of Object.entries(files)) hasher.text(path).bytes(bytes);
    const key = hasher.hex();
    if (this.fresh?.key !== key) this.fresh = { key, ...(await evaluateAfresh(files)) };
    const table = await this.fresh.table(grid.table);
    // The page goes on listing a table that it found, however unlike balance data it has become.
    if (!table && this.found.includes(grid.table) && !this.fresh.lists(grid.table))
      return undefined;
    if (!table) return `${grid.table} is on screen, and cannot be read from the files.`;
    const fault =
      checkReasons(grid, table, screen.hasEdits) ??
      checkCells(grid, table) ??
      (await checkSummaries(screen, this.fresh));
    const isOfTypes = /^Problems counts|"#(VALUE!|NAME\?)"/.test(fault ?? "") && screen.hasEdits;
    return isOfTypes && !(await this.fresh.isGuessedLike(saved)) ? undefined : fault;
  }

  private async until(faultIn) {
    // Counted in tries too, since a starved process may get only one in all that time.
    for (let tries = 1, end = Date.now() + this.patience; ; tries++) {
      const screen = await this.page.evaluate(() => window.probe.screen());
      const thrown = this.errors[0] ?? screen.crash;
      if (thrown) throw new Error(`Something threw: ${thrown}`);
      const fault = await faultIn(screen);
      if (!fault) return screen;
      if (tries >= 5 && Date.now() > end) throw new Error(fault);
    }
  }
}
