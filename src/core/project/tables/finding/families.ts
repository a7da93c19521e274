import { comparePaths } from "../../../formats/index.ts";
import { groupBy } from "../../../table/index.ts";
import { isTuned } from "./balance-data.ts";

/** A file that is one record. */
export interface RecordFile {
  readonly path: string;
  /** Its script or class, then those that it inherits from. Empty if its format has none. */
  readonly kinds: readonly string[];
  /** The first step of each column's name, those that hold numbers first. */
  readonly fields: ReadonlySet<string>;
}

/** Like files, which make one table with a row for each. */
export interface Family<Member extends RecordFile> {
  readonly members: readonly Member[];
  /** The kind or field that most of them have, by which `workbench.json` picks them out. */
  readonly like: string;
}

/** The share of its fields that the smaller of two kinds must have in common with the other. */
const SHARED_BY_SUBCLASSES = 0.4;
const SHARED_BY_NEIGHBOURS = 0.7;
const FEWEST_SHARED = 3;
/** No more families than this are looked for in one directory. */
const MOST_FAMILIES = 8;

/** Groups like files of one format. A file that has no kind and is like no other is in no family. */
export function familiesOf<Member extends RecordFile>(
  records: readonly Member[],
): Family<Member>[] {
  const plain = records.filter(({ kinds }) => kinds.length === 0);
  const inDirectory = (files: readonly Member[], up: number) =>
    [...groupBy(files, ({ path }) => stepsOf(path).slice(0, -up).join("/")).values()].flatMap(
      byFields,
    );
  const near = inDirectory(plain, 1);
  const taken = new Set(near.flatMap(({ members }) => members));
  // Each entity may have a directory of its own.
  const apart = inDirectory(
    plain.filter((file) => !taken.has(file) && file.path.includes("/")),
    2,
  );
  return [...byKinds(records.filter(({ kinds }) => kinds.length > 0)), ...near, ...apart];
}

/** Takes the files that have most of the usual fields, then looks again among the rest. */
function byFields<Member extends RecordFile>(files: readonly Member[]): Family<Member>[] {
  const families: Family<Member>[] = [];
  for (let left = files, round = 0; left.length > 1 && round < MOST_FAMILIES; round++) {
    const [like, count = 0] = tally(left.map(({ fields }) => fields))[0] ?? [];
    if (like === undefined || count < 2) break;
    const holders = left.filter(({ fields }) => fields.has(like));
    const usual = new Set(
      tally(holders.map(({ fields }) => fields))
        .filter(([, held]) => held > 1 && held * 2 >= holders.length)
        .map(([field]) => field),
    );
    const isMember = ({ fields }: Member) => {
      const shared = countShared(fields, usual);
      return (
        shared >= Math.min(2, fields.size / 2) &&
        shared * 2 >= Math.min(usual.size, fields.size) &&
        shared > 0
      );
    };
    const members = left.filter(isMember);
    // Many things have a width, and few that are not enemies have hit points.
    const telling = [...usual].find(
      (field) => isTuned(field) && members.every(({ fields }) => fields.has(field)),
    );
    if (members.length > 1) families.push({ members, like: telling ?? like });
    left = left.filter((file) => !isMember(file) && (members.length > 1 || !file.fields.has(like)));
  }
  return families;
}

/** Joins the files of each script, and then the scripts that are related. */
function byKinds<Member extends RecordFile>(files: readonly Member[]): Family<Member>[] {
  const scripts = Array.from(groupBy(files, ({ kinds }) => kinds[0]).values(), (members) => ({
    members,
    kinds: new Set(members[0]!.kinds),
    fields: new Set(members.flatMap(({ fields }) => [...fields])),
    directory: commonSteps(members.map(({ path }) => stepsOf(path).slice(0, -1))),
  }));
  type Script = (typeof scripts)[number];

  function areRelated(one: Script, other: Script): boolean {
    const depth = Math.max(one.directory.length, other.directory.length);
    const shareBaseClass = countShared(one.kinds, other.kinds) > 0;
    if (!shareBaseClass && commonSteps([one.directory, other.directory]).length < depth - 1)
      return false;
    const shared = countShared(one.fields, other.fields);
    const share = shared / Math.min(one.fields.size, other.fields.size);
    return shareBaseClass
      ? share >= SHARED_BY_SUBCLASSES
      : shared >= FEWEST_SHARED && share >= SHARED_BY_NEIGHBOURS;
  }

  const left = new Set(scripts);
  return scripts.flatMap((first) => {
    const related = left.delete(first) ? [first] : [];
    for (const script of related)
      for (const other of left)
        if (areRelated(script, other) && left.delete(other)) related.push(other);
    const members = related.flatMap((script) => script.members);
    if (members.length === 0) return [];
    members.sort(comparePaths);
    return { members, like: tally(members.map(({ kinds }) => kinds))[0]![0] };
  });
}

/** A glob that matches all of these paths, and as little else as one `*` a step allows. */
export function globOf(paths: readonly string[]): string {
  const directories = paths.map((path) => stepsOf(path).slice(0, -1));
  // A name with a wildcard in it cannot be spelt out in a glob.
  const common = commonSteps(directories);
  const special = common.findIndex((step) => /[*?{}[\]()!\\]/.test(step));
  const fixed = special < 0 ? common : common.slice(0, special);
  const depths = new Set(directories.map(({ length }) => length - fixed.length));
  const between = depths.size > 1 ? ["**"] : Array.from({ length: [...depths][0]! }, () => "*");
  const names = new Set(paths.map((path) => stepsOf(path).at(-1)!));
  const [name = ""] = names;
  const isShared = paths.length > 1 && names.size === 1 && /^[\w. -]+$/.test(name);
  return [...fixed, ...between, isShared ? name : name.replace(/.*\./s, "*.")].join("/");
}

/** The last directory that a glob spells out. */
export function directoryNamedBy(glob: string): string | undefined {
  return stepsOf(glob)
    .slice(0, -1)
    .findLast((step) => !step.includes("*"));
}

const stepsOf = (path: string) => path.split("/");

function commonSteps(lists: readonly (readonly string[])[]): readonly string[] {
  const [first = []] = lists;
  const end = first.findIndex((step, index) => lists.some((list) => list[index] !== step));
  return end < 0 ? first : first.slice(0, end);
}

function countShared(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let count = 0;
  for (const name of one) if (other.has(name)) count++;
  return count;
}

/** How many of the lists have each name: the commonest first, and else in the order met. */
function tally(lists: readonly Iterable<string>[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const names of lists)
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}
