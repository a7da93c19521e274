import { sum } from "d3-array";
import {
  type ColumnType,
  entryRuns,
  ErrorValue,
  memoize,
  parsedRun,
  type RevisedColumn,
  type Revision,
  type SourceColumn,
  type SourceTable,
  spellingOf,
  type Value,
  valueAt,
  type Vector,
} from "../../table/index.ts";

const KEY_NAME = /^(id|key|---)$/i;
const REFERENCE_NAME = /[_ ]id$|[a-z]I[dD]$/;
const LABEL_NAME =
  /^(name|label|title|identifier|display[_ ]?name|name\.(str|en)|名称|名字|名前|이름|nombre|nome?|имя)$/i;

/** The saved columns that evidently name a row, by their index. */
export const inferKey = memoize(
  (source: SourceTable): readonly number[] =>
    source.key?.map((name) => source.columns.findIndex((column) => column.name === name)) ??
    keyCandidates(source).find((columns) => namesEveryRow(source, columns)) ??
    [],
);

function keyCandidates({ columns }: SourceTable): number[][] {
  const named = columns.flatMap((column, index) => (KEY_NAME.test(column.name) ? [[index]] : []));
  const [first, second] = columns;
  const leads = first && (first.type === "text" || isCounting(first));
  const pairs = first && second && REFERENCE_NAME.test(first.name);
  return [...named, ...(leads ? [[0]] : []), ...(pairs ? [[0], [0, 1]] : [])];
}

/** Levels count up in ones. Hit points that merely happen to differ do not. */
function isCounting(column: SourceColumn): boolean {
  if (column.type !== "integer") return false;
  const { numbers } = column.values("integer");
  return numbers.every((number, row) => number === numbers[0]! + row);
}

function namesEveryRow(source: SourceTable, indexes: readonly number[]): boolean {
  const vectors = indexes
    .map((index) => source.columns[index]!)
    .map((column) => column.values(column.type));
  const { numbers, others } = vectors[0]!;
  const isRising = (number: number, row: number) => row === 0 || number > numbers[row - 1]!;
  if (vectors.length === 1 && !others && numbers.every(isRising)) return true;
  const seen = new Set<Value>();
  for (let row = 0; row < source.rowCount; row++) {
    const first = valueAt(vectors[0]!, row);
    seen.add(
      vectors.length === 1 ? first : vectors.map((vector) => valueAt(vector, row)).join("\0"),
    );
    if (first === null || first === "" || seen.size <= row) return false;
  }
  return true;
}

export function inferLabel({ source, columns }: Revision): string | undefined {
  const label = columns.find(
    ({ id, name, fileName = name }) =>
      (LABEL_NAME.test(name) || LABEL_NAME.test(fileName)) && source.columns[id]?.type === "text",
  );
  return label && !isOutdoneByFileName(source, label.id) ? label.name : undefined;
}

/** Assets are copied and keep the name inside them, so often only their files tell them apart. */
function isOutdoneByFileName(source: SourceTable, id: number): boolean {
  if (source.key?.join() !== "file") return false;
  const { others = [] } = source.columns[id]!.values("text");
  return new Set(others).size < 0.9 * source.rowCount;
}

/** Whether a column's file says nothing of its type: it declares none, and every cell is blank. */
export function isUntyped(source: SourceTable, { id }: RevisedColumn): boolean {
  const saved = source.columns[id];
  if (!saved || source.rowCount === 0) return true;
  return saved.type === "text" && !saved.isTyped && !saved.values("text").others?.some(Boolean);
}

/** An undeclared column's type: the saved one, widened to suit what has been typed into it. */
export function inferType(source: SourceTable, column: RevisedColumn): ColumnType {
  const saved = isUntyped(source, column) ? undefined : source.columns[column.id];
  if (saved && (saved.type !== "integer" || column.entries.size === 0)) return saved.type;
  const spelling = spellingOf({ source }, column);
  const runs = entryRuns(column.entries);
  const isFraction = (value: Value) => typeof value === "number" && !Number.isInteger(value);
  const hasFractions = runs.some((run) => parsedRun(run, spelling, "number").some(isFraction));
  const numeric = hasFractions ? "number" : "integer";
  if (saved) return numeric;
  const entries = runs.flatMap((run) => run.entries).filter(Boolean);
  const countFitting = (type: ColumnType) =>
    sum(runs, (run) =>
      sum(parsedRun(run, spelling, type), (value, at) =>
        Number(Boolean(run.entries[at]) && typeof value !== "string"),
      ),
    );
  const hasCodes = entries.some((entry) => /^0\d/.test(entry!));
  if (countFitting("number") * 2 > entries.length && !hasCodes) return numeric;
  if (entries.length > 0) return countFitting("boolean") === entries.length ? "boolean" : "text";
  return source.columns[column.id]?.type ?? "text";
}

/** The type of a computed column. Blanks and errors have no say. */
export function typeOfValues({ numbers, others }: Vector): ColumnType {
  let type: ColumnType | undefined;
  for (let row = 0; row < numbers.length; row++) {
    const number = numbers[row]!;
    if (Number.isInteger(number)) type ??= "integer";
    else if (!Number.isNaN(number)) type = "number";
    else {
      const other = others?.[row] ?? null;
      if (other === null || other === "" || other instanceof ErrorValue) continue;
      if (typeof other === "string") return "text";
      type ??= "boolean";
    }
    if (type === "number" && !others) break;
  }
  return type ?? "number";
}
