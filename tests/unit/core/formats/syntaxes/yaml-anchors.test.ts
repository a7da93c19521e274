import { expect, test } from "vitest";
import { parse } from "yaml";
import { sideEffectsOf } from "../../../../../src/core/project/tables/cell-notes.ts";
import { insertRows, moveRows } from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { invert } from "../../../../../src/core/table/edit.ts";
import { sessionOn } from "../../../support/session.ts";

const TEXT = `rules:
  baseCost: &cost 50
  speed: 2
  range: 3
units:
  - &tank
    id: tank
    hp: 90
    cost: *cost
    stats: &heavy
      armor: 7
  - <<: *tank
    id: hover
  - id: walker
    hp: 60
    cost: *cost
    stats: *heavy
    ammo: 4
`;

const opened = () => sessionOn({ "army.yaml": TEXT }, "units");
const saved = async (army) => (await army.save())["army.yaml"];

test("aliases and merge keys give their values", async () => {
  const army = await opened();
  expect(["hp", "cost", "stats.armor"].map((name) => army.column(name))).toEqual([
    [90, 90, 60],
    [50, 50, 50],
    [7, 7, 7],
  ]);
});

test("an edit behind an alias changes the anchor, shows in every user and says so", async () => {
  const army = (await opened()).set(2, "stats.armor", 8);
  expect(army.column("stats.armor")).toEqual([8, 8, 8]);
  expect(sideEffectsOf(army.project, army.edits)).toEqual([
    "This also changes units.tank.stats.armor and units.hover.stats.armor.",
  ]);
  expect(await saved(army)).toBe(TEXT.replace("armor: 7", "armor: 8"));
});

test("users in other tables follow, and undo takes them all back", async () => {
  const army = (await opened()).set(0, "baseCost", 55, "rules");
  expect(army.column("cost")).toEqual([55, 55, 55]);
  expect(army.project.apply(invert(army.edits)).revisions.size).toBe(0);
  army.set(2, "cost", 70);
  expect(army.column("baseCost", "rules")).toEqual([70]);
  expect(await saved(army)).toBe(TEXT.replace("&cost 50", "&cost 70"));
});

test("an inherited value follows its source until it is given its own", async () => {
  const army = (await opened()).set(0, "hp", 100);
  expect(army.column("hp")).toEqual([100, 100, 60]);
  army.set(1, "hp", 80);
  expect(sideEffectsOf(army.project, army.edits)[0]).toMatch(/inherited from &tank/);
  expect(army.set(0, "hp", 110).column("hp")).toEqual([110, 80, 60]);
  expect(await saved(army)).toBe(
    TEXT.replace("90", "110").replace("hover\n", "hover\n    hp: 80\n"),
  );
});

test("an inherited value can be kept at what its source was", async () => {
  const army = (await opened()).set(0, "hp", 100).set(1, "hp", 90);
  expect(await saved(army)).toBe(
    TEXT.replace("90", "100").replace("hover\n", "hover\n    hp: 90\n"),
  );
});

test("a copy keeps its aliases, drops its anchors, and can differ by itself", async () => {
  const army = await opened();
  army.perform(duplicateRows, [0, 1, 2]).set(5, "stats.armor", 1);
  army.perform(insertRows, 2, 1).set(2, "id", "scout");
  const text = await saved(army);
  expect(text.match(/&\w+/g)).toEqual(["&cost", "&tank", "&heavy"]);
  expect(text).toContain("  - <<: *tank\n    id: hover_2\n");
  const { units } = parse(text, { merge: true });
  expect(units.map(({ stats }) => stats?.armor)).toEqual([7, 7, undefined, 7, 7, 7, 1]);
});

test("what would break an alias, or change its users unseen, is refused", async () => {
  const army = await opened();
  expect(() => army.perform(removeRows, [0])).toThrow(/&tank.*be removed/);
  expect(() => army.perform(moveRows, [1], 0)).toThrow(/must stay above/);
  expect(() => army.set(0, "ammo", 2)).toThrow(/ammo cannot be added to units.tank/);
  expect(await saved(army.perform(removeRows, [1]))).not.toContain("hover");
});
