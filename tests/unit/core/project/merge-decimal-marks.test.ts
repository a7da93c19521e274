import { expect, test } from "vitest";
import { readDraft, restoreDrafts, writeDraft } from "../../../../src/core/project/sync/draft.ts";
import { columnOf, projectOf } from "../../support/projects.ts";
import { sessionOn } from "./session.ts";

const POINTS = "foe,item,rate\nrat,tail,0.5\nrat,coin,2\norc,coin,0.25\norc,axe,0.75\n";
const COMMAS = POINTS.replaceAll(",", ";").replaceAll(".", ",");

async function edited(text) {
  const session = await sessionOn({ "loot.csv": text });
  session.set("loot", 0, "rate", 0.625).set("loot", 1, "rate", 1.125).moveRow("loot", 3);
  return session
    .addRow("loot", 3, { foe: "bat", item: "wing", rate: "1" })
    .set("loot", 3, "rate", 2.375);
}

test.each([
  ["commas", POINTS, COMMAS],
  ["points", COMMAS, POINTS],
])("edits keep their numbers when the file is saved with decimal %s", async (_, before, after) => {
  const rates = [0.625, 1.125, 0.25, 2.375];
  const session = await edited(before);
  const draft = readDraft(writeDraft(session.project, []));
  await session.outside({ "loot.csv": after });
  expect(session.conflicts).toEqual([]);
  await session.saveAll();
  expect(columnOf(session.project, "loot", "rate")).toEqual(rates);

  const { project } = await projectOf({ "loot.csv": after });
  expect(columnOf((await restoreDrafts(project, [draft])).project, "loot", "rate")).toEqual(rates);
});
