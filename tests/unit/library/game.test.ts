import { expect, test } from "vitest";
import { openDirectory } from "../../../src/cli/library.ts";
import { BadInput, Failure, floorModel, inputsFor, openFiles } from "../../../src/library/index.ts";
import { filesIn, SAMPLE, sampleProject } from "../support/projects.ts";

test("a generator makes the workbench's floors, whichever inputs came before", async () => {
  const { project } = await sampleProject();
  const makeFloor = await (await openDirectory(SAMPLE)).generator(floorModel);
  for (const inputs of [{ tier: 3, depth: 2 }, {}, { tier: "3", depth: 2 }]) {
    const expected = project.prepare(floorModel).with(inputsFor(project, floorModel, inputs))("7");
    expect(makeFloor("7", inputs).toJson()).toEqual(expected.toJson());
    expect(makeFloor(7, inputs).fingerprint).toBe(expected.fingerprint);
  }
  expect(() => makeFloor("7", { dpeth: 2 })).toThrow(/no input named dpeth/);
  expect(() => makeFloor("7", { depth: -1 })).toThrow(BadInput);
  expect(() => makeFloor({ tier: 3 })).toThrow(/the seed comes first/);
  expect(() => makeFloor("7").details("room")).toThrow(/no rows named room. There are rooms/);
});

test("rows wait for a file that is too big to have been read", async () => {
  const lines = Array.from({ length: 60_000 }, (_, row) => `item${row},${row}`);
  const game = await openFiles({ "items.csv": `id,__proto__\n${lines.join("\n")}\n` });
  expect(game.names).toEqual(["items"]);
  const last = (await game.rows("items")).at(-1);
  expect(JSON.stringify(last)).toBe('{"id":"item59999","__proto__":59999}');
});

test("bad rules throw a failure that names the file and the cell", async () => {
  const path = "dungeon/floors/floorKnobs.csv";
  const files = filesIn(SAMPLE);
  const broken = new TextDecoder().decode(files[path]).replace(/(maxRoomSize,[^,]*,)\d+/, "$1big");
  const game = await openFiles({ ...files, [path]: broken });
  const error = await game.generator(floorModel).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Failure);
  expect(error.message).toMatch(/floorKnobs\.csv, row \d+ \(maxRoomSize\), column easiest: /);
});

test("files may come as a bundler names them and as fetch gives them", async () => {
  const game = await openFiles({
    "./foes.csv": await new Response("id,hp\nimp,1\n").arrayBuffer(),
  });
  expect(await game.rows("foes")).toEqual([{ id: "imp", hp: 1 }]);
});

test("a missing directory is named", async () => {
  await expect(openDirectory("nowhere")).rejects.toThrow("nowhere: there is no such folder.");
});
