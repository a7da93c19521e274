import { type Rename, renameInFormulas, resolveFormula } from "../../core/formula/index.ts";
import {
  attempt,
  type ChartDeclaration,
  configEdits,
  inSequence,
  mentionsOf,
  type Project,
  renameColumn,
  renameTable,
  replaceSetting,
  shapeCatalog,
  usesOf,
} from "../../core/project/index.ts";
import {
  type Catalog,
  type Edit,
  Failure,
  findNamed,
  foldName,
  orUndefined,
  type Problem,
} from "../../core/table/index.ts";
import { type DraftEntry, isEmptyEntry } from "../formula/draft-entry.ts";
import { expectResolved } from "../formula/expect-resolved.ts";
import { declarationOf, refuse, type SheetDraft } from "./sheet-draft.ts";

/** What the builder is making: a new sheet, perhaps with a chart, or a saved one changed. */
export interface SheetWork {
  readonly draft: SheetDraft;
  /** The draft as it began, for a sheet that is in the project already. */
  readonly saved?: SheetDraft | undefined;
  readonly chart?: Omit<ChartDeclaration, "of"> | undefined;
}

/** A saved sheet keeps its name until it is applied, so that those built on it go on working. */
export function workingName({ draft, saved }: SheetWork): string {
  return saved?.name ?? draft.name.trim();
}

export function sheetNameFault(project: Project, { draft, saved }: SheetWork): string | undefined {
  if (draft.name.trim() === "") return "a sheet needs a name.";
  const rival = findNamed(project.directory, draft.name.trim());
  const isTaken = rival && rival.name !== saved?.name;
  return isTaken ? `there is already a ${rival.kind} named ${rival.name}.` : undefined;
}

/** Changes only the settings that differ, so that comments in `workbench.json` stay. */
export function sheetEdits(project: Project, work: SheetWork): Edit[] {
  const { draft, saved, chart } = work;
  const name = workingName(work);
  const path = ["sheets", name];
  const fault = sheetNameFault(project, work);
  if (fault) refuse(fault);
  const sheet = declarationOf(draft);
  if (saved) return replaceSetting(project, path, sheet);
  if (!chart) return configEdits(project, [[path, sheet]]);
  const { title, ...drawn } = chart;
  return configEdits(project, [
    [path, sheet],
    [["charts", project.config.charts.length], { title, of: name, ...drawn }],
  ]);
}

/** The sheet, with its renames carried into all that is built on it. It must be free of mistakes. */
export function finalEdits(project: Project, work: SheetWork): Edit[] {
  const { draft } = work;
  const table = workingName(work);
  // Renames would trip over a draft's faults, and word them less well.
  sheetEdits(project, work);
  const chart = missingForChart(project, work) === undefined ? work.chart : undefined;
  return inSequence(project, [
    (now) => renameEdits(now, work),
    (now) => sheetEdits(now, { ...work, chart }),
    (now) => {
      checkFormulas(now, table, draft);
      return renameTable(now, table, draft.name.trim());
    },
  ]);
}

const entriesOf = ({ axes, columns }: SheetDraft) => [...axes, ...columns];

/** A name that no column has, for one that must give up its own before it can take another. */
const interimName = ({ id }: DraftEntry) => `renaming ${Math.abs(id)}`;

/** A name may pass to another column. What read a removed one then reads the one in its place. */
function renameEdits(project: Project, { draft, saved }: SheetWork): Edit[] {
  if (!saved) return [];
  const table = saved.name;
  const changes = entriesOf(saved).map((entry) => {
    const to = entriesOf(draft)
      .find(({ id }) => id === entry.id)
      ?.name.trim();
    const nameTaker = entriesOf(draft).find(
      ({ name }) => foldName(name.trim()) === foldName(entry.name),
    );
    return { ...entry, to, isInTheWay: nameTaker !== undefined && nameTaker.id !== entry.id };
  });
  const removals = changes
    .filter(({ to, isInTheWay }) => !to && isInTheWay)
    .map(({ id, name }) => {
      const section = saved.axes.some((axis) => axis.id === id) ? "for" : "columns";
      return [["sheets", table, section, name], undefined] as const;
    });
  const rename = (from: string, to: string) => (now: Project) => renameColumn(now, table, from, to);
  const kept = changes.filter(({ to }) => to);
  return inSequence(project, [
    (now) => configEdits(now, removals),
    ...kept.flatMap((entry) => (entry.isInTheWay ? rename(entry.name, interimName(entry)) : [])),
    ...kept.map((entry) => rename(entry.isInTheWay ? interimName(entry) : entry.name, entry.to!)),
  ]);
}

