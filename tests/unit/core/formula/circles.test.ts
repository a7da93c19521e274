import { HyperFormula } from "hyperformula";
import { describe, expect, test } from "vitest";
import { explainCell } from "../../../../src/core/formula/editor/explain.ts";
import { checkProject } from "../../../../src/core/analysis/check/check.ts";
import { evaluateGroups } from "../../../../src/core/formula/evaluate/evaluate.ts";
import { groupRows } from "../../../../src/core/formula/resolve/groups.ts";
import { calculation } from "../../../../src/core/project/gestures/calculate.ts";
import { simulated } from "../../support/simulations.ts";
import { followAllFormulas } from "../../../../src/core/project/edits/driven.ts";
import { problemsOf } from "../../../../src/core/project/problems/problems.ts";
import { Dice } from "../../../../src/core/random/dice.ts";
import { cellEdit } from "../../../../src/library/index.ts";
import { projectOf } from "../../support/projects.ts";
import { shown } from "./catalog.ts";

const csv = (header, rows) => [header, ...rows.map((row) => row.join(","))].join("\n");
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const column = (project, table, name) => shown(project.catalog.values(table, name));
const near = (values) =>
  values.map((value) => (typeof value === "number" ? Number(value.toPrecision(9)) : value));

/** A project whose tables have these columns. A text is a formula. */
async function open(files, declared, rest = {}) {
  const traits = ([name, given]) => [name, typeof given === "string" ? { formula: given } : given];
  const tables = Object.fromEntries(
    Object.entries(declared).map(([table, columns]) => [
      table,
      { columns: Object.fromEntries(Object.entries(columns).map(traits)) },
    ]),
  );
  const { project } = await projectOf(files, { tables, ...rest });
  await project.runtime.resolve(() => Object.keys(tables).map((table) => project.revision(table)));
  return project;
}

