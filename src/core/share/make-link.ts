import {
  changeCount,
  dataFingerprints,
  dependenciesOf,
  findModel,
  inputQuery,
  isLarge,
  type Part,
  type Project,
  storeEdits,
} from "../project/index.ts";
import { orUndefined } from "../table/index.ts";
import { type Address, readAddress, writeAddress } from "./address.ts";
import { carriedFiles } from "./carried.ts";
import { type Link, LINK_PARAMETER } from "./link.ts";
import { expectFewEdits, isShareable } from "./permitted.ts";
import { type LinkSubject, subjectOf } from "./subject.ts";

/** A link to what an address shows of a project. Throws `Pending` for unread files and studies. */
export function makeLink(project: Project, address: Address, isSelfContained = false): Link {
  expectFewEdits(changeCount(project));
  const subject = subjectOf(project, address);
  const pinned = orUndefined(() => subject.pinned(project));
  const shown: Address = { ...address, ...pinned, [LINK_PARAMETER]: undefined };
  const edits = storeEdits(project)
    .map(({ id: _id, ...edit }) => edit)
    .filter(isShareable);
  const link = {
    address: writeAddress(shown),
    ...evidenceOf(project, writeAddress(address)),
    edits,
  };
  if (!isSelfContained) return link;
  const openTable: Part = { kind: "table", name: shown.table ?? "" };
  const savedRoots = [...subjectOf(project.saved, shown).roots, openTable];
  const files = carriedFiles(project, [...subject.roots, openTable], savedRoots, edits);
  return { ...link, files };
}

/** What the sender writes into a link, and the reader works out again to compare. */
export const evidenceOf = inputQuery((project, address: string) => {
  const subject = subjectOf(project, readAddress(address));
  const isLargeTable = ({ kind, name }: Part) => {
    const shape = kind === "table" && orUndefined(() => project.catalog.shape(name));
    return Boolean(shape && isLarge(shape));
  };
  project.runtime.offloadIf(() => dependenciesOf(project, subject.roots).some(isLargeTable));
  const result = orUndefined(() => subject.fingerprint(project)) ?? null;
  return { ...modelsAndDataOf(project, subject), result };
});

/** The models and data behind a result. It runs none of them. */
export function modelsAndDataOf(
  project: Project,
  { roots }: LinkSubject,
): Pick<Link, "models" | "data"> {
  const parts = dependenciesOf(project, roots);
  return {
    models: parts
      .filter(({ kind }) => kind === "model")
      .map(({ name }) => [name, findModel(project, name)?.version ?? 0]),
    data: dataFingerprints(project, parts),
  };
}
