import {
  isGlob,
  jsonTextAt,
  readingOfPart,
  sharedReading,
  stemOf,
} from "../../../formats/index.ts";
import {
  fail,
  foldName,
  getOrMake,
  groupBy,
  namedIn,
  NameSet,
  once,
  type Problem,
  type SourceTable,
} from "../../../table/index.ts";
import {
  CONFIG_FILE,
  type Declared,
  hiddenTest,
  type TableDeclaration,
  validOrThrow,
} from "../../config/index.ts";
import {
  isLoaded,
  loadedFile,
  type ProjectFile,
  reachesInto,
  tableMatcher,
  writtenPath,
} from "../../folder/index.ts";
import {
  inputQuery,
  type Pausable,
  pausableQuery,
  peek,
  type Project,
  query,
} from "../../state/index.ts";
import { byPath, findArrayTable } from "./array-tables.ts";
import { expectParsers, openDocument, openFile, type Origin, readingOf } from "./documents.ts";
import { describeRecord, filesLike, filesOf, originOfFile, withCompanions } from "./found-files.ts";
import { guessesOf } from "./guesses.ts";
import { skimmer } from "./skimming.ts";

/** Ties a table's name to where its text is. */
export interface Binding {
  readonly name: string;
  readonly origin: Origin;
  /** Undefined for the file's first table. */
  readonly part: string | undefined;
  readonly declared: Declared<TableDeclaration> | undefined;
  /** Set for an undeclared table in a format that often holds other things. It may be a false find. */
  readonly isGuess?: boolean;
  /** A hidden table is not listed, but keeps its name, so that hiding it renames no other. */
  readonly isHidden?: boolean;
}

export const configOf = inputQuery((project) => project.config);

/** The declared tables in their order, then every other table in the folder. */
export const bindingsOf = pausableQuery(function* (project): Pausable<Binding[]> {
  const config = configOf(project);
  const listed = [...filesOf(project).files.values()];
  const { formats } = project.runtime;
  const isSearched = ({ path }: ProjectFile) => formats.isSearched(path);
  const files = listed.filter(
    (file) => file.path !== CONFIG_FILE && formats.isTablePath(file.path) && !isSearched(file),
  );
  const finder = once(() => finderOf([...files, ...listed.filter(isSearched)], listed));
  // An entry that names its format may have a file with another extension.
  const isFile = ({ path }: ProjectFile) => path !== CONFIG_FILE && !path.endsWith("/");
  const anyFinder = once(() => finderOf(listed.filter(isFile), listed));
  const bindings = withOneReading(
    config.tables.map((declared) =>
      bindDeclared(project, declared, declared.value?.format ? anyFinder() : finder()),
    ),
  ).map((binding) => ({ ...binding, origin: withCompanions(project, binding.origin) }));
  const declaredIn = byPath([...bindings]);

  const names = new NameSet(
    [...bindings, ...config.sheets, ...config.studies].map(({ name }) => name),
  );
  const isHiddenFile = hiddenTest(config);
  const claims = new Map(
    bindings.flatMap((binding) => binding.origin.files.map((file) => [file, binding] as const)),
  );

  function add(
    wanted: string,
    qualifier: string | undefined,
    found: Omit<Binding, "name" | "declared">,
  ) {
    const name = names.claim(qualifier && names.has(wanted) ? `${qualifier}_${wanted}` : wanted);
    const isHidden = found.origin.files.every(({ path }) => isHiddenFile(path));
    bindings.push({ name, declared: undefined, ...found, ...(isHidden && { isHidden }) });
  }

  function addFile(own: Origin, parts: () => (string | undefined)[], isGuess?: true) {
    const claim = claims.get(own.files[0]!);
    if (claim?.origin.kind === "glob") return;
    const origin = claim?.origin ?? own;
    const siblings = declaredIn.get(own.path) ?? [];
    for (const [index, part] of (claim ? partsOf(project, origin) : parts()).entries()) {
      const isBound = (other: Binding) =>
        other.part === undefined ? index === 0 : foldName(other.part) === foldName(part ?? "");
      if (siblings.some(isBound)) continue;
      const [directory, stem] = [own.path.split("/").at(-2), stemOf(own.path)];
      add(part ?? stem, part ? stem : directory, { origin, part, ...(isGuess && { isGuess }) });
    }
  }

  for (const file of files) {
    const origin = originOfFile(project, file);
    yield addFile(origin, () => partsOf(project, origin));
  }

  const kept = listed.filter((file) => file.keptIn && !claims.has(file));
  for (const files of groupBy(kept, ({ keptIn }) => keptIn!.name).values()) {
    const { name, glob, like } = files[0]!.keptIn!;
    const origin = withCompanions(project, { path: glob, kind: "glob", files, reading: { like } });
    add(name, undefined, { origin, part: undefined, isGuess: true });
    for (const file of files) claims.set(file, bindings.at(-1)!);
  }

  // These come last, so that they take no name from a table that is surely one.
  const isAlone = bindings.every(({ origin }) => origin.files.every(isSearched));
  const guesses = guessesOf(project, (file) => claims.has(file), isAlone);
  for (const { origin, names: suitable } of guesses.families) {
    const name = suitable.find((each) => !names.has(each)) ?? suitable[0]!;
    add(name, undefined, { origin, part: undefined, isGuess: true });
  }
  for (const { origin, parts } of guesses.singles) yield addFile(origin, parts, true);
  return bindings;
});

/** The entry of `workbench.json` that would declare a table as it was found. */
export function entryFor({ origin, part }: Binding): TableDeclaration {
  return { file: origin.path, part, ...readingOfPart(origin.reading, part) };
}

