import { resolveFormula } from "../../formula/index.ts";
import {
  type ColumnShape,
  ErrorValue,
  Failure,
  findNamed,
  foldName,
  getOrMake,
  type JsonPath,
  memoize,
  orFailure,
  type Problem,
  type Revision,
  type TableShape,
  valueAt,
} from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { type Declared, tableEntries } from "../config/index.ts";
import { editedTables } from "../edits/index.ts";
import { filesLeftOut, isSupportPath, sortedTablesOf } from "../listing/index.ts";
import { attempt, isLarge, type Job, peek, type Project, query } from "../state/index.ts";
import {
  hasRulesFor,
  modelClashes,
  modelNamed,
  modelsOf,
  runProblemsOf,
} from "../studies/index.ts";
import {
  type Binding,
  cellFaults,
  declarationOf,
  declaredColumns,
  drivenValues,
  faultsSoFar,
  fileCell,
  folderProblems,
  isDoubtfulCell,
  readNamedFormula,
  revisionOf,
  skimmer,
  unsettledWarnings,
} from "../tables/index.ts";

const LISTED_PER_COLUMN = 50;
/** Undeclared tables have their warnings listed, the best table first, until there are this many. */
const MOST_WARNINGS = 20;

/** One part of the search for problems. It may fail or have to wait. */
type Search = () => readonly Problem[];

/** What a search reports, or why it failed. */
function collect(search: Search): readonly Problem[] {
  const result = orFailure(search);
  return result instanceof Failure ? result.problems : result;
}

/** For the list of a whole project's problems, which must not load every file or run every study. */
function collectorOf(onPending?: (job: Job) => void) {
  return (search: Search): readonly Problem[] => {
    const outcome = attempt(() => collect(search));
    if (outcome.status === "pending") onPending?.(outcome.job);
    return outcome.status === "ready" ? outcome.value : [];
  };
}

function onlyFailures(read: () => unknown): Search {
  return () => {
    read();
    return [];
  };
}

/** Everything that is wrong in what has been loaded, each cause once. */
export function problemsOf(project: Project): Problem[] {
  return distinctProblems([...problemSteps(project)].flat());
}

/**
 * The same search a column at a time, for a page that must stay responsive while it runs.
 * `onPending` is told what each part that had to be left out is waiting for.
 */
export function* problemSteps(
  project: Project,
  onPending?: (job: Job) => void,
): Generator<readonly Problem[]> {
  const collectIfReady = collectorOf(onPending);
  yield [
    ...project.config.problems,
    ...folderProblems(project),
    ...nameClashes(project),
    ...modelClashes(project),
  ];
  for (const declared of project.config.formulas)
    yield collectIfReady(() => formulaProblems(project, declared));
  const tables = sortedTablesOf(project);
  const searched = new Set([...tables.main, ...tables.other].map(({ name }) => name));
  for (const { name } of tables.main.filter(({ declared }) => declared))
    for (const search of tableSearches(project, name)) yield collectIfReady(search);
  for (const { listed } of undeclaredSteps(project, tables, collectIfReady)) yield listed;
  for (const { name, kind } of project.directory)
    if (kind !== "table")
      for (const search of tableSearches(project, name)) yield collectIfReady(search);
  // An array's own table is not listed, but what has been typed into it is about to be saved.
  for (const name of editedTables(project).keys())
    if (!searched.has(name)) yield collectIfReady(() => tableProblems(project, name));
  yield collectIfReady(() => filesLeftOut(project).near);
  for (const model of modelsOf(project)) {
    if (hasRulesFor(project, model))
      yield collectIfReady(onlyFailures(() => project.prepare(model)));
    if (model.code) yield collectIfReady(onlyFailures(() => modelNamed(project, model.name)));
  }
}

/**
 * The problems of each undeclared table, parted into those to list and other warnings. A table of
 * dialogue that is broken is still a problem, but a test's fixture may be broken on purpose.
 */