/** What outside a saved sheet reads the axes and columns that its draft no longer has. */
export function strandedUses(project: Project, { draft, saved }: SheetWork): Problem[] {
  if (!saved) return [];
  const left = [...draft.axes, ...draft.columns.filter((column) => !isEmptyEntry(column))];
  const isLeft = ({ id, name }: DraftEntry) =>
    left.some((entry) => entry.id === id || foldName(entry.name.trim()) === foldName(name));
  const columns = entriesOf(saved).flatMap((entry) => (isLeft(entry) ? [] : entry.name));
  if (columns.length === 0) return [];
  return usesOf(project, { table: saved.name, columns }, []).filter(
    ({ place }) =>
      !("config" in place && place.config[0] === "sheets" && place.config[1] === saved.name),
  );
}

/** A name in a new sheet's chart that the draft no longer has. The chart is then left out. */
export function missingForChart(project: Project, work: SheetWork): string | undefined {
  if (!work.chart) return undefined;
  const unfiltered = { ...work, draft: { ...work.draft, where: "" } };
  const made = orUndefined(() => project.apply(sheetEdits(project, unfiltered)));
  if (!made) return undefined;
  const formulas = mentionsOf(made, ["charts", project.config.charts.length]).filter(
    (mention) => mention.kind === "formula",
  );
  const missing = formulas.flatMap(({ source, context }) =>
    resolveFormula(source, context, shapeCatalog(made)).errors.map(({ start, end }) =>
      source.slice(start, end),
    ),
  );
  return missing[0];
}

function checkFormulas(project: Project, table: string, { where, columns }: SheetDraft): void {
  const check = (source: string, ...path: string[]) =>
    expectResolved(
      project,
      source,
      { kind: "rows", table },
      { config: ["sheets", table, ...path] },
    );
  const isReady = (catalog: Catalog) => {
    const outcome = attempt(() => catalog.shape(table));
    if (outcome.status === "failed") throw new Failure(outcome.problems);
    return outcome.status === "ready";
  };
  // A sheet over a study that is still running can only be checked later, under Problems.
  if (!isReady(project.catalogFor(table))) return;
  if (where.trim() !== "") check(where, "where");
  for (const column of columns)
    if (!isEmptyEntry(column)) check(column.formula, "columns", column.name);
  isReady(project.catalog);
}

/** Carries the new names of the sheet, its axes and its columns into its own formulas. */
export function withNamesSettled(project: Project, work: SheetWork): SheetWork {
  const { draft, chart } = work;
  const entries = [...(work.saved ? [] : [draft]), ...draft.axes, ...draft.columns];
  const unsettled = entries.filter(({ name, known }) => ![known, ""].includes(name.trim()));
  const isWanted = ({ id, known }: DraftEntry) =>
    id !== draft.id &&
    unsettled.some((other) => other.id !== id && foldName(other.name.trim()) === foldName(known));
  // Where two swap names, the one that holds a wanted name steps aside first.
  const inTheWay = unsettled.find(isWanted);
  const renamed = inTheWay ?? unsettled[0];
  if (!renamed || !orUndefined(() => sheetEdits(project, work))) return work;
  const asKnown = <Entry extends DraftEntry>(entry: Entry) =>
    entry.known ? { ...entry, name: entry.known } : entry;
  const old = {
    ...asKnown(draft),
    where: "",
    axes: draft.axes.map(asKnown),
    columns: draft.columns.map(asKnown),
  };
  const before = { ...work, draft: old };
  const catalog = orUndefined(() => shapeCatalog(project.apply(sheetEdits(project, before))));
  if (!catalog) return work;

  const [table, to] = [workingName(before), inTheWay ? interimName(inTheWay) : renamed.name.trim()];
  const rename: Rename =
    renamed === draft
      ? { kind: "table", table, to }
      : { kind: "column", table, column: renamed.known, to };
  const rewrite = (source: string) =>
    renameInFormulas([{ source, context: { kind: "rows", table } }], rename, catalog)[0]!;
  const settle = <Entry extends DraftEntry>(entry: Entry) =>
    entry.id === renamed.id ? { ...entry, known: to } : entry;
  return withNamesSettled(project, {
    ...work,
    draft: {
      ...settle(draft),
      where: rewrite(draft.where),
      axes: draft.axes.map(settle),
      columns: draft.columns.map((column) =>
        settle({ ...column, formula: rewrite(column.formula) }),
      ),
    },
    chart: chart && {
      ...chart,
      x: rewrite(chart.x),
      y: chart.y && rewrite(chart.y),
      series: chart.series && rewrite(chart.series),
      panels: chart.panels && rewrite(chart.panels),
      per: chart.per && rewrite(chart.per),
      where: chart.where && rewrite(chart.where),
    },
  });
}