describe("PREVIOUS", () => {
  const FILES = { "foes.csv": "id,from,xp\nrat,0,10\nwolf,25,20\nogre,60,50\n" };
  const sheet = async (declaration) => open(FILES, {}, { sheets: { run: declaration } });

  test("runs along the last axis, and starts again when another changes", async () => {
    const project = await sheet({
      for: { foe: "foes", pace: ["slow", "fast"], fight: { from: 1, to: 2 } },
      columns: { total: "PREVIOUS(total, 1) + foe.xp", last: "PREVIOUS(fight * 2, pace)" },
    });
    expect(column(project, "run", "total")).toEqual([
      11, 21, 11, 21, 21, 41, 21, 41, 51, 101, 51, 101,
    ]);
    expect(column(project, "run", "last").slice(0, 4)).toEqual(["slow", 2, "fast", 2]);
  });

  test("passes over the rows that a filter drops, and may be read by the filter", async () => {
    const columns = { total: "PREVIOUS(total, 0) + day" };
    const totals = async (where) =>
      column(await sheet({ for: { day: { from: 1, to: 6 } }, where, columns }), "run", "total");
    expect(await totals("ISODD(day)")).toEqual([1, 4, 9]);
    expect(await totals("total < 11")).toEqual([1, 3, 6, 10]);
  });

  test("a filter on a running column may not drop the rows that it runs through", async () => {
    const run = {
      for: { day: { from: 1, to: 6 } },
      columns: { total: "PREVIOUS(total, 0) + day", twice: "total * 2" },
    };
    const refused = problemsOf(await sheet({ ...run, where: "twice > 6" }));
    expect(refused.map(({ message }) => message)).toEqual([
      expect.stringContaining("drops rows that total reads with PREVIOUS"),
    ]);
    const late = { for: { row: "run" }, where: "row.twice > 6", columns: { total: "row.total" } };
    const project = await open(FILES, {}, { sheets: { run, late } });
    expect(column(project, "late", "total")).toEqual([6, 10, 15, 21]);
  });

  test("lets experience pick the next foe", async () => {
    const project = await sheet({
      for: { fight: { from: 1, to: 6 } },
      columns: {
        xp: "PREVIOUS(xp, 0) + SUMIFS(foes.xp, foes.id, foe)",
        foe: "LOOKUP(PREVIOUS(xp, 0), foes.from, foes.id)",
      },
    });
    expect(column(project, "run", "foe")).toEqual(["rat", "rat", "rat", "wolf", "wolf", "ogre"]);
    const edited = project.apply([cellEdit(project, { table: "foes", row: 0, column: "xp" }, 30)]);
    expect(column(edited, "run", "xp")).toEqual([30, 50, 70, 120, 170, 220]);

    const { parts } = explainCell({ table: "run", column: "xp", row: 3 }, project.catalog).open();
    expect(parts[0].open().parts).toMatchObject([{ value: 30, cell: { column: "xp", row: 2 } }]);
  });

  test("is taken in each row of a group or of a whole column", async () => {
    const project = await sheet({
      for: { pace: [1, 2], level: { from: 1, to: 3 } },
      columns: { xp: "pace * level ^ 2", jump: "MAX(foes.xp - PREVIOUS(foes.xp, pace))" },
    });
    const groups = groupRows("run", ["level"], project.catalog);
    const ofGroups = (source) => shown(evaluateGroups(source, groups, project.catalog));
    expect(ofGroups("MAX(xp - PREVIOUS(xp, 0))")).toEqual([2, 6, 10]);
    expect(ofGroups("MIN(PREVIOUS(level, 0))")).toEqual([0, 1, 2]);
    expect(column(project, "run", "jump")).toEqual(times(6, () => 30));
  });

  test("starts again with each run of a study, whose target still has an interval", async () => {
    const { project, column } = await simulated(
      {
        start: { gold: 0 },
        step: { gold: "RANDBETWEEN(1, 6)" },
        maxSteps: 3,
        results: { gold: "gold" },
      },
      {
        rows: "steps",
        seeds: 40,
        columns: { count: "PREVIOUS(count, 0) + 1", saved: "PREVIOUS(saved, 0) + gold" },
      },
      {
        targets: [
          { name: "Savings", of: "runs", value: "MEDIAN(saved) - MIN(saved)", min: 1, max: 12 },
        ],
      },
    );
    expect((await column("count")).slice(0, 5)).toEqual([1, 2, 3, 1, 2]);
    expect((await checkProject(project)).passed).toBe(true);
  });

  test("typed into a selection, it is filled down", async () => {
    const project = await open({ "levels.csv": "id,xp\n1,100\n2,1\n3,1\n4,1\n5,7\n" }, {});
    const cells = [3, 1, 2].map((row) => ({ table: "levels", column: "xp", row }));
    const results = [...calculation(project, cells[0], "=PREVIOUS(xp, 0) * 1.2")(cells)];
    expect(results.map(([, value]) => value)).toEqual([173, 120, 144]);
  });

  test("follows a reference that is itself computed from the row before", async () => {
    const foe = {
      formula: 'IF(PREVIOUS(xp, 0) < 20, "rat", IF(id = 3, "ogre", "elf"))',
      ref: "foes",
    };
    const files = { ...FILES, "days.csv": "id\n1\n2\n3\n4\n" };
    const project = await open(files, { days: { foe, xp: "PREVIOUS(xp, 0) + foe.xp" } });
    expect(column(project, "days", "xp")).toEqual([10, 20, 70, "#REF!"]);
  });

  test("agrees with HyperFormula on generated sheets that are filled down", async () => {
    const dice = Dice.fromSeed("filled down");
    const [NAMES, LETTERS, LEVELS] = [["x", "y", "z"], "BCD", 8];
    /** Ours, and a function from the row's number and whether it is a first one to theirs. */
    const write = (depth, own) => {
      const [at, number] = [dice.between(0, 2), dice.between(1, 9)];
      const before = [
        `PREVIOUS(${NAMES[at]}, ${number})`,
        (row, isFirst) => (isFirst ? number : LETTERS[at] + (row - 1)),
      ];
      const beside =
        at < own ? [NAMES[at], (row) => LETTERS[at] + row] : ["level", (row) => `A${row}`];
      if (depth === 0) return dice.pick([before, before, beside, [number, () => number]]);
      const parts = times(3, () => write(dice.between(0, depth - 1), own));
      const form = dice.pick([
        ([a, b]) => `(${a} + ${b})`,
        ([a, b, c]) => `(${a} - ${b} * ${c} / 64)`,
        ([a, b]) => `MOD(ROUND(${a}, 0), 7) * MIN(${b}, 4)`,
        ([a, b, c]) => `MAX(${a}, ${b}, ${c})`,
        ([a, b, c]) => `IF(${a} > ${b}, ${c}, ABS(${b}))`,
        ([a, b]) => `IFERROR(${a} / (ROUND(${b}, 0) > 3), 2)`,
        ([a, b, c]) => `CHOOSE(1 + AND(${a} > 2, ${b} < 6), ${c}, 5)`,
      ]);
      return [
        form(parts.map(([ours]) => ours)),
        (...row) => form(parts.map(([, theirs]) => theirs(...row))),
      ];
    };
    for (let round = 0; round < 15; round++) {
      const formulas = NAMES.map((_, own) => write(2, own));
      const project = await sheet({
        for: { tier: [1, 2], level: { from: 1, to: LEVELS } },
        columns: Object.fromEntries(NAMES.map((name, at) => [name, formulas[at][0]]).reverse()),
      });
      const cells = times(2 * LEVELS, (row) => [
        (row % LEVELS) + 1,
        ...formulas.map(([, theirs]) =>
          `=${theirs(row + 1, row % LEVELS === 0)}`.replaceAll("MOD(", "MOD(7000000 + "),
        ),
      ]);
      const peer = HyperFormula.buildFromArray(cells, {
        licenseKey: "gpl-v3",
        smartRounding: false,
      });
      NAMES.forEach((name, at) => {
        const theirs = peer.getSheetValues(0).map((row) => row[at + 1] + 0);
        const [formula] = formulas[at];
        expect([formula, ...near(column(project, "run", name))]).toEqual([
          formula,
          ...near(theirs),
        ]);
      });
    }
  });
});

