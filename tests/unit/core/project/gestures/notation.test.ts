import { describe, expect, test } from "vitest";
import { finished } from "../../../../../src/core/table/index.ts";
import { typedNumber, whyNoNumber } from "../../../../../src/core/formats/cells/typed.ts";
import { cellEdit } from "../../../../../src/core/project/edits/edits.ts";
import { setCells } from "../../../../../src/core/project/gestures/cells.ts";
import {
  calculated,
  conflictsOfTyping,
  fillGap,
} from "../../../../../src/core/project/gestures/enter.ts";
import { continueRuns, repeatFirst } from "../../../../../src/core/project/gestures/fill.ts";
import { pasteBlock } from "../../../../../src/core/project/gestures/paste.ts";
import { attempt } from "../../../../../src/core/project/state/outcome.ts";
import { storedEntry } from "../../../../../src/core/project/tables/file-table.ts";
import { openProject } from "../../../../../src/library/game.ts";
import { columnOf, projectOf } from "../../../support/projects.ts";
import { cell, savedText } from "./small-game.ts";

const GERMAN = "id;Tempo;Preis\na;1,50;1.200\nb;0,75;950\n";
const ENGLISH = "id,hp,rate,crit,bonus\na,10,0.5,5%,+5\nb,20,0.25,50%,-1\n";

const gameOf = (text, config) => projectOf({ "units.csv": text }, config);
const entriesOf = (edits) => edits.filter(({ kind }) => kind === "cell").map(({ after }) => after);

async function paste(file, column, texts, convention) {
  const { project } = await gameOf(file);
  const block = texts.map((text) => [typeof text === "string" ? { text } : text]);
  const targets = [{ column, rows: texts.map((_, row) => row) }];
  const edits = finished(
    pasteBlock(project, { table: "units", block, targets, added: 0, convention }),
  );
  return columnOf(project.apply(edits), "units", column);
}

describe("typing", () => {
  test.each([
    [GERMAN, 0, "Preis", "1.300", "1.300"],
    [GERMAN, 1, "Preis", "1.300", "1.300"],
    [GERMAN, 0, "Preis", "1300", "1.300"],
    [GERMAN, 0, "Tempo", "1,125", "1,125"],
    [GERMAN, 0, "Tempo", "2.5", "2,50"],
    [ENGLISH, 0, "rate", "0,75", "0.75"],
    [ENGLISH, 0, "rate", "1.125", "1.125"],
    [ENGLISH, 0, "hp", "1,200", "1200"],
    [ENGLISH, 0, "hp", "+12", "12"],
    [ENGLISH, 0, "hp", "1e3", "1000"],
    [ENGLISH, 0, "hp", "12.0", "12"],
    [ENGLISH, 0, "hp", "12.", "12"],
    [ENGLISH, 1, "bonus", "+2", "+2"],
    [ENGLISH, 0, "crit", "12", "12%"],
    [ENGLISH, 0, "crit", "7,5", "7.5%"],
    [ENGLISH, 0, "crit", "0.2", "20%"],
  ])(
    "%#: text is read in the notation of its column",
    async (file, row, column, typed, written) => {
      const { project } = await gameOf(file);
      expect(cellEdit(project, cell(row, column), typed).after).toBe(written);
    },
  );

  test.each([
    [GERMAN, 0, "Tempo", "1.125", "1125 or 1,125"],
    [ENGLISH, 0, "rate", "1,125", "1125 or 1.125"],
    [ENGLISH, 0, "hp", "1.000", "1 or 1000"],
    [ENGLISH, 1, "crit", "1", "1% or 100%"],
    [ENGLISH, 0, "crit", "0.8", "80% or 0.8%"],
  ])("%#: two meanings are refused, and named", async (file, row, column, typed, meanings) => {
    const { project } = await gameOf(file);
    expect(() => cellEdit(project, cell(row, column), typed)).toThrow(`could mean ${meanings}.`);
  });

  test("a script's point may be a decimal mark even among thousands", async () => {
    const { project } = await gameOf(GERMAN);
    expect(() => cellEdit(project, cell(0, "Preis"), "1.300", "script")).toThrow("1300 or 1,3");
  });

  test.each([
    [GERMAN, "Preis", "+=1.000", 2200],
    [GERMAN, "Preis", "*1,5", 1800],
    [ENGLISH, "crit", "+=5", 0.1],
  ])("%#: an operand is read as the cell is", async (file, column, typed, value) => {
    const { project } = await gameOf(file);
    const at = cell(0, column);
    expect([...calculated(project, at, typed, () => [at])]).toEqual([[at, value]]);
  });

  test("a field takes either decimal mark, and says why it takes no number", () => {
    expect(["12,5", "12.5", "1.200", "60%"].map((text) => typedNumber(text))).toEqual([
      12.5, 12.5, 1.2, 0.6,
    ]);
    expect(typedNumber("1,200")).toBeUndefined();
    expect(whyNoNumber("1,200")).toContain("1200 or 1.2");
  });
});

