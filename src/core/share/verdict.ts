import { findModel, type Project } from "../project/index.ts";
import { listOfNames } from "../text/index.ts";
import { type Address, readAddress, writeAddress } from "./address.ts";
import type { Link } from "./link.ts";
import { evidenceOf, modelsAndDataOf } from "./make-link.ts";
import { subjectOf } from "./subject.ts";

export interface LinkComparison {
  /**
   * `exact`: the same data, models and result. `alike`: the same result from other data or models.
   * `different`: another result, or one that cannot be vouched for. `elsewhere`: another view.
   */
  readonly status: "exact" | "alike" | "different" | "elsewhere";
  readonly headline: string;
  readonly detail: string;
}

/** Whether what `address` shows of a project is what the link's sender saw. Throws `Pending`. */
export function judgeLink(link: Link, project: Project, address: Address): LinkComparison {
  const sent = subjectOf(project, readAddress(link.address));
  const subject = subjectOf(project, address);
  const moved = differingKeys(Object.entries(sent.settings), Object.entries(subject.settings));
  if (moved.length > 0) {
    const changed = moved.includes("view") ? ["view"] : moved;
    const detail = `You have changed the ${listOfNames(changed)}.`;
    return { status: "elsewhere", headline: `Not the sender’s ${sent.noun}.`, detail };
  }

  const { noun, isWhole } = subject;
  const own = evidenceOf(project, writeAddress(address));
  const causes = [...modelCauses(link, own), ...dataCauses(link, own)].join(" ");
  if (own.result !== link.result) {
    const command = own.models.find(([name]) => findModel(project, name)?.code?.command)?.[0];
    const other = command ? `build of what ${command} runs` : "version of the workbench";
    const detail = causes || `The data is the same, so the sender has another ${other}.`;
    return { status: "different", headline: `Not the sender’s ${noun}.`, detail };
  }
  if (causes === "")
    return { status: "exact", headline: "Reproduced exactly.", detail: matchText(link, noun) };
  return isWhole && link.result !== null
    ? { status: "alike", headline: `The same ${noun}, reached differently.`, detail: causes }
    : { status: "different", headline: `This may not be the sender’s ${noun}.`, detail: causes };
}

/** Whether a project, with the link's edits in it, has all the sender's data. Throws `Pending`. */
export function hasDataOf(link: Link, project: Project): boolean {
  const own = modelsAndDataOf(project, subjectOf(project, readAddress(link.address)));
  return differingKeys(link.data, own.data).length === 0;
}

function matchText({ result, edits }: Link, noun: string): string {
  if (result === null) return "The sender saw this problem too, on the same data.";
  // The grid goes on showing the reader's own values.
  if (noun === "table") return "The saved table, with any edits in the link, is the sender’s.";
  // The saved result is drawn beside it.
  if (edits.length > 0) return `The edited ${noun} is the sender’s, from the same data.`;
  return `This is the sender’s ${noun}, from the same data.`;
}

function modelCauses(link: Link, own: Pick<Link, "models">): string[] {
  const versions = new Map(link.models);
  return own.models.flatMap(([name, version]) => {
    const sent = versions.get(name) ?? version;
    return sent === version
      ? []
      : [`The sender’s ${name} model is version ${sent}, and yours is version ${version}.`];
  });
}

function dataCauses(link: Link, own: Pick<Link, "data">): string[] {
  const [sent, here] = [new Map(link.data), new Map(own.data)];
  const names = differingKeys(link.data, own.data);
  const sentence = (opening: string, isListed: (name: string) => boolean) =>
    names.some(isListed) ? [`${opening} ${listOfNames(names.filter(isListed))}.`] : [];
  return [
    ...sentence("Your data differs in", (name) => sent.has(name) && here.has(name)),
    ...sentence("Only the sender’s uses", (name) => !here.has(name)),
    ...sentence("Only yours uses", (name) => !sent.has(name)),
  ];
}

type Entries = readonly (readonly [string, string | undefined])[];

/** A key may come twice, as two charts may share a title. */
function differingKeys(first: Entries, second: Entries): string[] {
  const unmatched = (entries: Entries, others: Entries) => {
    const known = new Set(others.map((entry) => JSON.stringify(entry)));
    return entries.filter((entry) => entry[1] !== undefined && !known.has(JSON.stringify(entry)));
  };
  const entries = [...unmatched(first, second), ...unmatched(second, first)];
  return [...new Set(entries.map(([key]) => key))];
}
