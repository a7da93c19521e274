import { type Context, findDependencies } from "../../formula/index.ts";
import type { Model } from "../../model/index.ts";
import {
  type ColumnAddress,
  findNamed,
  getOrMake,
  once,
  type TableShape,
} from "../../table/index.ts";
import type { TargetDeclaration } from "../config/index.ts";
import { crossProductOf } from "../sheets/index.ts";
import type { Project } from "../state/index.ts";
import { columnsReadBy, findModel } from "../studies/index.ts";
import { inputsInFile } from "./file-inputs.ts";
import { asFormula } from "./mentions.ts";
import { shapeCatalog } from "./shape-catalog.ts";
import { reachable } from "./walk.ts";

/** A column or, without one, whatever decides which rows a table has. */
interface Source {
  readonly table: string;
  readonly column?: string;
}

export type SourceRoot =
  Source | { readonly target: TargetDeclaration } | { readonly model: Model };

/** What a number is made from, however many formulas, sheets and models lie between. */
export interface Sources {
  /** Tables and columns of files. */
  readonly tables: readonly string[];
  readonly columns: readonly ColumnAddress[];
  /** The studies that must be run to know it. */
  readonly studies: readonly string[];
  readonly sheets: readonly string[];
  has(column: ColumnAddress): boolean;
  /** Whether a study goes into one of these columns. */
  readsRuns(column: ColumnAddress): boolean;
}

const keyOf = ({ table, column }: Source) => (column === undefined ? table : `${table}\0${column}`);

/** Like `dependenciesOf`, but column by column, and with only what bears on values. */
export function sourcesOf(project: Project, roots: readonly SourceRoot[]): Sources {
  const readers = new Map<string, Source[]>();
  const follow = (source: Source) => {
    const reads = readBy(project, source);
    for (const read of reads) getOrMake(readers, keyOf(read), () => []).push(source);
    return reads;
  };
  const starts = roots.flatMap((root) => sourcesAt(project, root));
  const found = reachable(starts, follow, keyOf);
  const catalog = shapeCatalog(project);
  const tablesOf = (kind: TableShape["kind"]) =>
    [...found.values()].flatMap(({ table, column }) =>
      column === undefined && catalog.shape(table)?.kind === kind ? [table] : [],
    );
  const isInFile = (source: Source): source is ColumnAddress =>
    columnAt(project, source)?.origin === "file";
  const studies = tablesOf("study");
  const runs = studies.map((table): Source => ({ table }));
  const sampled = once(() => reachable(runs, (read) => readers.get(keyOf(read)) ?? [], keyOf));
  return {
    tables: tablesOf("table"),
    columns: [...found.values()].filter(isInFile),
    studies,
    sheets: tablesOf("sheet"),
    has: (column) => found.has(keyOf(column)),
    readsRuns: (column) => sampled().has(keyOf(column)),
  };
}

function columnAt(project: Project, { table, column }: Source) {
  if (column === undefined) return undefined;
  return findNamed(shapeCatalog(project).shape(table)?.columns ?? [], column);
}

function sourcesAt(project: Project, root: SourceRoot): readonly Source[] {
  if ("model" in root) return columnsReadBy(project, root.model);
  const shape = shapeCatalog(project).shape("target" in root ? root.target.of : root.table);
  if (!shape) return [];
  const table = shape.name;
  if ("table" in root) return [{ ...root, table }];
  const { where, by = [], value, min, max } = root.target;
  const formulas = [where, ...by, value, min, max]
    .filter((source) => typeof source === "string")
    .map((source) => asFormula(source, shape));
  // A target takes formulas of either kind, and the wrong context only finds fewer names.
  return [
    { table },
    ...mentionedBy(project, formulas, { kind: "rows", table }),
    ...mentionedBy(project, formulas, { kind: "groups", table, by: [] }),
  ];
}

/** What a source reads directly. */
function readBy(project: Project, { table, column }: Source): Source[] {
  const ofRow = (...formulas: unknown[]) => mentionedBy(project, formulas, { kind: "rows", table });
  if (column !== undefined) {
    const { formula, driven, origin, gathers = [] } = columnAt(project, { table, column }) ?? {};
    const inFile = origin === "file" ? inputsInFile(project, { table, column }) : [];
    return [{ table }, ...gathers, ...inFile, ...ofRow(formula ?? driven)];
  }
  const { kind = "table", key = [] } = shapeCatalog(project).shape(table) ?? {};
  if (kind === "table") return key.map((name) => ({ table, column: name }));
  const { for: axes = {}, where } = crossProductOf(project, table);
  const study = kind === "study" ? findNamed(project.config.studies, table)?.value : undefined;
  const model = study && findModel(project, study.run);
  return [
    ...ofRow(where, ...Object.values(study?.with ?? {}), study?.set?.to),
    ...Object.values(axes).flatMap((over) =>
      typeof over === "string" ? sourcesAt(project, { table: over }) : [],
    ),
    ...(model ? columnsReadBy(project, model) : []),
  ];
}

/** What some settings mention. Those that are not formulas are passed over. */
function mentionedBy(project: Project, settings: readonly unknown[], context: Context): Source[] {
  return settings
    .filter((source) => typeof source === "string")
    .filter((source) => source.trim() !== "")
    .flatMap((source) => findDependencies({ source, context }, shapeCatalog(project)))
    .filter((read) => read.kind === "column" || read.kind === "table");
}