describe("a driven column", () => {
  async function driven(columns) {
    const project = await open(
      { "levels.csv": "id,xp,gold\n1,100,1\n2,1,1\n3,1,1\n4,1,1\n5,9,1\n" },
      { levels: columns },
    );
    const followed = project.apply(followAllFormulas(project));
    return { xp: column(followed, "levels", "xp"), problems: problemsOf(followed).length };
  }

  test.each([
    [{ xp: { driven: "PREVIOUS(xp * 1.2, 100)" } }, [100, 120, 144, 173, 208]],
    [{ xp: { driven: "PREVIOUS(xp * 1.2, xp)" } }, [100, 120, 144, 173, 208]],
    [{ xp: { driven: "PREVIOUS(xp * 1.5, 1)" } }, [1, 1.5, 2.25, 3.375, 5.0625]],
    [{ xp: { driven: "PREVIOUS(xp * 1.5, 1)", type: "integer" } }, [1, 2, 3, 5, 8]],
    [{ xp: { driven: "PREVIOUS(next, 1)" }, next: "xp * 2" }, [1, 2, 4, 8, 16]],
    [{ xp: { driven: "PREVIOUS(gold, 1)" }, gold: { driven: "xp + 2" } }, [1, 3, 5, 7, 9]],
    [{ xp: { driven: "MAX(xp, MEDIAN(levels.xp))" } }, [100, 1, 1, 1, 9]],
  ])("%j settles at once", async (columns, xp) => {
    expect(await driven(columns)).toEqual({ xp, problems: 0 });
  });
});

