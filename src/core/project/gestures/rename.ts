import { memberTextAt } from "../../formats/index.ts";
import { keyOf, type Rename, renameInFormulas, writeName } from "../../formula/index.ts";
import {
  columnShape,
  type Edit,
  fail,
  fileNameOf,
  findNamed,
  foldName,
  type JsonPath,
  structureLock,
} from "../../table/index.ts";
import { type Mention, mentionsOf, shapeCatalog } from "../dependencies/index.ts";
import {
  configEdit,
  configEdits,
  declareColumn,
  declareTable,
  inSequence,
} from "../edits/index.ts";
import type { Project } from "../state/index.ts";
import { codeModelsOf, findModel, tableForRole } from "../studies/index.ts";
import { foldEdits } from "../sync/index.ts";
import { bindingOf } from "../tables/index.ts";
import { expectFreeColumn, expectFreeTable, expectUnhidden } from "./free-names.ts";
import { viewsGathering } from "./long-tables.ts";
import { renameInCells } from "./rename-in-cells.ts";

/** Gives a property of `workbench.json` another name, and keeps its place and its text. */
export function renameProperty(project: Project, path: JsonPath, to: string): Edit[] {
  const before = memberTextAt(project.configText ?? "", path);
  const removal = { ...configEdit(project, path, undefined), before };
  if (before === undefined || path.at(-1) === to) return [];
  // The new one goes in first, so that the table it describes is never without a declaration.
  const index = (removal.index ?? 0) + 1;
  return [
    { ...removal, path: path.with(-1, to), before: undefined, after: before, index },
    removal,
  ];
}

/** Rewrites every mention of a thing in `workbench.json`. Make it before the thing is renamed. */
export function renameMentions(project: Project, rename: Rename, changesFile = false): Edit[] {
  const mentions = mentionsOf(project);
  const formulas = mentions.filter((mention) => mention.kind === "formula");
  const sources = renameInFormulas(formulas, rename, shapeCatalog(project));
  for (const [index, mention] of formulas.entries())
    if (sources[index] !== mention.source) expectUnhidden(project, mention, rename);
  const changes = [
    ...formulas.flatMap((mention, index) =>
      sources[index] === mention.source ? [] : [{ ...mention, to: sources[index] }],
    ),
    ...mentions
      .filter((mention) => names(mention, rename))
      .map((mention) => ({ ...mention, to: rename.to })),
  ];
  const model = changes.find(({ path }) => path[0] === "models")?.path[1];
  if (model !== undefined)
    fail(
      { config: ["models", model] },
      `the code of ${model} knows this table by its name. Rename it in a text editor, here and in that code.`,
    );
  const values = changes.filter(({ isProperty }) => !isProperty);
  const properties = changes.filter(({ isProperty }) => isProperty);
  // Values go first, while their paths still hold.
  return inSequence(project, [
    () => renameInCells(project, rename, changesFile),
    () => values.map(({ path, to }) => configEdit(project, path, to)),
    ...properties.map((each) => (now: Project) => renameProperty(now, each.path, String(each.to))),
  ]);
}

function names(mention: Mention, rename: Rename): boolean {
  if (mention.kind === "formula" || rename.kind === "formula" || mention.table !== rename.table)
    return false;
  if (mention.kind === "column")
    return rename.kind === "column" && mention.column === rename.column;
  if (mention.kind === "key")
    return rename.kind === "key" && keyOf(mention.value) === keyOf(rename.from);
  return rename.kind === "table";
}

/** Whether a column's name is, or can only be, one that its file does not have. */
export function keepsFileName(project: Project, table: string, column: string): boolean {
  const { origin, fileName } = columnShape(shapeCatalog(project), table, column);
  if (origin !== "file") return origin === "array";
  return fileName !== undefined || whyNamedByFile(project, table, column) !== undefined;
}

/** The first of the studio's own models that is given a table. */
function codeReading(project: Project, table: string): string | undefined {
  const isOurs = (name: string) => foldName(name) === foldName(table);
  return codeModelsOf(project).find(({ code }) => code.tables?.some(isOurs))?.name;
}

/** Why a column cannot be renamed in its file, if that is known beforehand. */
export function whyNamedByFile(project: Project, table: string, column: string) {
  const { source, columns } = project.revision(table);
  const stored = findNamed(columns, column);
  if (!stored) return "An array keeps its name in the file.";
  const [view] = viewsGathering(project, table, [stored.name]);
  if (view !== undefined) return `${view} finds this column by the name that it has in the file.`;
  const isAddress = source.key?.includes(fileNameOf(stored)) && stored.id >= 0;
  if (isAddress) return "This column says where each row stands, and has no name in the file.";
  if (source.columns[stored.id]?.isMixed && /\.\d+$/.test(fileNameOf(stored)))
    return "An item of an array has no name in the file.";
  const model = stored.id < 0 ? undefined : codeReading(project, table);
  if (model) return `The code of ${model} finds this column by the name that it has in the file.`;
  return stored.id < 0 ? undefined : structureLock(source, "renameColumns");
}

