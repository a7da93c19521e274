import { globMatcher, jsonTextAt } from "../../formats/index.ts";
import {
  fail,
  foldName,
  freeName,
  getOrMake,
  groupBy,
  namedIn,
  once,
  type Problem,
  type SourceTable,
} from "../../table/index.ts";
import {
  CONFIG_FILE,
  type Declared,
  type TableDeclaration,
  validOrThrow,
} from "../config/index.ts";
import { isGlob, loadedFile, type ProjectFile, reachesInto, writtenPath } from "../folder/index.ts";
import { attempt, inputQuery, type Project, query } from "../state/index.ts";
import { expectParsers, openDocument, type Origin, readingOf } from "./documents.ts";

/** Ties a table's name to where its text is. */
export interface Binding {
  readonly name: string;
  readonly origin: Origin;
  /** Undefined for the file's first table. */
  readonly part: string | undefined;
  readonly declared: Declared<TableDeclaration> | undefined;
}

/** Reading a big file can show that it holds other tables than was supposed. */
const filesOf = inputQuery(({ files, runtime }) => ({ files, loaded: runtime.filesLoaded }), {
  equal: (earlier, later) => earlier.files === later.files && earlier.loaded === later.loaded,
});
export const configOf = inputQuery((project) => project.config);

/** The declared tables in their order, then every other table in the folder. */
export const bindingsOf = query((project): Binding[] => {
  const config = configOf(project);
  const listed = [...filesOf(project).files.values()];
  const { formats } = project.runtime;
  const files = listed.filter(({ path }) => path !== CONFIG_FILE && formats.isTablePath(path));
  const finder = finderOf(files, listed);
  // An entry that names its format may have a file with another extension.
  const isFile = ({ path }: ProjectFile) => path !== CONFIG_FILE && !path.endsWith("/");
  const anyFinder = once(() => finderOf(listed.filter(isFile), listed));
  const bindings = withOneReading(
    config.tables.map((declared) =>
      bindDeclared(project, declared, declared.value?.format ? anyFinder() : finder),
    ),
  );
  const declaredIn = byPath(bindings);

  const takenNames = new Set(
    [...bindings, ...config.sheets, ...config.studies].map(({ name }) => foldName(name)),
  );
  const isTaken = (name: string) => takenNames.has(foldName(name));
  const claims = new Map(
    bindings.flatMap((binding) => binding.origin.files.map((file) => [file, binding] as const)),
  );
  for (const file of files) {
    const claim = claims.get(file);
    if (claim?.origin.kind === "glob") continue;
    const origin = claim?.origin ?? { path: file.path, kind: "file", files: [file], reading: {} };
    const siblings = declaredIn.get(file.path) ?? [];
    for (const [index, part] of partsOf(project, origin).entries()) {
      const isBound = (other: Binding) =>
        other.part === undefined ? index === 0 : foldName(other.part) === foldName(part ?? "");
      if (siblings.some(isBound)) continue;
      const [directory, stem] = [file.path.split("/").at(-2), stemOf(file.path)];
      const [short, qualifier] = part ? [part, stem] : [stem, directory];
      const name = freeName(isTaken(short) && qualifier ? `${qualifier}_${short}` : short, isTaken);
      takenNames.add(foldName(name));
      bindings.push({ name, origin, part, declared: undefined });
    }
  }
  return bindings;
});

/** What is wrong with the folder itself, such as a directory that could not be read. */
export function folderProblems({ files, runtime }: Project): Problem[] {
  return [...files.values()].flatMap(({ path, unreadable }) =>
    unreadable && !runtime.formats.isTablePath(path)
      ? [{ place: { file: path }, message: unreadable }]
      : [],
  );
}

const bindingFinder = query((project) => namedIn(bindingsOf(project)));

export function bindingOf(project: Project, name: string): Binding | undefined {
  return bindingFinder(project)(name);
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

/** Tables of one file are saved as one text, so the first to say how it is read speaks for all. */
function withOneReading(bindings: readonly Binding[]): Binding[] {
  const sharingByPath = byPath(bindings);
  return bindings.map((binding) => {
    const { origin } = binding;
    if (origin.kind !== "file") return binding;
    const sharing = sharingByPath.get(origin.path)!;
    const reading = sharing.reduceRight(
      (merged, other) => ({ ...merged, ...other.origin.reading }),
      {},
    );
    return { ...binding, origin: { ...origin, reading: readingOf(reading) } };
  });
}

function byPath(bindings: readonly Binding[]): Map<string, Binding[]> {
  return groupBy(bindings, ({ origin }) => origin.path);
}

function finderOf(files: readonly ProjectFile[], listed: readonly ProjectFile[]) {
  const unreadDirectories = listed.filter(({ path }) => path.endsWith("/"));
  const named = (nameOf: (path: string) => string) =>
    namedIn(files.map((file) => ({ name: nameOf(file.path), file })));
  return { files, unreadDirectories, atPath: named((path) => path), withStem: named(stemOf) };
}

function stemOf(path: string): string {
  return path.replace(/^.*\/|\.[^.]*$/g, "");
}

/** A file that has not been read is supposed to hold one table. */
function partsOf(project: Project, origin: Origin): (string | undefined)[] {
  const { path, reading } = origin;
  const format = project.runtime.formats.candidates(path, reading.format).at(-1);
  if (format?.isOneTable?.(path)) return [undefined];
  // Listing a folder loads its parsers, so only a worker, which is handed the files, waits here.
  if (reading.format === undefined) expectParsers(project.runtime, origin);
  const outcome = attempt(() => openDocument(project, origin).tables);
  if (outcome.status !== "ready") return [undefined];
  return outcome.value.map(({ part }) => part || undefined);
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
  if (value?.rows) return bind(CONFIG_FILE, "inline", [inlineFile(project, name)]);

  const path = writtenPath(project.config, declared) ?? withStem(name)?.file.path ?? name;
  const file = atPath(path)?.file;
  if (file) return bind(file.path, "file", [file]);
  // A table that may have rows where nobody could look is not the table that the game loads.
  const unread = unreadDirectories.filter((directory) => reachesInto(path, directory.path));
  if (!isGlob(path)) return bind(path, "file", unread);
  const isMatch = globMatcher(path);
  return bind(path, "glob", [...files.filter((other) => isMatch(other.path)), ...unread]);
}

const inlineFiles = () => new Map<string, ProjectFile>();

/** The rows of a table kept in `workbench.json`, as a file that outlives edits to the rest. */
function inlineFile(project: Project, name: string): ProjectFile {
  const text = jsonTextAt(project.configText ?? "", ["tables", name, "rows"]) ?? "[]";
  const encode = () => loadedFile(`${CONFIG_FILE} rows.json`, new TextEncoder().encode(text));
  return getOrMake(project.runtime.shared(inlineFiles), `${name}\0${text}`, encode);
}