describe("a table that reads itself", () => {
  /** Each node's children have higher numbers, and the rows come in any order. */
  function graphOf(seed) {
    const dice = Dice.fromSeed(seed);
    const nodes = times(60, (id) => ({
      id: `n${id}`,
      price: dice.between(1, 9),
      parts: times(id > 45 ? 0 : dice.between(0, 3), () => [
        dice.between(id + 1, Math.min(59, id + 9)),
        dice.between(1, 4),
      ]),
      place: dice.between(0, 1000),
    }));
    const rows = nodes.toSorted((one, other) => one.place - other.place);
    const listed = (parts, at) => parts.map((part) => (at ? part[1] : `n${part[0]}`)).join("|");
    const files = {
      "items.csv": csv(
        "id,price,needs,amounts",
        rows.map(({ id, price, parts }) => [id, price, listed(parts, 0), listed(parts, 1)]),
      ),
      "lines.csv": csv(
        "whole,part,amount",
        rows.flatMap(({ id, parts }) => parts.map(([part, amount]) => [id, `n${part}`, amount])),
      ),
    };
    return { nodes, rows, files };
  }
  const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const part = { ref: "items" };

  test.each([
    "price + SUMIFS(lines.cost, lines.whole, id)",
    "price + SUM(FILTER(lines.part.cost * lines.amount, lines.whole = id))",
    "price + SUM(IF(lines.whole = id, lines.cost, 0))",
    'price + SUMIFS(lines.cost, lines.cost, ">0", lines.whole, id)',
    "price + SUM(XLOOKUP(SPLIT(needs), items.id, items.cost) * SPLIT(amounts))",
    "SUM(price, FILTER(SUMIFS(items.cost, items.id, lines.part) * lines.amount, lines.whole = id))",
    "price + made(id)",
    'EVALUATE("it.price + made(it)", "it", id)',
  ])("crafting costs agree with a recursive function: %s", async (cost) => {
    for (const seed of ["a", "b", "c"]) {
      const { nodes, rows, files } = graphOf(seed);
      const costOf = ({ price, parts }) =>
        price + total(parts.map(([id, amount]) => amount * costOf(nodes[id])));
      const formulas = { "made(item)": "SUMIFS(lines.cost, lines.whole, item)" };
      const project = await open(
        files,
        { items: { cost }, lines: { part, cost: "part.cost * amount" } },
        { formulas },
      );
      expect(column(project, "items", "cost")).toEqual(rows.map(costOf));
    }
  });

  test("drop chances through nested loot tables agree with a recursive function", async () => {
    for (const seed of ["a", "b", "c"]) {
      const { nodes, rows, files } = graphOf(seed);
      const chanceIn = ({ parts }) => total(parts.map((entry) => chanceOf(entry, parts)));
      const chanceOf = ([id, weight], parts) =>
        (weight / total(parts.map((entry) => entry[1]))) * (id % 5 === 0 ? 1 : chanceIn(nodes[id]));
      const rune = `amount / SUMIFS(lines.amount, lines.whole, whole)
        * IF(MOD(MID(part, 2, 9), 5) = 0, 1, SUMIFS(lines.rune, lines.whole, part))`;
      const wanted = rows.flatMap(({ parts }) => parts.map((entry) => chanceOf(entry, parts)));
      expect(near(column(await open(files, { lines: { rune } }), "lines", "rune"))).toEqual(
        near(wanted),
      );
    }
  });

  test.each([
    'level + SUMIFS(grades.score, grades.level, "<" & level) / 8',
    "level + SUM(FILTER(grades.score, grades.level < level)) / 8",
  ])("a total of all the lower rows agrees with a recursive function: %s", async (score) => {
    const dice = Dice.fromSeed("grades");
    const levels = times(60, () => dice.between(1, 7));
    const scoreOf = (level) =>
      level +
      total(
        times(
          level - 1,
          (below) => scoreOf(below + 1) * levels.filter((each) => each === below + 1).length,
        ),
      ) /
        8;
    const project = await open(
      { "grades.csv": csv("id,level", [...levels.entries()]) },
      { grades: { score } },
    );
    expect(near(column(project, "grades", "score"))).toEqual(near(levels.map(scoreOf)));
  });

  const UNITS = {
    "units.csv":
      "id,name,base,hp\nking,King,knight,\nknight,Knight,man,30\nman,Man,king,10\nelf,Elf,man,\n",
  };
  const inherit = async (full, rest) =>
    open(UNITS, { units: { base: { ref: "units" }, full } }, rest);

  test.each([
    "IF(ISBLANK(hp), base.full, hp)",
    "IFS(hp > 0, hp, TRUE, base.full)",
    "SWITCH(ISBLANK(hp), FALSE, hp, base.full)",
    "IFERROR(hp * hp / hp, base.full)",
    "XLOOKUP(id, FILTER(units.id, units.hp > 0), FILTER(units.hp, units.hp > 0), base.full)",
    "IF(hp > 0, hp, INDEX(units.full, MATCH(base, units.id, 0)))",
    "either(hp, base.full)",
    'EVALUATE("own || base.full", "own", hp, "base", base)',
  ])("a branch that is not taken reads no row: %s", async (full) => {
    const project = await inherit(full, { formulas: { "either(a, b)": "IF(a > 0, a, b)" } });
    expect(column(project, "units", "full")).toEqual([30, 30, 10, 10]);
  });

  test("a true circle is reported by its rows' names, and IFERROR does not hide it", async () => {
    const project = await inherit("hp + IFERROR(base.full, 0)");
    expect(column(project, "units", "full")).toEqual(times(4, () => "#REF!"));
    expect(problemsOf(project)).toEqual([
      {
        place: { table: "units", column: "full", row: 0 },
        message: "these rows go round in a circle: King → Knight → Man → King.",
      },
    ]);
    const mended = project.apply([
      cellEdit(project, { table: "units", row: 2, column: "base" }, ""),
    ]);
    expect(column(mended, "units", "full")).toEqual([40, 40, 10, 10]);
  });

  test("rows outside a circle keep their values", async () => {
    const project = await inherit('IF(id = "elf", 5, IF(id = "man", SUM(units.full), hp))');
    expect(column(project, "units", "full")).toEqual([null, 30, "#REF!", 5]);
  });

  describe("100,000 rows, each of which reads the next", () => {
    const COUNT = 100_000;
    const chain = (last) => ({
      "links.csv": csv(
        "id,next",
        times(COUNT, (id) => [id, id + 1 < COUNT ? id + 1 : last]),
      ),
    });

    test.each([
      "next.depth + 1",
      'IF(next = "", 0, XLOOKUP(next, links.id, links.depth)) + 1',
      "SUMIFS(links.depth, links.id, next) + 1",
    ])("%s", async (depth) => {
      const project = await open(chain(""), { links: { next: { ref: "links" }, depth } });
      expect(project.catalog.values("links", "depth").numbers[0]).toBe(COUNT);
    });

    test("a running total of the column itself", async () => {
      const depth = 'MAXIFS(links.depth, links.id, ">" & id) + 1';
      const project = await open(chain(""), { links: { depth } });
      expect(project.catalog.values("links", "depth").numbers[0]).toBe(COUNT);
    });

    test.each([
      ["next.depth + 1", "0 → 1 → 2 → 3 → 4 → 5 → 6 → 7 → 99,992 more → 0"],
      ["1 / SUM(links.depth)", "0 → 0"],
    ])("%s is one circle", async (depth, path) => {
      const project = await open(chain(0), { links: { next: { ref: "links" }, depth } });
      expect(project.catalog.values("links", "depth").others.at(-1).cause).toContain(path);
    });
  });
});
