import { typedNumber, whyNoNumber } from "../../../core/formats/index.ts";
import { linesOf, MOST_STEPS, type SimulationDeclaration } from "../../../core/model/index.ts";
import { formatCount } from "../../../core/text/index.ts";
import { type DraftEntry, entryNamed, isEmptyEntry } from "../../formula/draft-entry.ts";

const LINE_PARTS = ["start", "step", "results"] as const;
export type LinePart = (typeof LINE_PARTS)[number];
export type Part = LinePart | "inputs";

export interface Entry extends DraftEntry {
  /** Why the typed name was not taken. */
  readonly refusal?: string | undefined;
}

export interface LineDraft extends Entry {
  readonly formula: string;
}

/** Holds what was typed for a number too while it is a row, so that trying a table loses nothing. */
export interface InputDraft extends Entry {
  /** Empty for a number. */
  readonly table: string;
  readonly default: string;
  readonly min: string;
  readonly max: string;
}

/** A simulation as the editor's fields hold it. */
export interface SimulationDraft extends Readonly<Record<LinePart, readonly LineDraft[]>> {
  readonly name: string;
  readonly note: string;
  readonly inputs: readonly InputDraft[];
  readonly until: string;
  readonly maxSteps: string;
  /** What it began as. Whatever still says the same is written back as it was. */
  readonly original: SimulationDeclaration;
  /** For each value and result that has been renamed, its first name and its latest. */
  readonly renames: readonly { kind: "value" | "result"; from: string; to: string }[];
}

type Input = NonNullable<SimulationDeclaration["inputs"]>[string];

export const lineDraft = (name = "", formula = ""): LineDraft => ({ ...entryNamed(name), formula });

export const PLAIN_NUMBER = { default: 1, min: 1, max: 10 };

export function inputDraft(name: string, input: Input): InputDraft {
  const [table, number] = typeof input === "string" ? [input, PLAIN_NUMBER] : ["", input];
  const { default: usual, min, max } = number;
  return { ...entryNamed(name), table, default: `${usual}`, min: `${min}`, max: `${max}` };
}

export function draftOf(name: string, original: SimulationDeclaration): SimulationDraft {
  const linesIn = (part: LinePart) =>
    linesOf(original).flatMap((line) =>
      line.section === part ? lineDraft(line.name, line.source) : [],
    );
  return {
    name,
    note: original.note ?? "",
    inputs: Object.entries(original.inputs ?? {}).map((input) => inputDraft(...input)),
    start: linesIn("start"),
    step: linesIn("step"),
    until: original.until ?? "",
    maxSteps: String(original.maxSteps ?? ""),
    results: linesIn("results"),
    original,
    renames: [],
  };
}

/** A formula may be written before its line is named. Only applying the draft needs the name. */
export const keyOfEntry = ({ known, id }: Entry) => known || `(unnamed ${id})`;

/** A draft as `workbench.json` would hold it, with what stops it from being applied. */
export function readDraft(draft: SimulationDraft) {
  const { original } = draft;
  /** By the entry's id, or the setting's name. */
  const faults = new Map<number | "maxSteps", string>();
  const recordOf = <Each extends Entry, Value>(
    entries: readonly Each[],
    read: (entry: Each) => Value,
  ) => {
    for (const { id, refusal } of entries) if (refusal) faults.set(id, refusal);
    return Object.fromEntries(entries.map((entry) => [keyOfEntry(entry), read(entry)]));
  };
  const firstName = (kind: "value" | "result", name: string) =>
    draft.renames.find((each) => each.kind === kind && each.to === name)?.from ?? name;

  function readInput(input: InputDraft): Input {
    if (input.table !== "") return input.table;
    const refuse = (message: string) => void faults.set(input.id, message);
    const [usual, min, max] = [input.default, input.min, input.max].map(
      (text) =>
        typedNumber(text) ??
        refuse(text.trim() ? whyNoNumber(text) : "It needs all three numbers."),
    );
    if (usual === undefined || min === undefined || max === undefined) return PLAIN_NUMBER;
    const old = original.inputs?.[firstName("value", input.known)];
    return { ...(typeof old === "object" && old), default: usual, min, max };
  }

  const readLines = (part: LinePart) =>
    recordOf(
      draft[part].filter((line) => !isEmptyEntry(line)),
      ({ known, formula }) => {
        const old = original[part]?.[firstName(part === "results" ? "result" : "value", known)];
        const text = typeof old === "boolean" ? String(old).toUpperCase() : String(old);
        return old !== undefined && text === formula ? old : formula.trim();
      },
    );

  function readMaxSteps(): number | undefined {
    const steps = draft.maxSteps.trim() === "" ? undefined : (typedNumber(draft.maxSteps) ?? NaN);
    if (steps === undefined || (Number.isInteger(steps) && steps >= 0 && steps <= MOST_STEPS))
      return steps;
    faults.set("maxSteps", `Give a whole number of steps, up to ${formatCount(MOST_STEPS)}.`);
    return undefined;
  }

  const unlessEmpty = <Value extends object>(record: Value) =>
    Object.keys(record).length > 0 ? record : undefined;
  const declaration: SimulationDeclaration = {
    note: draft.note.trim() || undefined,
    inputs: unlessEmpty(recordOf(draft.inputs, readInput)),
    start: unlessEmpty(readLines("start")),
    step: unlessEmpty(readLines("step")),
    until: draft.until.trim() || undefined,
    maxSteps: readMaxSteps(),
    results: readLines("results"),
  };
  return { declaration, faults };
}
