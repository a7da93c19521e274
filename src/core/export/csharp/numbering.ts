import { type EnumMember, parseMembers, type Project } from "../../project/index.ts";
import { Hasher } from "../../random/index.ts";
import { foldName, groupBy, memoize, type Problem, valueText } from "../../table/index.ts";
import { isInt32 } from "./enums.ts";
import { type EnumHistory, sourceNames } from "./history.ts";
import { textOfLiteral } from "./names.ts";
import type { EnumNumbering, Field, Unit } from "./source.ts";

type Row = Omit<EnumMember, "number">;

/** Describes a row by its fields' C# literals, since an earlier file has nothing else to go by. */
type Describe = (literals: ReadonlyMap<string, string>, row: number) => Row;

/** What `csharpSource` writes for a member, an argument of its attribute, and a retired number. */
const MEMBER = /^ +\[\S+?\((.*)\)\]\r?\n +\S+ = (-?\d+),/gm;
const ARGUMENT = /([^\s,:]+): ("(?:[^"\\]|\\.)*"|[^,]+)/g;
const RESERVED = /^ +\/\/ Number (-?\d+) stays reserved for (".*")\./gm;

/**
 * Unity stores an enum's numbers in scenes and assets. So a member keeps the number that it was
 * exported with, through a rename too, and a new one gets a number that none has had.
 */
export function numberMembers(
  project: Project,
  unit: Unit,
  fields: readonly Field[],
  history: EnumHistory,
  notes: Problem[],
): EnumNumbering & { readonly recorded: EnumMember[] } {
  const { table, members = [] } = unit;
  const describe = describer(unit, fields);
  const rows = members.map((_, row) =>
    describe(new Map(fields.map(({ name, literal }) => [name, literal(row)])), row),
  );
  const { here, earlier } = earlierMembers(project, unit, rows, history, describe);
  const keys = members.map(({ key }) => key);
  const numbers = keys.every(isInt32) ? keys : keptNumbers(project, unit, rows, earlier, notes);

  const recorded = rows.map((row, index) => ({ ...row, number: numbers[index]! }));
  const retired = unclaimed(earlier, recorded)
    .map((member) => ({ ...member, table: table.name, cells: [] }))
    .sort((first, second) => first.number - second.number);
  const wasHere = new Set(here.map(({ number }) => number));
  return {
    numbers,
    retired: retired.filter(({ number }) => wasHere.has(number)),
    recorded: [...recorded, ...retired],
  };
}

/** A literal's text, whichever type its column has now. */
function keyText(literal: string): string {
  if (literal.startsWith('"')) return textOfLiteral(literal);
  return literal.replace(/(?<=^-?\d[\d.e+-]*)(d|U?L)$/, "");
}

function describer({ table, members = [] }: Unit, fields: readonly Field[]): Describe {
  const fieldOf = (name?: string) => fields.find(({ column }) => column.name === name);
  const [key = fields[0], label] = [fieldOf(table.key[0]), fieldOf(table.label)];
  // A key that is a reference is written as another enum's member.
  const keys = new Map(members.map((member, row) => [key?.literal(row), valueText(member.key)]));
  return (literals, row) => {
    // A key column that has been renamed is found by its place.
    const keyField =
      key && (literals.has(key.name) ? key.name : [...literals.keys()][fields.indexOf(key)]);
    const others = [...literals].filter(([field]) => field !== keyField);
    // A label is often renamed with its key, so it counts only if there is nothing else.
    const traits = others
      .filter(([field]) => field !== label?.name || others.length === 1)
      .map(([field, literal]) => `${field} ${keyText(literal)}`);
    const cells = (traits.length > 0 ? traits : [`row ${row}`]).map((trait) =>
      new Hasher().text(trait).hex().slice(-4),
    );
    const literal = literals.get(keyField ?? "") ?? "null";
    return { table: table.name, key: keys.get(literal) ?? keyText(literal), cells };
  };
}

/** Those of `members` whose key and number are both free, the first of two rivals winning. */
function unclaimed(members: readonly EnumMember[], taken: readonly EnumMember[] = []) {
  const keys = new Set(taken.map(({ key }) => key));
  const numbers = new Set(taken.map(({ number }) => number));
  return members.filter(
    ({ key, number }) =>
      !keys.has(key) && !numbers.has(number) && keys.add(key) && numbers.add(number),
  );
}

