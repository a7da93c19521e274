import { comparePaths } from "../../formats/index.ts";
import { Failure, groupBy, orFailure, type Problem } from "../../table/index.ts";
import { countOf } from "../../text/index.ts";
import { CONFIG_FILE, hiddenTest } from "../config/index.ts";
import type { ProjectFile } from "../folder/index.ts";
import { type Project, query } from "../state/index.ts";
import { bindingsOf, configOf, filesOf, openFile, originOfFile } from "../tables/index.ts";
import { directoryOfPath, isSupportPath, rankingOf } from "./ranking.ts";

const LISTED_FILES = 20;
const NAMED_PER_CAUSE = 5;
/** Text that its name shows to be no table. */
const DOCUMENT_FILE =
  /(^|[/_-])(read_?me|licen[cs]es?|copying|notices?|changelog|credits|ofl|cmakelists|requirements|robots|steam_appid)([._-][^/]*)?\.txt$/i;
/** Maps and saved games are numbered. */
const ONE_OF_A_SERIES = /\d\.json$/i;
const TOO_LARGE = `it is too large to be searched for tables. If it is one, list it under "tables" in workbench.json.`;

/** A file that could have been a table's, and is not. */
export interface OtherFile {
  readonly path: string;
  /** Why it cannot be read, if it cannot. */
  readonly problem?: Problem | undefined;
}

/** The files that no table has taken, but for those whose name or text shows them to be no data. */
export const otherFilesOf = query((project): OtherFile[] => {
  const taken = new Set(bindingsOf(project).flatMap(({ origin }) => origin.files));
  const [{ formats }, isHidden] = [project.runtime, hiddenTest(configOf(project))];
  return [...filesOf(project).files.values()]
    .filter((file) => !taken.has(file) && file.passedOver !== "unlikely" && !isHidden(file.path))
    .filter(({ path }) => formats.isTablePath(path) || formats.whyUnsupported(path))
    .filter(
      ({ path }) => path !== CONFIG_FILE && !formats.isToolFile(path) && !DOCUMENT_FILE.test(path),
    )
    .map((file) => describeFile(project, file))
    .sort(comparePaths);
});

function describeFile(project: Project, file: ProjectFile): OtherFile {
  const { path } = file;
  const message = file.passedOver ? TOO_LARGE : file.unreadable;
  if (message) return { path, problem: { place: { file: path }, message } };
  if (!file.bytes) return { path };
  const document = orFailure(() => openFile(project, originOfFile(project, file)));
  return { path, problem: document instanceof Failure ? document.problems[0] : undefined };
}

/**
 * Warnings about the files in which no table was found, so that nobody takes them for checked.
 * Those `near` the game's tables deserve a look, as does any of its files that cannot be read.
 */
export function filesLeftOut(project: Project): { near: Problem[]; far: Problem[] } {
  const homes = new Set(
    rankingOf(project).likely.map(({ origin }) => directoryOfPath(origin.path)),
  );
  const isNear = ({ path, problem }: OtherFile) =>
    homes.size === 0 ||
    (problem
      ? !isSupportPath(path)
      : homes.has(directoryOfPath(path)) && !ONE_OF_A_SERIES.test(path));
  const files = groupBy(otherFilesOf(project), isNear);
  return {
    near: warningsAbout(project, files.get(true) ?? []),
    far: warningsAbout(project, files.get(false) ?? []),
  };
}

function warningsAbout(project: Project, others: readonly OtherFile[]): Problem[] {
  const causes = groupBy(
    others.filter(({ problem }) => problem),
    ({ problem }) => problem!.message,
  );
  const unread = Array.from(causes.values(), ([first, ...rest]) => {
    const named = rest.slice(0, NAMED_PER_CAUSE).map(({ path }) => path);
    const list = named.join(", ") + (rest.length > named.length ? ", …" : ".");
    const more =
      rest.length > 0
        ? `, as ${rest.length > 1 ? "are" : "is"} ${countOf(rest.length, "more such file")}: ${list}`
        : ".";
    const { place, message } = first!.problem!;
    return { place, message: `${message} It is left out${more}`, count: rest.length + 1 };
  });
  const tableless = others
    .filter(({ path, problem }) => !problem && !project.runtime.formats.isSearched(path))
    .map(({ path }) => path);
  return [...firstFew(unread), ...tablelessWarnings(tableless)].map((each) => ({
    ...each,
    severity: "warning",
  }));
}

function firstFew(groups: readonly (Problem & { readonly count: number })[]): Problem[] {
  const more = groups.slice(LISTED_FILES).reduce((sum, { count }) => sum + count, 0);
  return groups.slice(0, LISTED_FILES).map(({ place, message }, index) => ({
    place,
    message:
      message +
      (more > 0 && index === LISTED_FILES - 1
        ? ` Another ${countOf(more, "file")} cannot be read.`
        : ""),
  }));
}

function tablelessWarnings(paths: readonly string[]): Problem[] {
  const listed = paths.slice(0, LISTED_FILES);
  return listed.map((file) => {
    const more = file === listed.at(-1) ? paths.length - listed.length : 0;
    const setting = /\.txt$/i.test(file) ? "separator" : "layout";
    return {
      place: { file },
      message: `it does not look like a table, and is left out${more > 0 ? `, as are ${countOf(more, "more file")}` : ""}. If it is one, list it under "tables" in workbench.json with its "${setting}".`,
    };
  });
}
