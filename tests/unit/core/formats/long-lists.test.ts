import { expect, onTestFinished, test } from "vitest";
import { SpanTree } from "../../../../src/core/formats/tree/span-tree.ts";
import { resolve } from "../../../../src/core/project/state/project.ts";
import { writesOf } from "../../../../src/core/project/sync/writes.ts";
import { newId } from "../../../../src/core/table/edit.ts";
import { projectOf } from "../../support/projects.ts";

const FILES = {
  "t.json": (ids) => JSON.stringify(ids.map((id) => ({ id, hp: 1, mp: 2 }))),
  "t.yaml": (ids) => ids.map((id) => `- id: ${id}\n  hp: 1\n  mp: 2\n`).join(""),
  "t.xml": (ids) => `<t>\n${ids.map((id) => `<foe id="${id}" hp="1" mp="2"/>\n`).join("")}</t>\n`,
  "t.lua": (ids) =>
    `return {\n${ids.map((id) => `{ id = "${id}", hp = 1, mp = 2 },\n`).join("")}}\n`,
  "t.toml": (ids) => ids.map((id) => `[[foe]]\nid = "${id}"\nhp = 1\nmp = 2\n`).join("\n"),
  "t.tres": (ids) =>
    [
      '[gd_resource type="Resource" format=3]',
      '[ext_resource type="Script" path="res://foes.gd" id="1"]',
      `[resource]\nscript = ExtResource("1")\nfoes = ${JSON.stringify(ids.map((id) => ({ id, hp: 1, mp: 2 })))}\n`,
    ].join("\n\n"),
};

/** How often saving steps from one value to the next, after edits of every row and as many new ones. */
async function stepsToSave(file, count) {
  const ids = Array.from({ length: count }, (_, row) => `foe${row}`);
  const { project } = await projectOf({ [file]: FILES[file](ids) }, { tables: { t: { file } } });
  const cells = ids.flatMap((_, row) => [
    { kind: "cell", table: "t", row, column: "hp", before: "1", after: "5" },
    { kind: "cell", table: "t", row, column: "mp", before: "2", after: undefined },
  ]);
  const after = ids.map((id, row) => ({
    id: newId(),
    index: count + row,
    cells: Object.entries({ id: `new_${id}`, hp: "3", mp: "4" }),
  }));
  // Godot's writer takes new rows and changed fields in separate saves.
  const rows = { kind: "rows", table: "t", before: [], after };
  const edited = await resolve(project, (loaded) =>
    loaded.apply([...cells, ...(file === "t.tres" ? [] : [rows])]),
  );

  let steps = 0;
  const next = Reflect.get(SpanTree.prototype, "next");
  const restore = () => void Reflect.set(SpanTree.prototype, "next", next);
  const apply = (step, tree, args) => (steps++, step.apply(tree, args));
  Reflect.set(SpanTree.prototype, "next", new Proxy(next, { apply }));
  onTestFinished(restore);
  expect(writesOf(edited).problems).toEqual([]);
  restore();
  return steps;
}

test.each(Object.keys(FILES))(
  "saving twice the rows of %s is about twice the work",
  async (file) => {
    const [fewer, more] = [await stepsToSave(file, 600), await stepsToSave(file, 1200)];
    expect(more / fewer).toBeLessThan(2.2);
  },
);

test("keys leave and join the dictionaries of a Godot list in one save", async () => {
  const text = FILES["t.tres"](["rat", "bat"]).replace('"bat","hp":1', '"bat"');
  const { project } = await projectOf({ "t.tres": text }, { tables: { t: { file: "t.tres" } } });
  const cell = (row, column, before, after) => ({
    kind: "cell",
    table: "t",
    row,
    column,
    before,
    after,
  });
  const edits = [cell(1, "mp", "2", undefined), cell(1, "hp", undefined, "7")];
  const { files } = await resolve(project, (loaded) => writesOf(loaded.apply(edits)));
  expect(new TextDecoder().decode(files.get("t.tres"))).toContain(
    'foes = [{"id":"rat","hp":1,"mp":2},{"id":"bat","hp": 7}]',
  );
});