describe("copying", () => {
  test("filling keeps the value, down a column and into another notation", async () => {
    const { project } = await gameOf(GERMAN);
    const down = [cell(0, "Preis"), cell(1, "Preis")];
    expect(entriesOf(setCells(project, repeatFirst(project, [down])))).toEqual(["1.200"]);
    expect(entriesOf(setCells(project, continueRuns(project, [down], 1)))).toEqual(["1.200"]);
    const across = setCells(project, repeatFirst(project, [[cell(0, "Preis"), cell(0, "Tempo")]]));
    expect(columnOf(project.apply(across), "units", "Tempo")).toEqual([1200, 0.75]);
  });

  test("the grid's own copy keeps the value", async () => {
    const copy = { text: "1.200", number: 1200 };
    expect(await paste(GERMAN, "Preis", [copy, copy])).toEqual([1200, 1200]);
    expect(await paste(ENGLISH, "rate", [copy, copy])).toEqual([1200, 1200]);
  });

  test("one pasted number shows the decimal mark of the others", async () => {
    expect(await paste(ENGLISH, "rate", ["1,125", "0,75"])).toEqual([1.125, 0.75]);
    expect(await paste(ENGLISH, "hp", ["1,125", "0,75"])).toEqual([1.125, 0.75]);
    expect(await paste(GERMAN, "Preis", ["1.125", "0.75"])).toEqual([1.125, 0.75]);
    expect(await paste("id,new\na,\nb,\n", "new", ["1,125", "0,75"])).toEqual([1.125, 0.75]);
    expect(await paste("id,new\na,\nb,\n", "new", ["1,2", "3,4"])).toEqual(["1,2", "3,4"]);
    const date = { text: "2024-01-05", number: 45296 };
    expect(await paste("id,new\na,\n", "new", [date])).toEqual([date.text]);
  });

  test("a paste that nothing settles is asked about, and follows the answer", async () => {
    const texts = ["1,125", "2,250"];
    const { answers } = await paste(ENGLISH, "hp", texts).catch((error) => error);
    expect(answers.map(({ text }) => text)).toEqual(["1125", "1.125"]);
    expect(await paste(ENGLISH, "hp", texts, answers[0].convention)).toEqual([1125, 2250]);
    expect(await paste(ENGLISH, "hp", texts, answers[1].convention)).toEqual([1.125, 2.25]);
  });

  test("a column pasted over percentages is read on one scale", async () => {
    expect(await paste(ENGLISH, "crit", ["12", "60"])).toEqual([0.12, 0.6]);
    await expect(paste(ENGLISH, "crit", ["12", "0.5"])).rejects.toThrow("0.5% or 50%");
    await expect(paste(ENGLISH, "crit", [{ text: "1.5", number: 1.5 }])).rejects.toThrow("150%");
    const percent = { scale: "percent" };
    expect(await paste(ENGLISH, "crit", ["12", "0.5"], percent)).toEqual([0.12, 0.005]);
  });
});

test("a gap in a pivot takes a value or a formula, but has nothing to multiply", async () => {
  const { project } = await gameOf("unit;level;hp\nimp;1.000;0,5\norc;2.000;0,25\n");
  const identity = Object.entries({ unit: "imp", level: "2.000" });
  const fill = (text) => entriesOf(fillGap(project, cell(2, "hp"), identity, text));
  expect(fill("=level / 800")).toEqual(["imp", "2.000", "2,5"]);
  expect(() => fill("*2")).toThrow("there is no number here to change");
});

