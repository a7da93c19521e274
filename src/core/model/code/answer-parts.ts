import { formatCount } from "../../text/index.ts";

/** An answer of the wrong shape. Its message completes "with the seed 7, …". */
export class BadAnswer extends Error {}

/** The most that one answer may hold. */
export const LIMITS = {
  metrics: 200,
  /** Characters in the name of a metric or a column, and in one text. */
  name: 100,
  text: 1000,
  detailKinds: 50,
  /** Of all kinds together. */
  detailRows: 100_000,
  detailColumns: 200,
  /** Tiles along one side of a map, and in all of it. */
  side: 4096,
  tiles: 1024 * 1024,
  tileKinds: 256,
  markers: 10_000,
  nodes: 2000,
  links: 10_000,
};

export type Fields = Readonly<Record<string, unknown>>;

function describe(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "a list";
  if (typeof value === "number" || typeof value === "boolean" || value === null)
    return String(value);
  return isFields(value) ? "an object" : `a ${tagOf(value)}`;
}

const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && tagOf(value) === "Object";
}

export function refuse(path: string, value: unknown, expected: string): never {
  throw new BadAnswer(`the answer's ${path} is ${describe(value)}, where ${expected} is needed.`);
}

export function expectAtMost(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  const [has, most] = [count, limit].map(formatCount);
  throw new BadAnswer(`the answer has ${has} ${things}, past the limit of ${most}.`);
}

export const isAbsent = (value: unknown) => value === undefined || value === null;

// Lua has one empty table, which its JSON libraries write as either [] or {}.
export function fieldsAt(path: string, value: unknown): Fields {
  if (isFields(value)) return value;
  const isEmpty = isAbsent(value) || (Array.isArray(value) && value.length === 0);
  return isEmpty ? {} : refuse(path, value, "an object");
}

export function listAt(path: string, value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  const isEmpty = isAbsent(value) || (isFields(value) && Object.keys(value).length === 0);
  return isEmpty ? [] : refuse(path, value, "a list");
}

/** A number will do too, as an engine's enum gives one. */
export function textAt(path: string, value: unknown): string | undefined {
  if (isAbsent(value)) return undefined;
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") return refuse(path, value, "a text");
  expectAtMost(value.length, LIMITS.text, `characters in ${path}`);
  return value;
}

export function flagAt(path: string, value: unknown): boolean {
  if (value === true || value === 1) return true;
  return isAbsent(value) || value === false || value === 0
    ? false
    : refuse(path, value, "true or false");
}

export function colourAt(path: string, { colour, color }: Fields): string | undefined {
  const value = colour ?? color;
  if (isAbsent(value)) return undefined;
  const isHex = typeof value === "string" && /^#([\da-f]{3}){1,2}$/i.test(value);
  return isHex ? value : refuse(`${path}.colour`, value, 'a colour such as "#c0a060"');
}

/** Counts from 0, and stays below `count`. */
export function indexAt(path: string, value: unknown, count: number): number {
  const fits = typeof value === "number" && Number.isInteger(value) && value >= 0 && value < count;
  return fits ? value : refuse(path, value, `a whole number from 0 to ${count - 1}`);
}

/** Other fields are the code's own business, but one that is nearly ours would be lost in silence. */
export function expectSpelling(fields: Fields, names: readonly string[]): void {
  const stem = (name: string) => name.toLowerCase().replace(/s$/, "");
  for (const given in fields) {
    const meant = !names.includes(given) && names.find((name) => stem(name) === stem(given));
    if (meant && !(meant in fields))
      throw new BadAnswer(`the answer has "${given}", which should be spelt "${meant}".`);
  }
}
