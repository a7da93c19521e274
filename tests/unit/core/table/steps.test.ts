import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyInSteps } from "../../../../src/core/project/edits/in-steps.ts";
import { setCellsInSteps } from "../../../../src/core/project/gestures/cells.ts";
import {
  duplicateRowsInSteps,
  removeRowsInSteps,
} from "../../../../src/core/project/gestures/rows.ts";
import { changesetOf, withChangeset } from "../../../../src/core/runtime/changeset.ts";
import { EntryMap } from "../../../../src/core/table/entry-map.ts";
import {
  finished,
  freeName,
  invert,
  memoize,
  NameSet,
  sortInSteps,
  withMemos,
} from "../../../../src/core/table/index.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

function taken(steps) {
  const shares = [];
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { shares, value: step.value };
    shares.push(step.value);
  }
}

const isRising = (shares) =>
  shares.every((share, at) => share >= (shares[at - 1] ?? 0) && share <= 1);

test("an entry map and its copies each hold what a Map would", () => {
  const entry = fc.constantFrom("1", "", null, undefined);
  const move = fc.tuple(
    fc.constantFrom("set", "delete", "copy"),
    fc.integer({ min: -600, max: 600 }),
    entry,
  );
  const sorted = (map) => [...map].sort(([one], [other]) => one - other);
  const alike = fc.property(fc.array(move, { minLength: 40 }), (moves) => {
    const pairs = [[new EntryMap(), new Map()]];
    for (const [kind, row, value] of moves) {
      const [ours, plain] = pairs.at(-1);
      if (kind === "copy") pairs.push([new EntryMap(ours), new Map(plain)]);
      else for (const map of [ours, plain]) map[kind](row - (row % 64), value);
    }
    for (const [ours, plain] of pairs)
      expect([ours.size, sorted(ours)]).toEqual([plain.size, sorted(plain)]);
  });
  fc.assert(alike, { seed: 1 });
});

test("a name set gives the names that trying each number would", () => {
  const names = fc.array(fc.constantFrom("hp", "HP", "hp_2", "hp_3", "xp", "Hp_2"), {
    maxLength: 12,
  });
  const alike = fc.property(names, (wanted) => {
    const [set, given] = [new NameSet(), new Set()];
    for (const name of wanted) {
      const free = freeName(name, (each) => given.has(each.toLowerCase()));
      given.add(free.toLowerCase());
      expect(set.claim(name)).toBe(free);
    }
  });
  fc.assert(alike, { seed: 1 });
});

test("a long sort pauses, and keeps equal items in their order", () => {
  const items = Array.from({ length: 23_000 }, (_, id) => ({ id, rank: (id * 7919) % 101 }));
  const byRank = (one, other) => one.rank - other.rank;
  const { shares, value } = taken(sortInSteps(items, byRank));
  expect(value.map(({ id }) => id).join()).toBe(
    items
      .toSorted(byRank)
      .map(({ id }) => id)
      .join(),
  );
  expect([shares.length > 5, isRising(shares)]).toEqual([true, true]);
});

const ROWS = 24_000;

async function halving(count) {
  const rows = Array.from({ length: ROWS }, (_, row) => `r${row},${row + 1}\n`);
  const { project } = await projectOf({ "foes.csv": `id,hp\n${rows.join("")}` });
  const cells = rows
    .slice(0, count)
    .map((_, row) => [{ table: "foes", row, column: "hp" }, (row + 1) / 2]);
  return { project, steps: setCellsInSteps(project, cells) };
}

test("a short edit never pauses", async () => {
  const { project, steps } = await halving(100);
  const { shares, value: edits } = taken(steps);
  expect([...shares, ...taken(applyInSteps(project, edits)).shares]).toEqual([]);
});

test("a long edit pauses, reaches a worker whole, and is undone to the saved project", async () => {
  const { project, steps } = await halving(ROWS);
  const planned = taken(steps);
  const applied = taken(applyInSteps(project, planned.value));
  for (const { shares } of [planned, applied])
    expect([shares.length > 5, isRising(shares)]).toEqual([true, true]);
  const halves = Array.from({ length: ROWS }, (_, row) => (row + 1) / 2).join();
  const sent = withChangeset(project, structuredClone(changesetOf(applied.value)));
  for (const each of [applied.value, sent])
    expect(columnOf(each, "foes", "hp").join()).toBe(halves);
  expect(finished(applyInSteps(applied.value, invert(planned.value)))).toBe(project);
});

const idsIn = (project) => columnOf(project, "foes", "id").join();

test("thousands of scattered rows are deleted in portions, and put back where they were", async () => {
  const { project } = await halving(0);
  const doomed = Array.from({ length: ROWS / 2 }, (_, at) => (at * 7919) % ROWS);
  const edits = finished(removeRowsInSteps(project, "foes", doomed));
  const { shares, value: shorter } = taken(applyInSteps(project, edits));
  expect([shares.length > 3, isRising(shares)]).toEqual([true, true]);
  const gone = new Set(doomed.map((row) => `r${row}`));
  const left = columnOf(project, "foes", "id").filter((id) => !gone.has(id));
  expect(idsIn(shorter)).toBe(left.join());
  expect(finished(applyInSteps(shorter, invert(edits)))).toBe(project);
});

test("thousands of copied rows arrive in portions as they would at once, in a worker too", async () => {
  const { project } = await halving(0);
  const copied = Array.from({ length: 9000 }, (_, at) => at + 100);
  const edits = finished(duplicateRowsInSteps(project, "foes", copied));
  const longer = finished(applyInSteps(project, edits));
  expect(columnOf(longer, "foes", "id").slice(9099, 9102)).toEqual(["r9099", "r100_2", "r101_2"]);
  const sent = withChangeset(project, structuredClone(changesetOf(longer)));
  for (const other of [project.apply(edits), sent])
    for (const column of ["id", "hp"])
      expect(columnOf(other, "foes", column).join()).toBe(columnOf(longer, "foes", column).join());
});

test("a temporary memo is forgotten, and one that is to last is not", () => {
  const wrapped = memoize((key) => ({ key }));
  const [passing, lasting] = [{}, {}];
  const made = withMemos("temporary", () => {
    const first = wrapped(passing);
    expect(wrapped(passing)).toBe(first);
    return [first, withMemos("lasting", () => wrapped(lasting))];
  });
  expect([wrapped(passing) === made[0], wrapped(lasting) === made[1]]).toEqual([false, true]);
});
