import { crc32, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { floorAsTiled } from "../../../../src/games/dungeon/exports/tiled.ts";
import { floorModel, inputsFor } from "../../../../src/library/index.ts";
import { sampleProject } from "../../support/projects.ts";

const { project } = await sampleProject();
const run = project.prepare(floorModel).with(inputsFor(project, floorModel, {}))("a/b");
const files = floorAsTiled(run);
const map = JSON.parse(new TextDecoder().decode(files.get("floor-a_b.tmj")));
const [tileset] = map.tilesets;

test("the Tiled map has the floor's tiles, and each feature on its tile", () => {
  const { floor } = run.toJson();
  const layer = (name) => map.layers.find((each) => each.name === name);
  const symbols = { room: ".", hallway: ",", wall: "#" };
  const drawn = layer("Ground").data.map(
    (gid, tile) => symbols[tileset.tiles[(gid || layer("Walls").data[tile]) - 1]?.type] ?? " ",
  );
  expect(drawn.join("")).toBe(floor.tiles.join(""));

  const objects = map.layers.flatMap((each) => each.objects ?? []);
  const placed = objects
    .filter(({ gid }) => gid)
    .map(({ type, x, y }) => [type, x / 16, y / 16 - 1]);
  const wanted = floor.features.map(({ kind, x, y }) => [kind, x, y]);
  wanted.push(["entrance", ...floor.entrance], ["exit", ...floor.exit]);
  expect(placed.map(String).sort()).toEqual(wanted.map(String).sort());
  expect(layer("Rooms").objects).toHaveLength(floor.rooms.length);
  expect(new Set(objects.map(({ id }) => id)).size).toBe(map.nextobjectid - 1);
});

test("the tileset's image is a sound PNG of the size that the map says", () => {
  const png = Buffer.from(files.get(tileset.image));
  const chunks = new Map();
  for (let offset = 8; offset < png.length; offset += 12 + png.readUInt32BE(offset)) {
    const body = png.subarray(offset + 4, offset + 8 + png.readUInt32BE(offset));
    expect(png.readUInt32BE(offset + 4 + body.length)).toBe(crc32(body));
    chunks.set(body.toString("latin1", 0, 4), body.subarray(4));
  }
  const size = [0, 4].map((offset) => chunks.get("IHDR").readUInt32BE(offset));
  expect(size).toEqual([tileset.imagewidth, tileset.imageheight]);
  expect(inflateSync(chunks.get("IDAT"))).toHaveLength((4 * size[0] + 1) * size[1]);
});