function* undeclaredSteps(
  project: Project,
  { main, other }: ReturnType<typeof sortedTablesOf>,
  collectIfReady: typeof collect,
) {
  const edited = editedTables(project);
  const others = new Set(other);
  let warnings = 0;
  for (const binding of [...main.filter(({ declared }) => !declared), ...other]) {
    const isOther = others.has(binding);
    const isUnsure = binding.isGuess ?? (isOther && isSupportPath(binding.origin.path));
    const problems = collectIfReady(() => undeclaredProblems(project, binding)).map(
      (each): Problem => (isUnsure ? { ...each, severity: "warning" } : each),
    );
    const isEdited = edited.has(binding.name);
    const room = isOther ? 0 : isEdited ? Infinity : Math.max(0, MOST_WARNINGS - warnings);
    const own = problems.filter(({ severity }) => severity);
    const otherWarnings = new Set(own.slice(room));
    warnings += own.length;
    yield {
      listed: problems.filter((each) => !otherWarnings.has(each)),
      otherWarnings: [...otherWarnings],
    };
  }
}

/** The warnings that `problemsOf` leaves out, about the files that look least like balance data. */
export function otherWarningsOf(project: Project): Problem[] {
  const collectIfReady = collectorOf();
  const steps = [...undeclaredSteps(project, sortedTablesOf(project), collectIfReady)];
  const leftOut = collectIfReady(() => filesLeftOut(project).far);
  return [...steps.flatMap(({ otherWarnings }) => otherWarnings), ...leftOut];
}

/** One bad cell is met by everything that reads it. It is listed once, in the first words found. */
export function distinctProblems(problems: readonly Problem[]): Problem[] {
  const seen = new Set<string>();
  return problems.filter(({ place, message }) => {
    const isCell = "table" in place && place.row !== undefined && place.column !== undefined;
    const key = JSON.stringify(isCell ? [place.table, place.row, place.column] : [place, message]);
    return !seen.has(key) && seen.add(key);
  });
}

function nameClashes({ config }: Project): Problem[] {
  const seen = new Set<string>();
  return tableEntries(config)
    .filter(({ name }) => seen.size === seen.add(foldName(name)).size)
    .map(({ name, path }) => ({
      place: { config: path },
      message: `another table, sheet or study is named ${name}. Rename one.`,
    }));
}

function formulaProblems({ catalog }: Project, declared: Declared<string>): Problem[] {
  const { name, parameters, source } = readNamedFormula(declared);
  const [error] = resolveFormula(source, { kind: "formula", name, parameters }, catalog).errors;
  return error ? [{ place: { config: declared.path }, message: error.message }] : [];
}

/** All that is wrong in one table. It waits for the files and studies that its checks read. */
export function tableProblems(project: Project, name: string): Problem[] {
  return tableSearches(project, name).flatMap(collect);
}

const problemsByName = memoize((_revision: Revision) => new Map<string, Problem[]>());

const skimmedProblems = skimmer((project, _origin, name: string) => tableProblems(project, name));

/** A table that nothing is declared of reads no other, which spares checking thousands again. */
function undeclaredProblems(project: Project, { name, origin }: Binding): Problem[] {
  const skimmed = skimmedProblems(project, origin, name);
  if (skimmed) return skimmed;
  const known = problemsByName(revisionOf(project, name));
  return getOrMake(known, name, () => tableProblems(project, name));
}

function tableSearches(project: Project, name: string): Search[] {
  const readShape = () => project.catalog.shape(name);
  const shape = peek(readShape);
  // Reading it again says why there is none, or waits for it.
  if (!shape) return [onlyFailures(readShape)];
  return [
    () => (shape.kind === "table" ? declarationProblems(project, shape) : []),
    () => (shape.kind === "study" ? runProblemsOf(project, shape.name) : []),
    ...shape.columns.flatMap((column) => columnSearches(project, shape.name, column)),
  ];
}

