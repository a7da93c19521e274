import { expect, test } from "vitest";
import { tune } from "../../../../src/core/analysis/tuning/tune.ts";
import { cellsNamed } from "../../../../src/core/analysis/variables/named-cells.ts";
import { projectOf } from "../../support/projects.ts";

const FILES = {
  "foes.csv": "id,level,hp\nrat,1,10\nboss,5,500\nking,6,20\n",
  "zones.csv": "id,cap\ncellar,5\n",
};

async function tuned(target, ...vary) {
  const { project } = await projectOf(FILES, {
    formulas: {
      "earlyHp(foe)": "IF(foe.level <= 5, foe.hp, 0)",
      "toughest(top)": 'MAXIFS(foes.hp, foes.level, "<=" & top)',
    },
    targets: [{ name: "Early foes are weak", of: "foes", max: 100, ...target }],
  });
  const cells = vary.flatMap((name) => cellsNamed(project, name));
  const { isReached, cells: moved } = await tune(project, { targets: [0], cells });
  return isReached && moved.map(({ label }) => label);
}

test.each([
  { value: "MAX(FILTER(hp, level <= 5))" },
  { value: 'MAXIFS(hp, level, "<=5")' },
  { value: 'AVERAGEIF(level, "<=5", hp)' },
  { value: "MAX(IF(level <= 5, hp, 0))" },
  { value: "MAX(IF(level > 5, 0, hp))" },
  { value: "MAX(IF(level <= 5, hp / level, 0))", max: 20 },
  { value: "MAX(hp * (level <= 5))" },
  { value: "SUMPRODUCT(level <= 5, hp)" },
  { value: "LET(early, FILTER(hp, level <= 5), 1 + PERCENTILE(early, 0.9))" },
  { value: "MAX(earlyHp(id))" },
  { value: "IF(level <= 5, hp, 0)", by: ["id"] },
  { value: "MAX(FILTER(foes.hp, foes.level <= cap))", of: "zones", by: ["id", "cap"] },
  { value: "toughest(cap)", of: "zones", by: ["id"] },
])(
  "$value is met by weakening the boss, and not by moving it out of the filter",
  async (target) => {
    expect(await tuned(target, "foes.level")).toBe(false);
    expect(await tuned(target, "foes.level", "foes.hp")).toEqual(["boss · hp"]);
  },
);

test.each([
  'COUNTIF(level, "<=5")',
  "COUNT(FILTER(hp, level <= 5))",
  "SUM(IF(level <= 5, 1, 0))",
  "SUMPRODUCT((level <= 5) * (hp > 0))",
])("%s counts rows, and so is met by moving one", async (value) => {
  expect(await tuned({ value, max: 1 }, "foes.level:boss")).toEqual(["boss · level"]);
});

test("an excess over a limit is met by bringing the row under that limit", async () => {
  const target = { value: "SUM(IF(hp > 100, hp - 100, 0))", max: 0 };
  expect(await tuned(target, "foes.hp:boss")).toEqual(["boss · hp"]);
});
