import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDraft, restoreDrafts, writeDraft } from "../../../../src/core/project/sync/draft.ts";
import { saveProject } from "../../../../src/library/index.ts";
import { projectOf, textOf } from "../../support/projects.ts";

// The first release stored this `draft` in a browser over `files`, and then wrote `saved`.
// Browsers keep drafts through an upgrade, so it is never made again.
const { files, draft, saved } = JSON.parse(
  readFileSync(join(import.meta.dirname, "../../../fixtures/drafts/1.json"), "utf8"),
);

async function restored(onDisk, text) {
  const { project, folder } = await projectOf(onDisk);
  return { folder, ...(await restoreDrafts(project, [readDraft(text)])) };
}

async function savedFiles({ project, folder }) {
  await saveProject(project, folder);
  return Object.fromEntries(Object.keys(files).map((path) => [path, textOf(folder, path)]));
}

test("a draft of the first release saves what that release would have", async () => {
  const session = await restored(files, JSON.stringify(draft));
  expect(session.conflicts).toEqual([]);
  expect(await savedFiles(session)).toEqual(saved);
});

// A folder picked in the browser keeps no journal, so its draft has to do that job.
test.each([
  [["foes.csv"]],
  [["loot.csv"]],
  [["foes.csv", "loot.csv"]],
  [["foes.csv", "loot.csv", "items.json"]],
])("after a save that stopped at %j, the draft holds the rest of it", async (written) => {
  const { project } = await restored(files, JSON.stringify(draft));
  const onDisk = { ...files, ...Object.fromEntries(written.map((path) => [path, saved[path]])) };
  const session = await restored(onDisk, writeDraft(project, []));
  expect(session.conflicts).toEqual([]);
  expect(await savedFiles(session)).toEqual(saved);
});
