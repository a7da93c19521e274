import { expect, test } from "vitest";
import { mergeProposal, proposedProject } from "../../../../src/app/state/proposed-project.ts";
import { cellEdit } from "../../../../src/core/project/edits/edits.ts";
import { storeEdits } from "../../../../src/core/project/sync/stored-edit.ts";
import { proposableEdits } from "../../../../src/core/share/proposable.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

const open = async (ogre) =>
  (await projectOf({ "foes.csv": `id,hp\nogre,${ogre}\nrat,2\n` })).project;
const setHp = (project, row, hp) => cellEdit(project, { table: "foes", row, column: "hp" }, hp);
const typed = (project, hp) => project.apply([setHp(project, 0, hp)]);
const hpIn = (project) => columnOf(project, "foes", "hp");

function proposalOn(project) {
  const edits = storeEdits(project, [setHp(project, 0, 60), setHp(project, 1, 3)]);
  return { title: "", edits, declined: new Set(), isShown: true };
}

test("the tuner's proposal replaces what it started from, and nothing typed since", async () => {
  const start = typed(await open(50), 90);
  const proposal = proposalOn(start);
  expect(hpIn(mergeProposal(start, proposal).project)).toEqual([60, 3]);
  for (const hp of [77, 50]) {
    expect(hpIn(mergeProposal(typed(start, hp), proposal).project)).toEqual([hp, 3]);
    expect(hpIn(proposedProject(typed(start, hp), proposal))).toEqual([hp, 3]);
  }
  expect(hpIn(mergeProposal(await open(77), proposal).project)).toEqual([77, 3]);
});

test("a link replaces the reader's saved values, and nothing that the reader typed", async () => {
  const [sent, saved] = [proposalOn(await open(50)), await open(55)];
  const proposal = { ...sent, edits: proposableEdits(saved, sent.edits), standsAlone: true };
  expect(hpIn(mergeProposal(saved, proposal).project)).toEqual([60, 3]);
  for (const hp of [77, 50]) {
    expect(hpIn(mergeProposal(typed(saved, hp), proposal).project)).toEqual([hp, 3]);
    expect(hpIn(mergeProposal(await open(hp), proposal).project)).toEqual([hp, 3]);
    expect(hpIn(proposedProject(typed(saved, hp), proposal))).toEqual([60, 3]);
  }
});
