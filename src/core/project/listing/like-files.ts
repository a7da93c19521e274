import { sum } from "d3-array";
import { groupBy, orUndefined } from "../../table/index.ts";
import { globBeside, type ProjectFile } from "../folder/index.ts";
import { pausableQuery, type Project } from "../state/index.ts";
import {
  describeRecord,
  familiesOf,
  hasOwnStats,
  isOneRecord,
  openFile,
  originOfFile,
} from "../tables/index.ts";
import { rankingOf } from "./ranking.ts";

/** How many of a glob's files are opened to compare them. */
const SAMPLED = 16;
/** The most globs that are tried. */
const MOST_CANDIDATES = 200;
/** A list of names and values may have a third column of remarks. */
const MOST_LIST_COLUMNS = 3;

/** The globs that take several files which are now a table each, the most promising first. */
function* candidatesOf(project: Project) {
  const { likely, unlikely } = rankingOf(project);
  const filesIn = (tables: typeof likely) =>
    tables.flatMap(({ origin, declared, isGuess }) =>
      origin.kind === "file" && !declared && !isGuess ? origin.files : [],
    );
  const [best, loose] = [filesIn(likely), filesIn([...likely, ...unlikely])];
  const rankOf = new Map([...new Set(best)].map((file, rank) => [file, rank]));
  // Many files that rank high make the best offer.
  const meritOf = (files: readonly ProjectFile[]) =>
    sum(files, (file) => 1 / Math.sqrt(1 + (rankOf.get(file) ?? Infinity)));
  const across = (path: string) => path.replace(/[^/]+(?=\/[^/]*$)/, "*");
  const globs = [];
  for (const globFor of [globBeside, across]) {
    yield;
    globs.push([...groupBy(new Set(loose), ({ path }) => globFor(path))]);
  }
  yield;
  return globs
    .flat()
    .filter(([glob, files]) => files.length > 1 && glob.includes("*"))
    .map(([glob, files]) => ({ glob, files, merit: meritOf(files) }))
    .filter(({ merit }) => merit > 0)
    .sort((one, other) => other.merit - one.merit)
    .slice(0, MOST_CANDIDATES);
}

/**
 * Globs whose files are now a table each, and are so alike that they would make one table with a
 * row for each: `enemies/*.json`, or a file of one name in each of several directories.
 */
export const likeFilesOf = pausableQuery(function* (project) {
  const offers = [];
  for (const { glob, files } of yield* candidatesOf(project)) {
    if (areAlike(project, files)) offers.push({ glob, count: files.length });
    yield;
  }
  return offers;
});

function areAlike(project: Project, files: readonly ProjectFile[]): boolean {
  const sample = files.filter(({ bytes }) => bytes).slice(0, SAMPLED);
  const records = [];
  for (const [index, file] of sample.entries()) {
    const record = orUndefined(() => asRecord(project, file));
    if (!record) return false;
    records.push({ path: String(index), ...describeRecord(record) });
  }
  const largest = Math.max(0, ...familiesOf(records).map(({ members }) => members.length));
  return largest > 1 && largest * 2 > sample.length;
}

function asRecord(project: Project, file: ProjectFile) {
  const origin = originOfFile(project, file);
  const document = openFile(project, origin);
  if (isOneRecord(document)) return document;
  const [first] = document.tables;
  const isList =
    first && !document.fieldPaths(first.part) && first.columns.length <= MOST_LIST_COLUMNS;
  return (isList && first.columns[0]?.type === "text") || hasOwnStats(document)
    ? openFile(project, { ...origin, reading: { layout: "record" } })
    : undefined;
}
