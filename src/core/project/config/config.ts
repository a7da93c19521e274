import { getNodeValue, parseTree } from "jsonc-parser";
import { duplicateKeys, JsonTree, lineAt } from "../../formats/index.ts";
import { Failure, type JsonPath, orFailure, type Problem, z } from "../../table/index.ts";
import {
  CONFIG_FILE,
  CONFIG_VERSION,
  listedSections,
  namedSections,
  siteSchema,
  workbenchSchema,
} from "./workbench-schema.ts";

/** One entry of `workbench.json`. A broken one has no value, and leaves the others working. */
export interface Declared<Value> {
  /** Its key, or its position in a list. */
  readonly name: string;
  readonly path: JsonPath;
  readonly value: Value | undefined;
  readonly problems: readonly Problem[];
}

type Sections = typeof namedSections & typeof listedSections;

export type Config = {
  readonly [Section in keyof Sections]: readonly Declared<z.infer<Sections[Section]>>[];
} & {
  /** The address of the published site. */
  readonly site: string | undefined;
  /** The whole file as plain JSON. */
  readonly json: unknown;
  /** Why none of the file can be used or edited. */
  readonly unreadable: Problem | undefined;
  readonly problems: readonly Problem[];
};

/** The entry's value, or else a `Failure` that says what is wrong with it. */
export function validOrThrow<Value>({ value, problems }: Declared<Value>): Value {
  if (value === undefined) throw new Failure(problems);
  return value;
}

/** The entries of every table, sheet and study, which share one set of names. */
export function tableEntries({ tables, sheets, studies }: Config) {
  return [...tables, ...sheets, ...studies];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function jsonAt(json: unknown, path: JsonPath): unknown {
  return path.reduce((holder: unknown, step) => {
    if (Array.isArray(holder)) return typeof step === "number" ? holder[step] : undefined;
    return isRecord(holder) && Object.hasOwn(holder, step) ? holder[step] : undefined;
  }, json);
}

/** Reads `workbench.json`, given its text, the reason it has none, or nothing if it is absent. */
export function readConfig(source: string | Problem | undefined): Config {
  if (!latest || latest.source !== source) latest = { source, config: configFrom(source) };
  return latest.config;
}

/** Each reading of a folder asks about the same text several times. */
let latest: { readonly source: unknown; readonly config: Config } | undefined;

function configFrom(source: string | Problem | undefined): Config {
  const { json, unreadable, duplicates = [] } = parseConfig(source);
  const problems: Problem[] = unreadable ? [unreadable] : duplicates;
  for (const key of Object.keys(json)) {
    if (!Object.hasOwn(workbenchSchema.shape, key)) problems.push(unknownSetting([], key));
  }

  function section<Value>(key: keyof Sections, schema: z.ZodMiniType<Value>): Declared<Value>[] {
    const holder = json[key];
    if (holder === undefined) return [];
    const isList = key in listedSections;
    if (typeof holder !== "object" || holder === null || Array.isArray(holder) !== isList) {
      const message = `expected ${isList ? "a list in [ ]" : "named entries in { }"}.`;
      problems.push({ place: { config: [key] }, message });
      return [];
    }
    return Object.entries(holder).map(([name, raw]) => {
      const entry = declare(name, [key, isList ? Number(name) : name], raw, schema);
      problems.push(...entry.problems);
      return entry;
    });
  }

  const site = declare("site", ["site"], json.site, z.optional(siteSchema));
  problems.push(...site.problems);

  return {
    site: site.value,
    json,
    unreadable,
    problems,
    tables: section("tables", namedSections.tables),
    formulas: section("formulas", namedSections.formulas),
    sheets: section("sheets", namedSections.sheets),
    simulations: section("simulations", namedSections.simulations),
    models: section("models", namedSections.models),
    studies: section("studies", namedSections.studies),
    roles: section("roles", namedSections.roles),
    targets: section("targets", listedSections.targets),
    charts: section("charts", listedSections.charts),
    pins: section("pins", listedSections.pins),
    exports: section("exports", listedSections.exports),
    hidden: section("hidden", listedSections.hidden),
  };
}

function parseConfig(source: string | Problem | undefined): {
  json: Record<string, unknown>;
  unreadable?: Problem;
  duplicates?: Problem[];
} {
  if (typeof source === "object") return { json: {}, unreadable: source };
  if (!source?.trim()) return { json: {} };
  const refuse = (message: string, offset = 0) => {
    const line = lineAt(source, offset);
    return { json: {}, unreadable: { place: { file: CONFIG_FILE, line }, message } };
  };

  const syntax = orFailure(() => new JsonTree(CONFIG_FILE, source));
  if (syntax instanceof Failure) return { json: {}, unreadable: syntax.problems[0]! };
  // Unlike `parse`, this makes objects with no prototype for a key to reach into.
  const json: unknown = getNodeValue(parseTree(source)!);
  if (!isRecord(json)) return refuse(`expected an object, such as { "version": 1 }.`);
  const { version = CONFIG_VERSION } = json;
  const duplicates = duplicateKeys(syntax, [0]).map(({ message }) => ({
    place: { file: CONFIG_FILE },
    message,
  }));
  if (version === CONFIG_VERSION) return { json, duplicates };
  return refuse(
    `its version is ${JSON.stringify(version)}, and this workbench reads version ${CONFIG_VERSION}. A newer file needs a newer workbench.`,
    Math.max(0, source.indexOf('"version"')),
  );
}

function declare<Value>(
  name: string,
  path: JsonPath,
  raw: unknown,
  schema: z.ZodMiniType<Value>,
): Declared<Value> {
  const input = structuredClone(raw);
  renameKeys(input, "__proto__", PROTO_STAND_IN);
  const result = schema.safeParse(input);
  const shown = (key: string | number) => (key === PROTO_STAND_IN ? "__proto__" : key);

  // A misspelt setting is reported, but the entry works without it.
  const problems = (result.error?.issues ?? []).flatMap((issue): Problem[] => {
    const within = issue.path.filter((step) => typeof step !== "symbol");
    const config = [...path, ...within.map(shown)];
    if (issue.code !== "unrecognized_keys") {
      const message = issue.message.replace(/^Invalid \w+: /, "").replace("undefined", "nothing");
      return [{ place: { config }, message: `${message}.` }];
    }
    const holder = jsonAt(input, within);
    for (const key of issue.keys) if (isRecord(holder)) delete holder[key];
    return issue.keys.map((key) => unknownSetting(config, String(shown(key))));
  });
  const value = (result.success ? result : schema.safeParse(input)).data;
  renameKeys(value, PROTO_STAND_IN, "__proto__");
  return { name, path, value, problems };
}

/** Zod drops the key `__proto__`, which is a name like any other for a column or an axis. */
const PROTO_STAND_IN = "\0__proto__";

/** In place, at any depth, and keeping the keys' order. */
function renameKeys(json: unknown, from: string, to: string): void {
  if (typeof json !== "object" || json === null) return;
  const isRenamed = Object.hasOwn(json, from);
  for (const [key, value] of Object.entries(json)) {
    renameKeys(value, from, to);
    if (!isRenamed) continue;
    Reflect.deleteProperty(json, key);
    const property = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(json, key === from ? to : key, property);
  }
}

function unknownSetting(path: JsonPath, key: string): Problem {
  const message = `there is no setting named "${key}" here. Check its spelling, or remove it.`;
  return { place: { config: [...path, key] }, message };
}
