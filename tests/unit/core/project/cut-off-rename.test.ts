import { expect, test } from "vitest";
import { readDraft, restoreDrafts, writeDraft } from "../../../../src/core/project/sync/draft.ts";
import { entriesOf, sessionOn } from "./session.ts";

const CONFIG = { tables: { foes: { file: "foes/*.json" } } };
const FILES = { "foes/bat.json": '{ "hp": 2 }', "foes/orc.json": '{ "hp": 9 }' };
const OGRE = '{ "hp": 12 }';

async function restored(onDisk, draft) {
  const session = await sessionOn(onDisk, CONFIG);
  return Object.assign(session, await restoreDrafts(session.project, [readDraft(draft)]));
}

/** The orc was renamed and edited. The page closed with both its old and its new file on disk. */
async function reopenedWith(ogre) {
  const session = await sessionOn(FILES, CONFIG);
  session.set("foes", 1, "file", "ogre").set("foes", 1, "hp", 12).set("foes", 0, "hp", 3);
  return restored({ ...FILES, "foes/ogre.json": ogre }, writeDraft(session.project, []));
}

const FINISHED = [
  ["file", "hp"],
  ["bat", "3"],
  ["ogre", "12"],
];

test("saving again finishes a rename that was cut off between its two files", async () => {
  const session = await reopenedWith(OGRE);
  expect(session.conflicts).toEqual([]);
  await session.saveAll();
  expect(entriesOf(session.project, "foes")).toEqual(FINISHED);
  expect(session.folder.files.has("foes/orc.json")).toBe(false);
});

test("the rest of the rename outlasts another reload", async () => {
  const { project, conflicts, absorbed } = await reopenedWith(OGRE);
  const draft = writeDraft(project, conflicts, absorbed);
  const session = await restored({ ...FILES, "foes/ogre.json": OGRE }, draft);
  expect(session.conflicts).toEqual([]);
  expect(entriesOf(session.project, "foes")).toEqual(FINISHED);
});

test("the row is not lost if its new file goes away again", async () => {
  const session = await reopenedWith(OGRE);
  await session.outside({ "foes/ogre.json": undefined });
  expect(entriesOf(session.project, "foes")).toEqual(FINISHED);
});

test("someone else's file of the new name is not taken for the renamed row", async () => {
  const { problems } = await (await reopenedWith('{ "hp": 40 }')).save();
  expect(problems[0].message).toContain("would be saved over the file");
});