const fileOf = (path: string) => foldName(path.replace(/.*\//, ""));

/** What earlier exports left of tables that have gone: their recorded members, and their files. */
const leftoversOf = memoize((project: Project) =>
  memoize(({ members, sources }: EnumHistory) => {
    const tables = new Set(project.directory.map(({ name }) => name));
    const names = new Set(sourceNames(project).map(foldName));
    return {
      members: [...members].flatMap(([table, lines]) =>
        tables.has(table) ? [] : [parseMembers(lines)],
      ),
      files: [...sources.keys()].filter((path) => !names.has(fileOf(path))),
    };
  }),
);

/** A table's members as they were exported before. `here` are those of the file being replaced. */
function earlierMembers(
  project: Project,
  { table, names }: Unit,
  rows: readonly Row[],
  history: EnumHistory,
  describe: Describe,
) {
  const inSource = (path: string): EnumMember[] => {
    const source = history.sources.get(path) ?? "";
    const current = Array.from(source.matchAll(MEMBER), ([, attribute, number], row) => {
      const literals = new Map<string, string>();
      for (const [, field, literal] of attribute!.matchAll(ARGUMENT))
        literals.set(field!, literal!);
      return { ...describe(literals, row), number: Number(number) };
    });
    const retired = Array.from(source.matchAll(RESERVED), ([, number, literal]) => {
      return { table: table.name, key: keyText(literal!), number: Number(number), cells: [] };
    });
    return [...current, ...retired];
  };
  const isHere = (path: string) => path.replace(/[^/]*$/, "") === history.directory;
  const paths = [...history.sources.keys()];
  const own = paths.filter((path) => fileOf(path) === foldName(names.file));
  const here = own.filter(isHere).flatMap(inSource);
  const elsewhere = own.filter((path) => !isHere(path)).flatMap(inSource);
  const known = [...here, ...parseMembers(history.members.get(table.name)), ...elsewhere];

  // The table may have been renamed: then one that has gone had most of its keys.
  const { members, files } = leftoversOf(project)(history);
  const gone = [...members, ...(known.length === 0 ? files.map(inSource) : [])];
  const keys = new Set(rows.map(({ key }) => key));
  const former = gone.findLast(
    (each) => 2 * each.filter(({ key }) => keys.has(key)).length > keys.size,
  );
  return { here, earlier: unclaimed([...known, ...(former ?? [])]) };
}

function keptNumbers(
  project: Project,
  { table }: Unit,
  rows: readonly Row[],
  earlier: readonly EnumMember[],
  notes: Problem[],
): number[] {
  if (earlier.length === 0) {
    // By place in the saved file, so that an unsaved row does not push the others along.
    const { rows: ids, source } = project.revision(table.name);
    let added = source.rowCount;
    return Array.from(ids, (id) => (id < 0 ? added++ : id));
  }
  const byKey = new Map(earlier.map((member) => [member.key, member]));
  const keys = new Set(rows.map(({ key }) => key));
  const gone = new Set(earlier.filter(({ key, cells }) => !keys.has(key) && cells.length > 0));
  const formerOf = renameFinder(rows, gone);
  let next = earlier.reduce((most, { number }) => Math.max(most, number), -1) + 1;
  return rows.map((row, index) => {
    const member = byKey.get(row.key) ?? formerOf(row);
    if (!member) return next++;
    if (gone.delete(member)) {
      const message = `it keeps the enum number ${member.number} of ${member.key}, which has gone and had much the same cells.`;
      notes.push({ place: { table: table.name, row: index }, message });
    }
    return member.number;
  });
}

/** Finds a renamed row's old member: one that has gone, and had most of the row's distinctive cells. */
function renameFinder(rows: readonly Row[], gone: ReadonlySet<EnumMember>) {
  const allCells = gone.size > 0 ? rows.flatMap(({ cells }) => cells) : [];
  const occurrences = groupBy(allCells, String);
  const isCommon = (cell: string) => occurrences.get(cell)!.length > Math.max(1, rows.length / 2);
  return ({ cells }: Row): EnumMember | undefined => {
    if (gone.size === 0) return undefined;
    const same = [...gone].find((member) => member.cells.join() === cells.join());
    const distinctive = cells.filter((cell) => !isCommon(cell));
    const isAlike = (member: EnumMember) =>
      2 * distinctive.filter((cell) => member.cells.includes(cell)).length > distinctive.length;
    return same ?? [...gone].find(isAlike);
  };
}