test("a blank column takes the type of what is entered, and keeps codes as text", async () => {
  const { project } = await gameOf("id,gold\na,\nb,\n");
  const entered = (...texts) => {
    const settings = texts.map((text, row) => [cell(row, "gold"), text]);
    return columnOf(project.apply(setCells(project, settings)), "units", "gold");
  };
  expect(entered("5", "7.5")).toEqual([5, 7.5]);
  expect(entered("007", "12")).toEqual(["007", "12"]);
});

test("finishing a cell that changed meanwhile is a conflict, unless both sides agree", async () => {
  const { project } = await gameOf(ENGLISH);
  const [conflict] = conflictsOfTyping(project, cell(0, "hp"), "8", "12");
  expect(conflict).toMatchObject({ edit: { after: "12" }, theirs: { entry: "10" } });
  expect(conflictsOfTyping(project, cell(0, "hp"), "8", "10")).toEqual([]);
  expect(conflictsOfTyping(project, cell(0, "hp"), "10", "12")).toEqual([]);
});

describe("in any notation", () => {
  const NOTATIONS = [".", ","].flatMap((mark) =>
    ["", mark === "." ? "," : ".", "'"].flatMap((group) =>
      [0, 2, 3].flatMap((decimals) => ["", "%"].map((unit) => ({ mark, group, decimals, unit }))),
    ),
  );

  function written(units, { mark, group, decimals, unit }) {
    const [whole, fraction] = (units / 10 ** decimals).toFixed(decimals).split(".");
    const text = whole.replace(/\B(?=(\d{3})+$)/g, group) + (fraction ? mark + fraction : "");
    return { text: text + unit, number: Number(`${units}e-${decimals + (unit ? 2 : 0)}`) };
  }

  test.each(NOTATIONS)("a number is saved as it was meant, or asked about: %j", async (own) => {
    let seed = NOTATIONS.indexOf(own) + 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const sample = (notation) =>
      written(Math.floor(10 ** (random() * 7)) * (random() < 0.2 ? -1 : 1), notation);
    const cells = [written(1234567, own), ...Array.from({ length: 6 }, () => sample(own))];
    const file = `id;x\n${cells.map(({ text }, row) => `r${row};${text}\n`).join("")}`;
    const config = { tables: { units: { file: "units.csv", decimal: own.mark } } };
    const saved = async (plan) => {
      const game = await gameOf(file, config);
      const outcome = attempt(() => plan(game.project));
      if (outcome.status === "failed") return outcome.problems[0].message;
      await savedText(game, outcome.value, "units.csv");
      return columnOf(await openProject(game.folder), "units", "x");
    };
    const pasted = (block, rows) => (project) =>
      finished(
        pasteBlock(project, { table: "units", block, targets: [{ column: "x", rows }], added: 0 }),
      );

    for (let row = 1; row < cells.length; row++) {
      const at = cell(row, "x");
      const mine = sample(own);
      const typed = await saved((project) => setCells(project, [[at, mine.text]]));
      // Only a number with one mark, before three digits, can be in doubt.
      const isAsked = /^-?[1-9]\d{0,2}[.,]\d{3}%?$/.test(mine.text) && /could mean/.test(typed);
      expect(isAsked ? mine.number : typed[row], `typed ${mine.text}`).toBe(mine.number);

      const retyped = await saved((project) => setCells(project, [[at, storedEntry(project, at)]]));
      expect(retyped[row]).toBe(cells[row].number);
      const filled = await saved((project) =>
        setCells(project, repeatFirst(project, [[cell(row - 1, "x"), at]])),
      );
      expect(filled[row], `filled ${cells[row - 1].text}`).toBe(cells[row - 1].number);

      const other = { ...NOTATIONS[Math.floor(random() * NOTATIONS.length)], unit: own.unit };
      const foreign = sample(other);
      const copied = await saved(pasted([[foreign]], [row]));
      expect(copied[row], `copied ${foreign.text}`).toBe(foreign.number);
      const telling = { text: `0${other.mark}75${other.unit}` };
      const plain = await saved(pasted([[{ text: foreign.text }], [telling]], [row, 0]));
      expect(plain[row], `pasted ${foreign.text}`).toBe(foreign.number);
    }
  });
});
