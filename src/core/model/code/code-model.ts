import { Seeds } from "../../random/index.ts";
import type { Problem } from "../../table/index.ts";
import { inputOf } from "../declared-inputs.ts";
import type { Measure, Model } from "../model.ts";
import type { Answer } from "./answer.ts";
import type { CodeDeclaration } from "../code-schema.ts";
import { MAP_METRICS } from "./map-metrics.ts";
import { prepareCode, type PreparedCode } from "./prepared-code.ts";

/** How many seeds may fail before a model is taken to have no first run. */
const SEEDS_PROBED = 8;

export type CodeModel = Model<PreparedCode> & { readonly code: CodeDeclaration };

/** The names in a model's first run, which are all that is kept of it. */
export interface AnswerOutline {
  readonly metrics: readonly string[];
  readonly details: readonly (readonly [kind: string, columns: readonly string[]])[];
  readonly hasMap: boolean;
}

/** Gives the outline of the first run that does not fail, or else the first's problem. */
export async function firstRunOf(
  prepared: PreparedCode,
  signal: AbortSignal,
): Promise<AnswerOutline | Problem> {
  const problems: Problem[] = [];
  for (const seed of new Seeds("1", 0, SEEDS_PROBED)) {
    const answer = await prepared.probe(seed, signal);
    if (!("place" in answer)) return outlineOf(answer);
    problems.push(answer);
  }
  return problems[0]!;
}

function outlineOf({ metrics, details, map }: Answer): AnswerOutline {
  return {
    metrics: Object.keys(metrics),
    details: Object.entries(details).map(([kind, rows]) => [
      kind,
      [...new Set(rows.flatMap((row) => Object.keys(row)))],
    ]),
    hasMap: map !== undefined,
  };
}

const measureNamed = (name: string): Measure => ({ name, label: name, note: "" });

/** Without the outline of its first run, it has only its declared metrics, and no details. */
export function codeModel(name: string, code: CodeDeclaration, first?: AnswerOutline): CodeModel {
  return {
    name,
    label: name,
    note: code.note ?? "",
    version: 1,
    code,
    isAsync: true,
    roles: [],
    formulas: [],
    inputs: Object.entries(code.inputs ?? {}).map(([input, kind]) => inputOf(name, input, kind)),
    metrics: metricsOf(code, first),
    details: Object.fromEntries(
      first?.details.map(([kind, columns]) => [kind, columns.map(measureNamed)]) ?? [],
    ),
    prepare: (rules) => prepareCode(name, code, rules),
  };
}

function metricsOf({ metrics }: CodeDeclaration, first: AnswerOutline | undefined): Measure[] {
  const ofMap = first?.hasMap ? MAP_METRICS.filter(({ name }) => first.metrics.includes(name)) : [];
  const listed = metrics ?? first?.metrics ?? [];
  const traits = new Map<string, { [Trait in "label" | "note" | "unit"]?: string | undefined }>(
    isList(listed) ? listed.map((name) => [name, {}]) : Object.entries(listed),
  );
  const names = new Set([...traits.keys(), ...ofMap.map(({ name }) => name)]);
  return [...names].map((name) => {
    const usual = ofMap.find((known) => known.name === name) ?? measureNamed(name);
    const { label = usual.label, note = usual.note, unit } = traits.get(name) ?? {};
    return { name, label, note, ...(unit !== undefined && { unit }) };
  });
}

const isList = (value: object): value is readonly string[] => Array.isArray(value);
