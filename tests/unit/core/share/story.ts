import { cellEdit } from "../../../../src/core/project/edits/edits.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { resolve } from "../../../../src/core/project/state/project.ts";
import { readAddress } from "../../../../src/core/share/address.ts";
import { filesIn } from "../../../../src/core/share/carried.ts";
import { decodeLink, encodeLink } from "../../../../src/core/share/encoding.ts";
import { makeLink } from "../../../../src/core/share/make-link.ts";
import { judgeLink } from "../../../../src/core/share/verdict.ts";
import { projectOf } from "../../support/projects.ts";

export function edited({ folder, project }, ...cells) {
  const edit = (current, [table, row, column, value]) =>
    current.apply([cellEdit(current, { table, row, column }, value)]);
  return { folder, project: cells.reduce(edit, project) };
}

/** A link as its reader gets it, having been through its text. */
export async function send({ project }, address, isSelfContained = false) {
  const value = await resolve(project, (current) =>
    makeLink(current, readAddress(address), isSelfContained),
  );
  return decodeLink(encodeLink(value));
}

/** The verdict on the reader's saved files with the link's edits, after any change of address. */
export async function receive(link, { project }, change = {}) {
  const shown = mergeEdits(project.saved, link.edits, { overrule: true }).project;
  const address = { ...readAddress(link.address), ...change };
  return await resolve(shown, (current) => judgeLink(link, current, address));
}

export function carriedBy(link) {
  return projectOf(filesIn(link.files));
}
