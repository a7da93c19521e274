import type { Picture } from "../analysis/charts/picture.ts";
import { isRecord, jsonAt } from "../project/config.ts";
import { listingOf } from "../project/directory.ts";
import { storedValues } from "../project/file-table.ts";
import { unlessBroken } from "../project/gestures/shape-catalog.ts";
import type { Project } from "../project/project.ts";
import { Hasher } from "../random/hash.ts";
import { foldName } from "../table/names.ts";
import { valueAt, type Vector } from "../table/vector.ts";
import type { FoundPart } from "./dependencies.ts";

/** A link holds dozens of these, and they need only tell one version of a table from another. */
const DATA_DIGITS = 8;
/** Formulas may use powers and logarithms, whose last digits differ between browsers. */
const COMPUTED_PRECISION = 10;

export function fingerprintOf(json: unknown): string {
  return new Hasher().text(JSON.stringify(json)).hex();
}

/** Each part's fingerprint, under the name by which a designer would be told that it differs. */
export function dataFingerprints(project: Project, parts: readonly FoundPart[]) {
  return parts.flatMap((part): [string, string][] => {
    if (part.kind === "model") return [];
    const content = unlessBroken(() => contentOf(project, part)) ?? null;
    return [[labelOf(project, part), fingerprintOf(content).slice(0, DATA_DIGITS)]];
  });
}

function labelOf({ config }: Project, { kind, name, path = [] }: FoundPart): string {
  if (kind === "table") return name;
  if (kind === "formula") return `${name}()`;
  const title =
    kind === "role" ? name : jsonAt(config.json, [...path, kind === "chart" ? "title" : "name"]);
  return `${kind} “${String(title)}”`;
}

function contentOf(project: Project, { kind, name, path = [] }: FoundPart): unknown {
  if (kind === "formula") {
    const formula = project.catalog.formula(name);
    return [formula?.parameters, formula?.source];
  }
  if (kind !== "table" || listingOf(project, name)?.kind !== "table")
    return withoutNotes(jsonAt(project.config.json, path));
  const { columns = [], key, label } = project.catalog.shape(name) ?? {};
  const described = columns.map(({ name: column, origin, formula, ref }) => {
    const values = origin === "file" && valuesFingerprint(storedValues(project, name, column));
    return JSON.stringify([foldName(column), values || formula, ref]);
  });
  return [described.sort(), key, label];
}

/** A sheet's column may itself be named `note`, so notes go only where the schema has them. */
function withoutNotes(entry: unknown): unknown {
  if (!isRecord(entry)) return entry;
  const { note: _note, columns, ...settings } = entry;
  const formulas = Object.entries(isRecord(columns) ? columns : {}).map(([name, column]) => [
    name,
    isRecord(column) ? column.formula : column,
  ]);
  return [
    Object.keys(settings)
      .sort()
      .map((key) => [key, settings[key]]),
    formulas,
  ];
}

export function tableFingerprint(columns: readonly { name: string; values: Vector }[]): string {
  return fingerprintOf(columns.map(({ name, values }) => [name, hashValues(values, rounded)]));
}

export function pictureFingerprint({ kind, x, panels }: Picture): string {
  const hasher = new Hasher().text(JSON.stringify([kind, x.categories]));
  for (const { title = "", series } of panels) {
    for (const { name, points } of series) {
      hasher.text(title).text(name);
      for (const point of points)
        hasher.text([point.x, point.y, point.low ?? 0, point.high ?? 0].map(rounded).join());
    }
  }
  return hasher.hex();
}

function rounded(number: number): string {
  return number.toPrecision(COMPUTED_PRECISION);
}

const knownValues = new WeakMap<Vector, string>();

function valuesFingerprint(values: Vector): string {
  const known = knownValues.get(values) ?? hashValues(values, String);
  knownValues.set(values, known);
  return known;
}

/** Follows what the cells mean and not how they are spelt, so `1.50` is `1,5` and CRLF is LF. */
function hashValues(values: Vector, spell: (number: number) => string): string {
  const hasher = new Hasher();
  for (let row = 0; row < values.numbers.length; row++) {
    const value = valueAt(values, row);
    if (typeof value !== "number") {
      hasher.text(typeof value).text(String(value).replaceAll("\r", ""));
      continue;
    }
    // One browser's 3 is another's 2.9999999999999996.
    const text = value === (value | 0) ? undefined : spell(value);
    const number = Number(text ?? value);
    if (text === undefined || number === (number | 0)) hasher.word(0).word(number);
    else hasher.word(1).text(text);
  }
  return hasher.hex();
}
