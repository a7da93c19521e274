import {
  bytesOfVector,
  type Catalog,
  type ColumnShape,
  ErrorValue,
  exactlyNamed,
  fail,
  gather,
  type JsonPath,
  orUndefined,
  type Reference,
  sameJson,
  type TableShape,
  valueAt,
  type Vector,
  VectorBuilder,
} from "../table/index.ts";
import {
  axesOf,
  axisColumns,
  crossProductOf,
  declaredValues,
  filteredRows,
  formulaColumns,
  positionsAlong,
  sizeOf,
} from "./sheets/index.ts";
import { isLarge, type Project, query } from "./state/index.ts";
import { studyColumns, studyRowsOf, studyValues } from "./studies/index.ts";
import {
  arrayValues,
  atPlace,
  computedValues,
  directoryOf,
  EMPTY_CELL,
  fileShape,
  formulaNamesOf,
  isFormulaCell,
  keysOf,
  listingOf,
  namedFormulaOf,
  rowsNamedBy,
  storedType,
  storedValues,
  typeMismatch,
  unknownCells,
} from "./tables/index.ts";

/** A sheet's `where` and a study's `with` see the whole cross product; all else sees the result. */
type Stage = "unfiltered" | "result";

/** The project as formulas see it. The table named `unfiltered` is seen as its whole cross product. */
export function catalogOf(project: Project, unfiltered?: string): Catalog {
  const stageOf = (table: string): Stage => (table === unfiltered ? "unfiltered" : "result");
  /** A column may be cached, but whoever asks for it is about to go through its rows. */
  function stageToRead(table: string): Stage {
    offloadIfLarge(project, table, stageOf(table));
    return stageOf(table);
  }
  return {
    shape(name) {
      const table = listingOf(project, name)?.name;
      return table === undefined ? undefined : shapeOf(project, table, stageOf(table));
    },
    values: (table, column) => columnValues(project, table, column, stageToRead(table)),
    link: (table, column) => linkOf(project, table, column, stageToRead(table)),
    formula: (name) => namedFormulaOf(project, name),
    tableNames: () => directoryOf(project).map(({ name }) => name),
    formulaNames: () => formulaNamesOf(project),
  };
}

function offloadIfLarge(project: Project, table: string, stage: Stage): void {
  project.runtime.offloadIf(() => {
    const shape = orUndefined(() => shapeOf(project, table, stage));
    return shape !== undefined && isLarge(shape);
  });
}

const crossProductAxes = query(
  (project, name: string) =>
    axesOf(crossProductOf(project, name), (over) => catalogOf(project).shape(over)),
  { equal: sameJson, step: (table) => ({ name: table, place: { table } }) },
);

/** For each row of a sheet or study, its row of the cross product. Undefined if they are one. */
const crossProductRows = query((project, name: string) => {
  const kept = filteredRows(project, name);
  if (crossProductOf(project, name).kind === "sheet") return kept;
  const { caseOfRow } = studyRowsOf(project, name);
  return kept ? caseOfRow.map((index) => kept[index]!) : caseOfRow;
});

const shapeOf = query(
  (project, name: string, stage: Stage): TableShape => {
    if (listingOf(project, name)?.kind === "table") return fileShape(project, name);
    const crossProduct = crossProductOf(project, name);
    const axes = crossProductAxes(project, name);
    const rows = stage === "result" ? crossProductRows(project, name) : undefined;
    const isStudy = crossProduct.kind === "study";
    const modelColumns = isStudy && stage === "result" ? studyColumns(project, name) : [];
    const computed = isStudy && stage === "unfiltered" ? [] : formulaColumns(crossProduct);
    return {
      name,
      kind: crossProduct.kind,
      rowCount: rows?.length ?? sizeOf(axes),
      columns: [...axisColumns(axes), ...modelColumns, ...computed],
      key: isStudy ? [] : axes.map((axis) => axis.name),
      label: undefined,
      note: crossProduct.note,
    };
  },
  { equal: sameJson, step: (table) => ({ name: table, place: { table } }) },
);

