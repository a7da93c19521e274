import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { changedFiles, tunedFiles, zipOf } from "../../../../src/core/export/output/zip.ts";
import { unzipTables } from "../../../../src/core/project/folder/unzip.ts";
import { sessionOn } from "../project/session.ts";

const FOES = "id,hp\r\nrat,5\r\n";
const texts = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]));
const zipWith = (paths) => zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(FOES)])));

/** A small zip whose directory gives every file this unpacked size. */
function zipClaiming(count, megabytes) {
  const noise = randomBytes(megabytes * 1024);
  const files = Array.from({ length: count }, (_, index) => [`${index}.csv`, noise]);
  const zip = Buffer.from(zipSync(Object.fromEntries(files)));
  for (let left = count, at = zip.length; left > 0; left--) {
    at = zip.lastIndexOf("PK\x01\x02", at - 1);
    zip.writeUInt32LE(megabytes * 2 ** 20, at + 24);
  }
  return zip;
}

test("a zip holds the files as a save would write them, big unread ones too", async () => {
  const big = `id,hp\n${"rat,5\n".repeat(100_000)}`;
  const session = await sessionOn({ "data/föes.csv": FOES, "pets.csv": FOES, "big.csv": big });
  const { project, folder } = session.set("föes", 0, "hp", 6);
  const changed = { "data/föes.csv": "id,hp\r\nrat,6\r\n" };
  expect(texts(unzipSync(zipOf(changedFiles(project).files)))).toEqual(changed);
  expect(texts(unzipSync(zipOf(await tunedFiles(project, folder))))).toEqual({
    ...changed,
    "pets.csv": FOES,
    "big.csv": big,
  });
});

test("opening a zip takes only its tables, and drops the folder around them", () => {
  const others = ["game/art.png", "game/.git/x.json", "__MACOSX/game/a.csv", "../up.csv"];
  const zip = zipWith(["game/a.csv", "game\\deep\\b.csv", ...others]);
  expect(texts(unzipTables("game.zip", zip))).toEqual({ "a.csv": FOES, "deep/b.csv": FOES });
});

test.each([
  [zipClaiming(6, 90), "more than 500 MB"],
  [zipClaiming(1, 101), "the limit is 100 MB"],
  [strToU8("not a zip at all, only some words"), "is not a zip"],
])("a zip that is too big or is damaged is refused (%#)", (zip, message) => {
  expect(() => unzipTables("game.zip", zip)).toThrow(message);
});
