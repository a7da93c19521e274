import { statSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { type Command } from "commander";
import {
  BUILT_IN_FORMATS,
  type Document,
  QUOTES,
  type Reading,
  readingOfPart,
  readingSchema,
  SEPARATORS,
} from "../../core/formats/index.ts";
import {
  bindingsOf,
  CONFIG_FILE,
  declaredColumns,
  MemoryFolder,
  openDocument,
  readFile,
  readFolder,
  readingOf,
  type Write,
} from "../../core/project/index.ts";
import { Runtime } from "../../core/runtime/index.ts";
import {
  fail,
  findNamed,
  foldName,
  type Problem,
  type SourceTable,
} from "../../core/table/index.ts";
import { pathFrom, realPathOf } from "../disk/paths.ts";
import { orFail } from "../disk/system-errors.ts";
import { filled, oneOf } from "../terminal/options.ts";
import { CommandFolder } from "./command-folder.ts";
import { companionsAround } from "./file-companions.ts";
import { nearestProject } from "./nearby-config.ts";

export interface FileOptions extends Omit<Reading, "separator"> {
  readonly table?: string;
  readonly separator?: string;
}

export type FileLocation = ReturnType<typeof locateFile>;
export type FileTable = Awaited<ReturnType<typeof openFileTable>>;

const lineNumber = (text: string) => Number(filled(text));

export function withFileOptions(command: Command): Command {
  const formats = BUILT_IN_FORMATS.all.map(({ name }) => name);
  const separators = SEPARATORS.map((mark) => mark.replace("\t", "tab"));
  return command
    .addOption(oneOf(formats, "--format <F>", "the file's format, whatever its extension"))
    .option("--encoding <E>", "the file's encoding, if it has no BOM (default: utf-8)")
    .option("--table <T>", "which of the file's tables or nested arrays")
    .addOption(oneOf(separators, "--separator <S>", "what stands between cells"))
    .addOption(oneOf([".", ","], "--decimal <mark>", "the decimal mark"))
    .option("--header-line <N>", "the line that names the columns, or 0 for none", lineNumber)
    .option("--data-line <N>", "the line where the data starts", lineNumber)
    .option("--comments", "leave out the rows that start with # (the default)")
    .option("--no-comments", "read the rows that start with # as data")
    .option("--trailing-comments", "read //, #, /* or -- after a row's cells as a comment")
    .option("--no-trailing-comments", "read it as part of the last cell")
    .addOption(oneOf(QUOTES, "--quotes <Q>", "how a quote is written inside a quoted cell"))
    .addOption(oneOf(["rows", "record"], "--layout <L>", "a row for each name, or one record"));
}

/** A file, and the folder of the nearest `workbench.json` or else its own directory. */
export function locateFile(file: string) {
  const real = orFail(file, "", () => realPathOf(file));
  if (statSync(real).isDirectory()) fail({ file }, "this is a folder. Name a file in it.");
  const root = nearestProject(dirname(real));
  const folder = new CommandFolder(root ?? dirname(real));
  const path = pathFrom(folder.root, real);
  return { file, real, folder, path, isInProject: root !== undefined };
}

/**
 * One table of a file, as a project that holds nothing else and is saved to `folder`. That project
 * knows the file by the path that was given, so that messages name it that way.
 */
export async function openFileTable(place: FileLocation, options: FileOptions) {
  const { bindings, ...settings } = await declarationsOf(place);
  const { reading: declared, kind } = bindings[0]?.origin ?? {};
  const layout = kind === "glob" && ({ layout: "record" } as const);
  const reading = readingOf({ ...declared, ...layout, ...givenReading(options) });
  const formats = await formatsFor(place, reading.format);
  // The file's own directory reaches it even where its project would skip it.
  const [directory, name] = [new CommandFolder(dirname(place.real)), basename(place.real)];
  directory.formats = place.folder.formats = formats;
  await directory.recover();
  const info = { path: name, size: statSync(place.real).size, stamp: "" };
  const format = formats.formatOf(place.path, reading.format);
  const around = await companionsAround(place.real, place.folder, format);
  const given = place.file === CONFIG_FILE ? `./${CONFIG_FILE}` : place.file;
  // A companion may have the same name, so the entry must then spell out the path.
  const pathInEntry = around.length > 0 ? posix.normalize(given.replaceAll("\\", "/")) : undefined;
  const path = pathInEntry ?? given;
  const file = { ...(await readFile(directory, info)), path };

  const runtime = new Runtime({ folder: place.folder });
  const companions = new Map(around.map((each) => [each.path, each.bytes ?? new Uint8Array()]));
  const origin = { path, kind: "file", files: [file], reading, companions } as const;
  const document = openDocument({ runtime }, origin);
  const source = chooseTable(path, document, options.table);
  // The declared table that this is, or is a row of.
  const binding = bindings.find(
    ({ part }) => (part ? document.table(part) : document.tables[0]) === source,
  );

  const table = path.replace(/^.*\/|\.[^.]*$/g, "");
  // What is said of a workbook's first sheet does not hold for its others.
  const own = readingOf({
    ...readingOfPart(reading, source.part),
    ...binding?.declared?.value,
    ...givenReading(options),
  });
  const entry = {
    ...own,
    file: pathInEntry,
    part: source.part,
    columns: binding?.declared?.value?.columns,
  };
  const bytes = new TextEncoder().encode(JSON.stringify({ tables: { [table]: entry } }));
  const project = runtime.projectOf([
    file,
    { path: CONFIG_FILE, size: 0, stamp: "", bytes },
    ...around.filter((each) => each.path !== path),
  ]);
  const writeAll = async (writes: readonly Write[]) => {
    const refusals = await directory.writeAll(writes.map((write) => ({ ...write, path: name })));
    return refusals.map((refusal) => ({ ...refusal, path }));
  };
  const folder = Object.assign(new MemoryFolder({}), { writeAll });
  const isDeclared = (column: string) =>
    findNamed(declaredColumns(project, table), column)?.traits.type !== undefined ||
    Boolean(document.declaresType?.(source.part, column));
  return { location: place, project, table, folder, document, isDeclared, binding, ...settings };
}

async function formatsFor({ file, folder, path }: FileLocation, name: string | undefined) {
  if (name === undefined && !folder.formats.isTablePath(path)) {
    const endings = folder.formats.extensions.map((extension) => `.${extension}`).join(", ");
    const remedy = "If it is one, give its --format.";
    fail({ file }, `this is no table file. Those end in ${endings}. ${remedy}`);
  }
  const formats = name === undefined ? folder.formats : folder.formats.claiming(path, name);
  await formats.load(formats.candidates(path, name));
  return formats;
}

/** It reads `workbench.json` alone, since a game may have thousands of other files. */
async function declarationsOf({ folder, path, isInProject }: FileLocation) {
  if (!isInProject) return { bindings: [], mistakes: [], listsExports: false };
  const unread = new Map((await folder.list()).map((info) => [info.path, info]));
  const project = new Runtime({ folder }).projectOf(await readFolder(folder, unread));
  const { unreadable, problems, exports } = project.config;
  const bindings = bindingsOf(project).filter(
    ({ declared, origin }) => declared && origin.files.some((file) => file.path === path),
  );
  const isOurs = ({ place }: Problem) =>
    "config" in place &&
    place.config[0] === "tables" &&
    bindings.some(({ name }) => name === place.config[1]);
  // These may have the file read otherwise than was meant.
  const mistakes = unreadable ? [unreadable] : problems.filter(isOurs);
  return { bindings, mistakes, listsExports: exports.length > 0 };
}

function givenReading(options: FileOptions): Reading {
  const parsed = readingSchema.safeParse(
    options.separator === "tab" ? { ...options, separator: "\t" } : options,
  );
  if (parsed.success) return parsed.data;
  throw new Error("--header-line takes a whole number from 0, and --data-line one from 1.");
}

function chooseTable(file: string, document: Document, wanted: string | undefined): SourceTable {
  const [first, second] = document.tables;
  const advice = "If it does, say how to read it with --separator or --layout.";
  if (!first) fail({ file }, `the file holds no table. ${advice}`);
  const isOwnName =
    wanted === undefined || foldName(wanted) === foldName(basename(file).replace(/\.\w+$/, ""));
  const source =
    (wanted === undefined ? undefined : document.table(wanted)) ??
    (isOwnName && (!second || first.part === "") ? first : undefined);
  if (source) return source;
  const ownParts = document.tables.map(({ part }) => part);
  const parts = [...ownParts, ...document.nestedParts()].filter(Boolean);
  const cause =
    wanted === undefined ? "the file holds several tables" : `it has no table "${wanted}"`;
  const remedy =
    parts.length > 0 ? `Choose one with --table: ${parts.join(", ")}.` : "Leave --table out.";
  return fail({ file }, `${cause}. ${remedy}`);
}
