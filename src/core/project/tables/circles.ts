import {
  type CircleColumn,
  circleFinder,
  columnsRead,
  evaluateCircle,
  evaluateColumn,
  FormulaError,
  resolveFormula,
  termOf,
} from "../../formula/index.ts";
import {
  type Catalog,
  type ColumnAddress,
  columnShape,
  type ColumnShape,
  findNamed,
  memoize,
  orUndefined,
  sameJson,
  type Vector,
  vectorOf,
} from "../../table/index.ts";
import { inputQuery, type Project, query } from "../state/index.ts";
import { listingOf } from "./finding/index.ts";
import { keysOf, rowLabel } from "./keys.ts";

/** A driven column is its file's cells to every formula but that of a driven column in its circle. */
type FormulaKind = "computed" | "driven";

function formulaTextOf({ formula, driven }: ColumnShape, kind: FormulaKind): string | undefined {
  return kind === "driven" ? (formula ?? driven) : formula;
}

/** Runs no filter, since a filter may read the very column in hand. */
function unfilteredShape(project: Project, name: string) {
  const listing = listingOf(project, name);
  return (listing?.kind === "sheet" ? project.catalogFor(listing.name) : project.catalog).shape(
    name,
  );
}

function sourceAt(project: Project, { table, column }: ColumnAddress, kind: FormulaKind) {
  const columns = orUndefined(() => unfilteredShape(project, table))?.columns ?? [];
  const shape = findNamed(columns, column);
  return shape && formulaTextOf(shape, kind);
}

/**
 * A column's formula, resolved without computing any column. It has no term if it is broken, and is
 * not whole if `EVALUATE` takes texts from a computed column.
 */
const formulaOf = query((project, table: string, column: string, kind: FormulaKind) => {
  let isWhole = true;
  const catalog: Catalog = {
    ...project.catalog,
    shape: (name) => unfilteredShape(project, name),
    values(holder, name) {
      const isStored = columnShape(catalog, holder, name).origin === "file";
      isWhole &&= isStored;
      return isStored ? project.catalog.values(holder, name) : vectorOf([]);
    },
  };
  const source = sourceAt(project, { table, column }, kind) ?? "";
  const term = orUndefined(() => resolveFormula(source, { kind: "rows", table }, catalog).term);
  const reads = columnsRead(term).filter((read) => sourceAt(project, read, kind) !== undefined);
  return { term, isWhole, reads };
});

const findersOf = memoize((project: Project) => {
  const finderOf = (kind: FormulaKind) =>
    circleFinder(({ table, column }) => formulaOf(project, table, column, kind).reads);
  return { computed: finderOf("computed"), driven: finderOf("driven") };
});

/** The columns that a column is in a circle with, by way of other rows. Undefined for most. */
export const circleOf = inputQuery(
  (project, table: string, column: string, kind: FormulaKind) =>
    findersOf(project)[kind]({ table, column }),
  { equal: sameJson },
);

function evaluate(members: readonly CircleColumn[], catalog: Catalog) {
  return evaluateCircle(members, catalog, { keysOf, rowLabel });
}

function positionIn(circle: readonly ColumnAddress[], table: string, column: string): number {
  return circle.findIndex((member) => member.table === table && member.column === column);
}

/** A sheet's filter sees that sheet alone as its whole cross product. */
function membersOf(project: Project, table: string, column: string, unfiltered: string) {
  const circle = circleOf(project, table, column, "computed");
  return unfiltered ? circle?.filter((member) => member.table === unfiltered) : circle;
}

function catalogAt(project: Project, unfiltered: string): Catalog {
  return unfiltered ? project.catalogFor(unfiltered) : project.catalog;
}

/** Asked of a circle's first column, so that they all share it. */
const circleValues = query((project, table: string, column: string, unfiltered: string) => {
  const catalog = catalogAt(project, unfiltered);
  const members = membersOf(project, table, column, unfiltered)!.map((member) => ({
    ...member,
    source: columnShape(catalog, member.table, member.column).formula ?? "",
  }));
  return evaluate(members, catalog).columns;
});

/** The values of a column that has this formula. Throws the formula's first mistake. */
export function computedValues(
  project: Project,
  { table, column }: ColumnAddress,
  source: string,
  isUnfiltered: boolean,
): Vector {
  const unfiltered = isUnfiltered ? table : "";
  const members = membersOf(project, table, column, unfiltered);
  if (!members) {
    const { term, isWhole } = formulaOf(project, table, column, "computed");
    return evaluateColumn((isWhole && term) || source, table, catalogAt(project, unfiltered));
  }
  const columns = circleValues(project, members[0]!.table, members[0]!.column, unfiltered);
  return columns[positionIn(members, table, column)]!;
}

/**
 * The values of a driven column in which each row reads what the others will hold. `decimalsOf` says
 * how a driven column is rounded, first without its values and then given them. Undefined where the
 * column does not read itself, or where its rows have no order, as in `MIN(hp, AVERAGE(units.hp))`.
 */
export function drivenInOrder(
  project: Project,
  { table, column }: ColumnAddress,
  decimalsOf: (column: ColumnAddress, values?: Vector) => number,
): Vector | undefined {
  const circle = circleOf(project, table, column, "driven");
  if (!circle) return undefined;
  const membersGiven = (columns: readonly Vector[]) =>
    circle.map((member, index) => {
      const shape = columnShape(project.catalog, member.table, member.column);
      const decimals = shape.origin === "file" ? decimalsOf(member, columns[index]) : undefined;
      return { ...member, source: formulaTextOf(shape, "driven")!, decimals };
    });
  try {
    const first = membersGiven([]);
    const { columns, hasCircle } = evaluate(first, project.catalog);
    if (hasCircle) return undefined;
    const second = membersGiven(columns);
    const settled = sameJson(first, second) ? columns : evaluate(second, project.catalog).columns;
    return settled[positionIn(circle, table, column)];
  } catch (error) {
    // An index may yet serve the file's cells, where going row by row is past the limit.
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

/**
 * A formula that is typed into some cells of a file's column, and reads that column with PREVIOUS.
 * As when filling down, each row reads the new value of the one before. Undefined for any other.
 */
export function filledDown({ catalog }: Project, typed: CircleColumn): Vector | undefined {
  const { source, table, column } = typed;
  const readsItself = () =>
    columnsRead(termOf(source, { kind: "rows", table }, catalog)).some(
      (read) => read.table === table && read.column === column && !read.isOwnRow,
    );
  if (!/previous\s*\(/i.test(source) || !readsItself()) return undefined;
  const { columns, hasCircle } = evaluate([typed], catalog);
  return hasCircle ? undefined : columns[0];
}