/** What is wrong with the folder itself, such as a directory that could not be read. */
export function folderProblems({ files, runtime, config }: Project): Problem[] {
  return [...files.values()].flatMap(({ path, unreadable }) =>
    unreadable && !runtime.formats.isListed(path) && !hiddenTest(config)(path)
      ? [{ place: { file: path }, message: unreadable }]
      : [],
  );
}

const bindingFinder = query((project) => namedIn(bindingsOf(project)));

/** The listed tables, and the names that they and the sheets and studies have taken. */
export const listedTables = query((project) => {
  const { sheets, studies } = configOf(project);
  const [findTable, findOther] = [bindingFinder(project), namedIn([...sheets, ...studies])];
  const isTaken = (name: string) => (findTable(name) ?? findOther(name)) !== undefined;
  return { bindings: bindingsOf(project), isTaken };
});

export function bindingOf(project: Project, name: string): Binding | undefined {
  const listed = bindingFinder(project)(name);
  if (listed || listedTables(project).isTaken(name)) return listed;
  return findArrayTable(project, listedTables(project), name);
}

export function sourceOf(project: Project, { origin, part, declared }: Binding): SourceTable {
  if (declared) validOrThrow(declared);
  const document = openDocument(project, origin);
  const source = part === undefined ? document.tables[0] : document.table(part);
  if (source) return source;
  const parts = document.tables.map((table) => table.part).filter(Boolean);
  const known = parts.length > 0 ? ` It has ${parts.join(", ")}.` : "";
  return fail({ file: origin.path }, `it holds no table${part ? ` named ${part}` : ""}.${known}`);
}

/** Tables of one file are saved as one text, so all take the reading options of the first that gives any. */
function withOneReading(bindings: readonly Binding[]): Binding[] {
  const sharingByPath = byPath(bindings);
  return bindings.map((binding) => {
    const { origin } = binding;
    if (origin.kind !== "file") return binding;
    const sharing = sharingByPath.get(origin.path)!;
    const reading = sharedReading(sharing.map((other) => [other.part, other.origin.reading]));
    return { ...binding, origin: { ...origin, reading } };
  });
}

function finderOf(files: readonly ProjectFile[], listed: readonly ProjectFile[]) {
  const unreadDirectories = listed.filter(({ path }) => path.endsWith("/"));
  const named = (nameOf: (path: string) => string) =>
    namedIn(files.map((file) => ({ name: nameOf(file.path), file })));
  return { files, unreadDirectories, atPath: named((path) => path), withStem: named(stemOf) };
}

/** A file that has not been read is supposed to hold one table. */
function partsOf(project: Project, origin: Origin): (string | undefined)[] {
  const { path, reading } = origin;
  const format = project.runtime.formats.formatOf(path, reading.format);
  if (format?.isOneTable?.(path)) return [undefined];
  // Listing a folder loads its parsers, so only a worker, which is handed the files, waits here.
  if (reading.format === undefined) expectParsers(project.runtime, origin);
  if (!origin.files.every(isLoaded)) return [undefined];
  return skimmedParts(project, origin) ?? partsRead(project, origin);
}

function partsRead(project: Project, origin: Origin): (string | undefined)[] {
  const tables = peek(() => openDocument(project, origin).tables);
  return tables?.map(({ part }) => part || undefined) ?? [undefined];
}

const skimmedParts = skimmer(partsRead);

/** Finds a folder's tables, and opens one file to a step. */
export function* bindingSteps(project: Project): Pausable {
  const { formats } = project.runtime;
  for (const file of project.files.values())
    if (file.bytes && formats.isSearched(file.path))
      yield peek(() => describeRecord(openFile(project, originOfFile(project, file))));
  yield guessesOf(project, () => false, false);
  yield* bindingsOf.inSteps(project);
}

function bindDeclared(
  project: Project,
  declared: Declared<TableDeclaration>,
  { files, unreadDirectories, atPath, withStem }: ReturnType<typeof finderOf>,
): Binding {
  const { name, value } = declared;
  const bind = (path: string, kind: Origin["kind"], matches: readonly ProjectFile[]) => {
    const origin = { path, kind, files: matches, reading: readingOf(value) };
    return { name, origin, part: value?.part || undefined, declared };
  };
  if (value?.rows ?? value?.of) {
    const rows = jsonTextAt(project.configText ?? "", ["tables", name, "rows"]) ?? "[]";
    return bind(CONFIG_FILE, "inline", [inlineFile(project, name, rows)]);
  }

  const path = writtenPath(project.config, declared) ?? withStem(name)?.file.path ?? name;
  const file = atPath(path)?.file;
  if (file) return bind(file.path, "file", [file]);
  // A table that may have rows where nobody could look is not the table that the game loads.
  const unread = unreadDirectories.filter((directory) => reachesInto(path, directory.path));
  if (!isGlob(path)) return bind(path, "file", unread);
  const isMatch = tableMatcher(path, project.runtime.formats);
  const matches = files.filter((other) => isMatch(other.path));
  return bind(path, "glob", [
    ...(value?.like ? filesLike(project, value.like, matches) : matches),
    ...unread,
  ]);
}

const inlineFiles = () => new Map<string, ProjectFile>();

/** The rows of a table kept in `workbench.json`, as a file that outlives edits to the rest. */
export function inlineFile(project: Project, name: string, text: string): ProjectFile {
  const encode = () => loadedFile(`${CONFIG_FILE} rows.json`, new TextEncoder().encode(text));
  return getOrMake(project.runtime.shared(inlineFiles), `${name}\0${text}`, encode);
}
