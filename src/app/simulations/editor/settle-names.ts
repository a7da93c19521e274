import { NAME_HOLDERS, type NameChange, renameInLines } from "../../../core/project/index.ts";
import { type Catalog, Failure, foldName, orFailure } from "../../../core/table/index.ts";
import { isEmptyEntry } from "../../formula/draft-entry.ts";
import {
  type Entry,
  keyOfEntry,
  type LinePart,
  type Part,
  readDraft,
  type SimulationDraft,
} from "./draft.ts";

const PARTS = ["inputs", "start", "step", "results"] as const;

function mapEntries(
  draft: SimulationDraft,
  change: <Each extends Entry>(entry: Each, part: Part) => Each,
) {
  const lines = (part: LinePart) => draft[part].map((line) => change(line, part));
  const inputs = draft.inputs.map((input) => change(input, "inputs"));
  return {
    ...draft,
    inputs,
    start: lines("start"),
    step: lines("step"),
    results: lines("results"),
  };
}

/**
 * Takes the names that have been typed, and carries each into the other lines. A name that cannot
 * be taken gets a `refusal`. `isFinal` refuses a line that has no name yet, too.
 */
export function withNamesSettled(draft: SimulationDraft, catalog: Catalog, isFinal = false) {
  const pass = (start: SimulationDraft) =>
    PARTS.reduce(
      (outer, part) =>
        outer[part].reduce((now, _, index) => settle(now, part, index, catalog, isFinal), outer),
      start,
    );
  // A name that was refused as taken may have been freed by a line further down.
  return pass(pass(draft));
}

function settle(
  draft: SimulationDraft,
  part: Part,
  index: number,
  catalog: Catalog,
  isFinal: boolean,
) {
  const entry = draft[part][index]!;
  const [from, to] = [entry.known, entry.name.trim()];
  const update = (changed: Partial<Entry>) =>
    mapEntries(draft, (each) => (each.id === entry.id ? { ...each, ...changed } : each));
  const isUsedIn = (holder: Part) =>
    draft[holder].some(({ id, known }) => id !== entry.id && foldName(known) === foldName(to));

  if (to === "") {
    const isAllowed = ("formula" in entry && isEmptyEntry(entry)) || (from === "" && !isFinal);
    return update({ refusal: isAllowed ? undefined : "it needs a name." });
  }
  if (to === from) return entry.refusal === undefined ? draft : update({ refusal: undefined });
  // JSON puts properties that are whole numbers first, whatever order they are written in.
  if (/^\d+$/.test(to)) return update({ refusal: "a name needs a letter." });
  if (isUsedIn(part)) {
    const advice = part === "step" ? " A step sets each name once." : "";
    return update({ refusal: `there is already one named ${to}.${advice}` });
  }

  const kind = part === "results" ? "result" : "value";
  // A line that takes the name of another value now sets that value, and renames nothing.
  const joinsAnother = foldName(from) !== foldName(to) && NAME_HOLDERS[kind].some(isUsedIn);
  if (from === "" || joinsAnother) return update({ known: to, refusal: undefined });
  const renamed = orFailure(() => withRename(draft, { kind, from, to }, catalog));
  return renamed instanceof Failure ? update({ refusal: renamed.message }) : renamed;
}

function withRename(draft: SimulationDraft, change: NameChange, catalog: Catalog): SimulationDraft {
  const { kind, from, to } = change;
  const lines = renameInLines(readDraft(draft).declaration, change, catalog);
  const sourceOf = (section: string, name: string) =>
    lines.find((line) => line.section === section && line.name === name)?.source;
  const holders: readonly Part[] = NAME_HOLDERS[kind];
  const renamed = mapEntries(draft, (entry, part) => ({
    ...entry,
    ...("formula" in entry && { formula: sourceOf(part, keyOfEntry(entry)) ?? entry.formula }),
    ...(holders.includes(part) &&
      foldName(entry.known) === foldName(from) && { name: to, known: to, refusal: undefined }),
  }));
  const earlier = draft.renames.find((each) => each.kind === kind && each.to === from);
  // A name that has been renamed away and used again stands for a new value.
  const isReused =
    !earlier && draft.renames.some((each) => each.kind === kind && each.from === from);
  const others = draft.renames.filter(
    (each) => each !== earlier && !(each.kind === kind && each.to === to),
  );
  const renames = isReused ? others : [...others, { ...change, from: earlier?.from ?? from }];
  return { ...renamed, until: sourceOf("until", "until") ?? draft.until, renames };
}