const columnOf = query(
  (project, table: string, column: string, stage: Stage): ColumnShape =>
    exactlyNamed(shapeOf(project, table, stage).columns, column) ??
    fail({ table }, `there is no column named ${column}.`),
  { equal: sameJson },
);

const axisPositions = query(
  (project, table: string, column: string, stage: Stage) => {
    const axes = crossProductAxes(project, table);
    const rows = stage === "result" ? crossProductRows(project, table) : undefined;
    const axis = axes.findIndex(({ name }) => name === column);
    return positionsAlong(axes, axis, rows);
  },
  { bytesOf: (positions) => positions.byteLength },
);

/** Where a computed column's formula is written. */
function formulaPath(project: Project, table: string, column: string): JsonPath {
  if (listingOf(project, table)?.kind === "table")
    return ["tables", table, "columns", column, "formula"];
  return [...crossProductOf(project, table).path, "columns", column];
}

const columnValues = query(
  (project, table: string, column: string, stage: Stage): Vector =>
    (listingOf(project, table)?.kind === "sheet" ? sheetValues : makeValues)(
      project,
      table,
      column,
      stage,
    ),
  {
    step: (table, column) => ({ name: `${table}.${column}`, place: { table, column } }),
    bytesOf: bytesOfVector,
  },
);

/** Apart from a file's columns, which must follow typing at once and so never wait for a worker. */
export const sheetValues = query(
  (project, table: string, column: string, stage: Stage) => {
    offloadIfLarge(project, table, stage);
    return makeValues(project, table, column, stage);
  },
  { bytesOf: bytesOfVector },
);

function makeValues(project: Project, table: string, column: string, stage: Stage): Vector {
  const shape = columnOf(project, table, column, stage);
  const { origin, formula = "" } = shape;
  const catalog = catalogOf(project, stage === "unfiltered" ? table : undefined);
  switch (origin) {
    case "file":
      return withMismatchesAsErrors(project, table, shape);
    case "array":
      return arrayValues(project, table, column);
    case "model":
      return studyValues(project, table, column);
    case "formula":
      return atPlace({ config: formulaPath(project, table, column) }, () =>
        computedValues(project, { table, column }, formula, stage === "unfiltered"),
      );
    case "axis": {
      const axes = crossProductAxes(project, table);
      const { over, size } = axes.find(({ name }) => name === column)!;
      const values = typeof over === "string" ? keysOf(catalog, over) : declaredValues(over, size);
      return gather(values, axisPositions(project, table, column, stage));
    }
  }
}

const linkOf = query(
  (project, table: string, column: string, stage: Stage): Reference | undefined => {
    const { origin, ref } = columnOf(project, table, column, stage);
    if (ref === undefined) return undefined;
    if (origin === "axis")
      return { table: ref, rows: axisPositions(project, table, column, stage) };
    const place = { config: ["tables", table, "columns", column, "ref"] };
    const target = listingOf(project, ref)?.name ?? fail(place, `there is no table named ${ref}.`);
    const keys = keysOf(catalogOf(project), target);
    return { table: target, rows: rowsNamedBy(keys, columnValues(project, table, column, stage)) };
  },
  { bytesOf: (link) => link?.rows.byteLength ?? 0 },
);

/** A sum that skipped a mistyped or forgotten number would be quietly wrong, so formulas meet an error there. */
function withMismatchesAsErrors(project: Project, table: string, shape: ColumnShape): Vector {
  const { name: column, required } = shape;
  const values = storedValues(project, table, column);
  const type = storedType(project, table, column);
  if (type === "text") return values;
  const { numbers } = values;
  const unknown = unknownCells(project, table, column);
  let marked: VectorBuilder | undefined;
  for (let row = 0; row < numbers.length; row++) {
    const number = numbers[row]!;
    if (type === "number" ? !Number.isNaN(number) : type === "integer" && Number.isInteger(number))
      continue;
    const value = valueAt(values, row);
    const cause =
      unknown?.get(row) ?? (required && value === null ? EMPTY_CELL : typeMismatch(value, type));
    if (!cause || isFormulaCell(project, shape, value)) continue;
    marked ??= new VectorBuilder(values);
    marked.set(row, new ErrorValue("#VALUE!", cause, { table, row, column }));
  }
  return marked ?? values;
}
