import { sum } from "d3-array";
import { groupBy, isNumeric, mapInSteps, memoize, type SourceTable } from "../../table/index.ts";
import { type Pausable, pausableQuery, peek, type Project } from "../state/index.ts";
import { type Binding, bindingsOf, relevanceOf, sourceOf, wordsOf } from "../tables/index.ts";

/** Directories of tests, tools and other people's code, and the files of build systems. */
const SUPPORT_PATH =
  /(^|\/)(_*tests?_*|test_?data|fixtures?|docs?|addons|vendor|third_?party|3rd_?party|externals?|site-packages|venv|packaging|cmake)\/|(^|\/)(cmake[^/]*|vcpkg|manifest)\.json$/i;
/** What a game is usually balanced around. */
const CREATURES = /enem|monst|(^|_)(mob|foe|unit|ship)s?(_|$)|creature|opponent|hero|character/;
const THINGS = /weapon|item|class|spell|skill|card|tower|turret|armou?r|building|level/;

/** A larger file, or one of the rest in a folder of more tables, is judged by its name alone. */
const [MOST_BYTES_OPENED, MOST_TABLES_OPENED] = [512 * 1024, 600];
const [COLUMNS_COUNTED, ROWS_SAMPLED] = [6, 200];
/** The sum of its columns' relevance from which a table is taken for balance data. */
const ENOUGH_RELEVANCE = 1.5;
/** In a directory of so few tables, those without numbers are the companions of those with. */
const FEW_TABLES = 8;

export function isSupportPath(path: string): boolean {
  return SUPPORT_PATH.test(path);
}

export function directoryOfPath(path: string): string {
  return path.replace(/[^/]*$/, "");
}

/** How relevant a table's best columns are, less for those that are mostly blank or never vary. */
const relevanceOfTable = memoize(({ columns, rowCount }: SourceTable): number => {
  const likeliest = columns
    .filter(({ type }) => isNumeric(type))
    .map((column) => ({ column, relevance: relevanceOf(column.name) }))
    .sort((one, other) => other.relevance - one.relevance)
    .slice(0, COLUMNS_COUNTED * 3);
  const earned = likeliest.map(({ column, relevance }) => {
    const sample = column.values(column.type).numbers.subarray(0, ROWS_SAMPLED);
    const numbers = sample.filter((number) => !Number.isNaN(number));
    const varies = rowCount === 1 || numbers.some((number) => number !== numbers[0]);
    return relevance * Math.sqrt(numbers.length / (sample.length || 1)) * (varies ? 1 : 0.5);
  });
  return sum(earned.sort((one, other) => other - one).slice(0, COLUMNS_COUNTED));
});

function bonusOf({ name, origin }: Binding): number {
  const words = wordsOf(`${origin.path.split("/").at(-2) ?? ""} ${name}`);
  return CREATURES.test(words) ? 2 : THINGS.test(words) ? 1.3 : 1;
}

/** A table that is not opened, or cannot be, gets just enough relevance to count as balance data. */
function assess(project: Project, { binding, bonus, mayOpen }: Candidate) {
  const { files, path } = binding.origin;
  const isSmall = files.every(({ size }) => size <= MOST_BYTES_OPENED);
  const source = mayOpen && isSmall ? peek(() => sourceOf(project, binding)) : undefined;
  const relevance = source ? relevanceOfTable(source) : ENOUGH_RELEVANCE;
  const rows = Math.min(source?.rowCount ?? (isSmall ? 1 : Infinity), ROWS_SAMPLED);
  // A spreadsheet with any amount in it was made by a designer, where JSON may be any tool's.
  const isData = relevance >= (/\.([ct]sv|xls.)$/i.test(path) ? 0.25 : ENOUGH_RELEVANCE);
  return { binding, isData, score: relevance * Math.log2(1 + rows) * bonus };
}

interface Candidate {
  readonly binding: Binding;
  readonly bonus: number;
  readonly mayOpen: boolean;
}

/** The undeclared tables that are not hidden, those with the most promising names first. */
function* candidatesOf(project: Project): Pausable<Candidate[]> {
  const undeclared = bindingsOf(project).filter(({ isHidden, declared }) => !isHidden && !declared);
  const rated = yield* mapInSteps(undeclared, (binding) => {
    const bonus = bonusOf(binding);
    return { binding, bonus, promise: isSupportPath(binding.origin.path) ? 0 : bonus };
  });
  return rated
    .sort((one, other) => other.promise - one.promise)
    .map(({ binding, bonus }, index) => ({ binding, bonus, mayOpen: index < MOST_TABLES_OPENED }));
}

/**
 * The tables that are not hidden: the declared ones in their order, and then the rest by how much
 * their saved files look like balance data. `unlikely` has those that hardly do, if any others do.
 */
export const rankingOf = pausableQuery(function* (project) {
  const shown = bindingsOf(project).filter(({ isHidden }) => !isHidden);
  const declared = shown.filter((binding) => binding.declared);
  const found = [];
  for (const candidate of yield* candidatesOf(project))
    yield found.push(assess(project, candidate));
  yield found.sort((one, other) => other.score - one.score);

  const data = found.filter(({ isData }) => isData).map(({ binding }) => binding);
  const inGame = data.filter(({ origin }) => !isSupportPath(origin.path));
  const sure = new Set([...declared, ...(declared.length + inGame.length > 0 ? inGame : data)]);
  const neighbours = groupBy(shown, ({ origin }) => directoryOfPath(origin.path));
  yield;
  function isLikely(binding: Binding): boolean {
    if (sure.size === 0 || sure.has(binding)) return true;
    const { path } = binding.origin;
    const beside = neighbours.get(directoryOfPath(path))!;
    return (
      beside.length <= FEW_TABLES && beside.some((each) => sure.has(each)) && !isSupportPath(path)
    );
  }
  const byLikelihood = groupBy(
    found.map(({ binding }) => binding),
    isLikely,
  );
  return {
    likely: [...declared, ...(byLikelihood.get(true) ?? [])],
    unlikely: byLikelihood.get(false) ?? [],
  };
});

/** The table that a folder opens on. */
export function firstTableOf(project: Project): string | undefined {
  const [first] = project.directory;
  const isDeclared = bindingsOf(project)[0]?.declared !== undefined;
  return isDeclared ? first?.name : (rankingOf(project).likely[0] ?? first)?.name;
}