/**
 * Renames a column wherever it is mentioned. With `keepsFile`, a file's column gets a name in
 * `workbench.json` alone, and its file stays as it is.
 */
export function renameColumn(
  project: Project,
  table: string,
  column: string,
  to: string,
  keepsFile = keepsFileName(project, table, column),
): Edit[] {
  const shape = columnShape(shapeCatalog(project), table, column);
  const { origin, name, fileName = name } = shape;
  if (to === name && (keepsFile || fileName === name)) return [];
  expectFreeColumn(project, table, to, name);
  if (origin === "model") fail({ table, column }, "the model names this column.");
  const model = origin === "formula" || origin === "axis" ? codeReading(project, table) : undefined;
  // One that has not been saved yet is one that no code can know of.
  if (model && findNamed(shapeCatalog(project.saved).shape(table)?.columns ?? [], name))
    fail({ table, column }, `the code of ${model} is given this column, and would not find it.`);
  const changesFile = origin === "file" && !keepsFile && to !== fileName;
  const edits = renameMentions(project, { kind: "column", table, column: name, to }, changesFile);
  if (origin === "axis")
    return [...edits, ...keepInputFromAxis(project.apply(edits), table, name, to)];
  if (origin === "formula") return edits;

  const from = keepsFile && to !== fileName ? fileName : undefined;
  const isDeclared = (from ?? shape.fileName) !== undefined;
  const naming = isDeclared ? declareColumn(project.apply(edits), table, to, { from }) : [];
  if (keepsFile || to === fileName) return [...edits, ...naming];
  const refusal = whyNamedByFile(project, table, name);
  if (refusal) fail({ table, column }, refusal);
  const { columns } = project.revision(table);
  const index = columns.findIndex((each) => each.name === name);
  const before = { id: columns[index]!.id, name: fileName, index };
  return [{ kind: "column", table, before, after: { ...before, name: to } }, ...edits, ...naming];
}

/** A study's axis feeds the input of its own name, which has to be spelt out once it has another. */
function keepInputFromAxis(project: Project, table: string, input: string, axis: string): Edit[] {
  const { path = [], value } = findNamed(project.config.studies, table) ?? {};
  const { inputs = [] } = findModel(project, value?.run ?? "") ?? {};
  if (!inputs.some(({ name }) => name === input) || value?.with?.[input] !== undefined) return [];
  return [configEdit(project, [...path, "with", input], writeName(axis))];
}

/** Renames a table, sheet or study wherever it is mentioned. A file keeps its own name. */
export function renameTable(project: Project, table: string, to: string): Edit[] {
  if (to === table) return [];
  expectFreeTable(project, to, table);
  const { sheets, studies, roles } = project.config;
  const binding = bindingOf(project, table);
  const path = findNamed([...sheets, ...studies], table)?.path ?? ["tables", table];
  const needsFile = binding && binding.origin.kind !== "inline" && !binding.declared?.value?.file;
  // A model finds a table by its role's name unless told otherwise.
  const played = [...new Set(project.runtime.models.flatMap((model) => model.roles))].filter(
    (role) => !findNamed(roles, role) && foldName(tableForRole(project, role)) === foldName(table),
  );
  const roleSettings = played.map((role) => [["roles", role], to] as const);
  return inSequence(project, [
    // The rows move with their entry.
    (now) => (binding?.origin.kind === "inline" ? foldEdits(now, table) : []),
    (now) => declareMentionedArrays(now, table),
    (now) => (needsFile ? declareTable(now, table, { file: binding.origin.path }) : []),
    (now) => renameMentions(now, { kind: "table", table, to }),
    (now) => renameProperty(now, path, to),
    (now) => configEdits(now, roleSettings),
  ]);
}

/** An undeclared array's table is named after its parent, so one that is in use has its name fixed. */
function declareMentionedArrays(project: Project, parent: string): Edit[] {
  const configText = foldName(project.configText ?? "");
  const { columns = [] } = shapeCatalog(project).shape(parent) ?? {};
  const tables = columns.flatMap(({ items }) => items?.table ?? []);
  const steps = tables
    .filter((table) => configText.includes(foldName(table)))
    .map((table) => (now: Project) => {
      const { origin, declared } = bindingOf(now, table)!;
      return declared ? [] : declareTable(now, table, { file: origin.path });
    });
  return inSequence(project, steps);
}