function declarationProblems(project: Project, { name: table, columns }: TableShape): Problem[] {
  const { key = [], label } = declarationOf(project, table);
  const declared = declaredColumns(project, table);
  const problems: Problem[] = [];
  const report = (path: JsonPath, message: string) =>
    problems.push({ place: { config: ["tables", table, ...path] }, message });
  const expectColumn = (column: string, path: JsonPath) => {
    if (!findNamed(columns, column)) report(path, `the table has no column named ${column}.`);
  };
  for (const column of [key].flat()) expectColumn(column, ["key"]);
  if (label !== undefined) expectColumn(label, ["label"]);
  for (const { name, fileName } of declared) {
    const column = findNamed(columns, fileName ?? name);
    const path = fileName === undefined ? ["columns", name] : ["columns", name, "from"];
    if (!column) expectColumn(fileName ?? name, path);
    else if (column.fileName !== undefined && foldName(column.name) !== foldName(name))
      report(path, `this column is named ${column.name}. Keep its settings under that one name.`);
    else if (foldName(column.name) !== foldName(name))
      report(path, `another column is named ${name}. Choose another name for ${column.name}.`);
  }
  for (const { name, traits } of declared) {
    if (traits.formula === undefined || findNamed(columns, name)?.origin !== "file") continue;
    const message = `the file has its own column ${name}. Rename the computed one, or make it "driven".`;
    report(["columns", name, "formula"], message);
  }
  const warnings = unsettledWarnings(project, table).map(({ column, ...warning }) => ({
    ...warning,
    place: column === undefined ? { table } : { table, column },
  }));
  return [...problems, ...warnings];
}

function columnSearches(project: Project, table: string, column: ColumnShape): Search[] {
  const { name, origin, ref, driven } = column;
  if (origin === "formula") return [() => errorProblems(project, table, name)];
  if (origin !== "file") return [];
  return [
    ...(ref === undefined ? [] : [() => linkProblems(project, table, name)]),
    ...(driven === undefined ? [] : [() => drivenProblems(project, table, name)]),
    () => cellProblems(project, table, name),
  ];
}

const linkProblems = query((project, table: string, column: string) =>
  onlyFailures(() => project.catalog.link(table, column))(),
);

const drivenProblems = query((project, table: string, column: string) =>
  onlyFailures(() => drivenValues(project, table, column))(),
);

const cellProblems = query((project, table: string, column: string): Problem[] => {
  const isLargeTable = isLarge(project.catalog.shape(table)!);
  project.runtime.offloadIf(() => isLargeTable);
  // A worker is not asked again when a file has been read, so it must leave no check for later.
  const faults = [...(isLargeTable ? cellFaults : faultsSoFar)(project, table, column)];
  const problems = faults.map(([row, message]): Problem => {
    const place = fileCell(project, { table, row, column });
    const isDoubtful = isDoubtfulCell(project, { table, row, column });
    return { place, message, ...(isDoubtful && { severity: "warning" }) };
  });
  const rest = problems.slice(LISTED_PER_COLUMN);
  if (rest.length === 0) return problems;
  const more = {
    place: { table, column },
    message: `${formatCount(rest.length)} more cells have problems.`,
    ...(rest.every(({ severity }) => severity) && { severity: "warning" as const }),
  };
  return [...problems.slice(0, LISTED_PER_COLUMN), more];
});

/**
 * A computed column's first error, which is told where it began when that is known. Each stored
 * formula that cannot be read is told too, since each needs mending by itself.
 */
const errorProblems = query((project, table: string, column: string): Problem[] => {
  const values = project.catalog.values(table, column);
  const found = new Map<string, Problem>();
  for (let row = 0; values.others && row < values.numbers.length; row++) {
    const value = valueAt(values, row);
    if (!(value instanceof ErrorValue) || (found.size > 0 && value.code !== "#NAME?")) continue;
    const problem = { place: value.cell ?? { table, row, column }, message: value.cause };
    getOrMake(found, value.cell ? Object.values(value.cell).join() : value.cause, () => problem);
    if (found.size === LISTED_PER_COLUMN) break;
  }
  return [...found.values()];
});

/** The parts of the search that go through every row of a column. */
export const COLUMN_CHECKS = [linkProblems, drivenProblems, cellProblems, errorProblems];
