import { columnEvaluator, type Groups } from "../../formula/index.ts";
import {
  keysOf,
  type Project,
  rowLabel,
  rowsNamedBy,
  type Sources,
  sourcesOf,
  studyBatchOf,
  studyColumns,
  studyRowsOf,
  type TargetDeclaration,
} from "../../project/index.ts";
import { Dice } from "../../random/index.ts";
import { type Catalog, everyRow, findNamed, gather, getOrMake } from "../../table/index.ts";
import { memoizedCatalog } from "../grouping/index.ts";
import { memoizeColumns } from "./column-chain.ts";
import { isZeroOrOne } from "./estimates.ts";

/** Which seed each row of a table comes from, counting from 0. */
export interface SeededRows {
  readonly seeds: number;
  readonly runOfRow: Int32Array;
}

/** How a number depends on the seeds of studies, directly or through other tables. */
export interface Sample {
  /** The smallest of those studies, and its size. */
  readonly study: string;
  readonly seeds: number;
  /** Set where the measured rows themselves come from seeds. */
  readonly own: SeededRows | undefined;
  /** The other tables that it reads whose rows come from seeds. */
  readonly others: ReadonlyMap<string, SeededRows>;
  /** Whether a formula column is made from a study's results. */
  readonly readsRuns: (table: string, column: string) => boolean;
}

/** The studies behind a number whose rows are a sample. An exact one owes nothing to chance. */
export function sampledStudies(project: Project, { studies }: Sources): string[] {
  return studies.filter((study) => !isExact(project, study));
}

function isExact(project: Project, study: string): boolean {
  return studyColumns(project, study).some(({ isWeight }) => isWeight);
}

/** Undefined for a number that no sampled study goes into. */
export function sampleOf(project: Project, target: TargetDeclaration): Sample | undefined {
  if (!project.directory.some(({ kind }) => kind === "study")) return undefined;
  const sources = sourcesOf(project, [{ target }]);
  const [smallest] = sampledStudies(project, sources)
    .map((study) => ({ study, seeds: studyBatchOf(project, study).seeds }))
    .sort((first, second) => first.seeds - second.seeds);
  if (!smallest) return undefined;
  const table = project.catalog.shape(target.of)!.name;
  const others = [...sources.studies, ...sources.sheets].flatMap((name) => {
    const rows = name !== table && seededRowsOf(project, name);
    return rows ? [[name, rows] as const] : [];
  });
  return {
    ...smallest,
    own: seededRowsOf(project, table),
    others: new Map(others),
    readsRuns: (name, column) => sources.readsRuns({ table: name, column }),
  };
}

/** The rows of a sampled study, or of a sheet with an axis over those. */
export function seededRowsOf(project: Project, table: string): SeededRows | undefined {
  const { kind, columns } = project.catalog.shape(table)!;
  if (kind === "study" && !isExact(project, table)) {
    const { seeds } = studyBatchOf(project, table);
    return { seeds, runOfRow: studyRowsOf(project, table).runOfRow };
  }
  for (const { name, origin } of columns) {
    const link = origin === "axis" && project.catalog.link(table, name);
    const over = link && seededRowsOf(project, link.table);
    if (over) return { ...over, runOfRow: link.rows.map((row) => over.runOfRow[row]!) };
  }
  return undefined;
}

/** Gives how many times each of a study's seeds was drawn. Studies of one size are drawn alike. */
export type Draw = (seeds: number) => Int32Array;

/** A bootstrap draw with replacement. It is fixed by its number, so two versions pair up. */
export function drawNumbered(number: number): Draw {
  const drawn = new Map<number, Int32Array>();
  return (seeds) =>
    getOrMake(drawn, seeds, () => {
      const dice = Dice.fromSeed("intervals").stream("draw", number);
      const counts = new Int32Array(seeds);
      for (let pick = 0; pick < seeds; pick++) counts[dice.below(seeds)]!++;
      return counts;
    });
}

/** Each row as many times as its seed was drawn. */
function repeated(rows: Int32Array, { seeds, runOfRow }: SeededRows, draw: Draw): Int32Array {
  const counts = draw(seeds);
  const picked = new Int32Array(rows.reduce((size, row) => size + counts[runOfRow[row]!]!, 0));
  let next = 0;
  for (const row of rows)
    for (let copies = counts[runOfRow[row]!]!; copies > 0; copies--) picked[next++] = row;
  return picked;
}

export function redrawnGroups(groups: Groups, { own }: Sample, draw: Draw): Groups {
  if (!own) return groups;
  return { ...groups, rowsOf: (group) => repeated(groups.rowsOf(group), own, draw) };
}

/** The project with the sample's other tables redrawn, and all that is computed from them. */
export function redrawnCatalog(base: Catalog, sample: Sample, draw: Draw): Catalog {
  if (sample.others.size === 0) return base;
  const picks = new Map<string, Int32Array>();
  for (const [table, seeded] of sample.others)
    picks.set(table, repeated(everyRow(seeded.runOfRow.length), seeded, draw));
  const isComputed = (table: string, column: string) =>
    !picks.has(table) && sample.readsRuns(table, column);
  return recomputing(isComputed, {
    ...base,
    shape(name) {
      const shape = base.shape(name);
      return shape && { ...shape, rowCount: picks.get(shape.name)?.length ?? shape.rowCount };
    },
    values(table, column) {
      const rows = picks.get(table);
      return rows ? gather(base.values(table, column), rows) : base.values(table, column);
    },
    link(table, column) {
      const link = base.link(table, column);
      if (!link) return undefined;
      const rows = picks.get(table)?.map((row) => link.rows[row]!) ?? link.rows;
      const targets = picks.get(link.table);
      if (!targets) return { ...link, rows };
      const positions = new Map(Array.from(targets, (row, position) => [row, position]));
      return { ...link, rows: rows.map((row) => positions.get(row) ?? -1) };
    },
  });
}

/** The project as it would be if every yes-or-no result of every run had gone the other way. */
export function oppositeCatalog(base: Catalog, { readsRuns }: Sample): Catalog {
  return recomputing(readsRuns, {
    ...base,
    values(table, column) {
      const values = base.values(table, column);
      const isResult = findNamed(base.shape(table)!.columns, column)?.origin === "model";
      const isYesOrNo = isResult && values.numbers.every(isZeroOrOne);
      return isYesOrNo ? { numbers: values.numbers.map((value) => 1 - value) } : values;
    },
  });
}

/** A catalog in which the chosen formula columns are computed again from `altered`. */
function recomputing(isChosen: Sample["readsRuns"], altered: Catalog): Catalog {
  function formulaOf(table: string, column: string) {
    const { formula } = findNamed(altered.shape(table)!.columns, column) ?? {};
    return formula !== undefined && isChosen(table, column) ? formula : undefined;
  }
  const computed = memoizeColumns(({ table, column }) =>
    formulaOf(table, column) ? evaluate({ table, column }) : altered.values(table, column),
  );
  const catalog: Catalog = memoizedCatalog({
    ...altered,
    values: (table, column) => computed({ table, column }),
    link(table, column) {
      const link = altered.link(table, column);
      if (!link || !formulaOf(table, column)) return link;
      const rows = rowsNamedBy(keysOf(catalog, link.table), catalog.values(table, column));
      return { ...link, rows };
    },
  });
  const evaluate = columnEvaluator(catalog, { keysOf, rowLabel });
  return catalog;
}
