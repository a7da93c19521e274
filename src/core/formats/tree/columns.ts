import {
  type ColumnType,
  type Entry,
  isNumeric,
  once,
  type Plain,
  type SourceColumn,
  type SourceTable,
  type Spelling,
} from "../../table/index.ts";
import { startsLikeNumber } from "../../text/index.ts";
import {
  ColumnSurvey,
  infer,
  type NumberStyle,
  PLAIN_STYLE,
  spellingFor,
  surveyedColumn,
} from "../cells/index.ts";
import { declaredField } from "./field-layout.ts";
import { floatTest } from "./floats.ts";
import type { DeclaredField, TablePlacement } from "./placement.ts";
import type { Shape } from "./shape.ts";
import type { SpanTree, TreeNode } from "./span-tree.ts";

/** The fields of a table's records that are its columns, each with its name. */
interface FieldLayout {
  readonly tree: SpanTree;
  readonly placement: TablePlacement;
  readonly root: Shape;
  readonly shapes: readonly Shape[];
  readonly names: readonly string[];
}

const LITERAL_STYLE: NumberStyle = {
  ...PLAIN_STYLE,
  isLiteral: true,
  keepsMark: true,
  blank: { text: undefined, other: undefined },
};

/** How a word in a column's survey was written. */
const [QUOTED, CODE] = [1, 2];

const QUOTED_NUMBERS =
  "the file holds its numbers as text. Declare its type to calculate with them; they are still saved as text.";

/** Columns whose types and styles are inferred from all their cells. */
export function surveyedColumns(
  { tree, placement, root, shapes, names }: FieldLayout,
  report: (warning: SourceTable["warnings"][number]) => void,
): SourceColumn[] {
  const { records, declared } = placement;
  const surveys = surveyFields(tree, records, root, shapes);
  const isFloat = floatTest(surveys, tree.syntax.lacksFloats);
  return shapes.map((shape, index): SourceColumn => {
    const name = names[index]!;
    const { survey, strings } = surveys.get(shape)!;
    const field = declaredField(placement, shape);
    const inferred = infer(
      survey,
      { mark: "." },
      { isString: (row) => strings[row] === QUOTED, isCode: (row) => strings[row] === CODE },
    );
    const type = field?.type ?? inferred.type;
    const style = {
      ...inferred.style,
      isLiteral: true,
      keepsMark: !declared && isFloat(shape),
      truth: shape.strings === 0 && survey.wholes === 0 ? "true" : inferred.style.truth,
      blank: blankOf(shape, root, survey, tree.syntax.lacksNull),
    };
    const warn = (message: string) => report({ column: name, message, severity: "warning" });
    if (type === "text" && !declared && holdsQuotedNumbers(name, survey)) warn(QUOTED_NUMBERS);
    if (inferred.warning && !field && typeof shape.path.at(-1) === "string") warn(inferred.warning);
    return surveyedColumn(headingOf(name, shape, field), survey, { type, style }, (row) =>
      tree.entry(tree.find(records[row]!, shape.path)),
    );
  });
}

function headingOf(name: string, shape: Shape, field: DeclaredField | undefined) {
  return {
    name,
    note: field?.note,
    bounds: field?.bounds,
    isMixed: typeof shape.path.at(-1) === "number" || shape.code > 0,
    mayMix: field?.type === undefined,
    isTyped: field?.type !== undefined || shape.strings > 0,
  };
}

export const LITERAL_SPELLING = spellingFor(LITERAL_STYLE);
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;

/**
 * The same columns for one record whose every value shows its type at a glance. They are surveyed
 * only once one is edited, since a folder may have thousands of files that are each one record.
 */
export function plainColumns(layout: FieldLayout): SourceColumn[] | undefined {
  const { tree, placement, shapes, names } = layout;
  if (placement.records.length !== 1) return undefined;
  const surveyed = once(() => surveyedColumns(layout, () => undefined));
  const columns: SourceColumn[] = [];
  for (const [index, shape] of shapes.entries()) {
    const plain = shape.last !== undefined && plainTypeOf(tree, shape.last);
    if (!plain || shape.count > 1) return undefined;
    const field = declaredField(placement, shape);
    const { name, note, bounds, isMixed, mayMix, isTyped } = headingOf(names[index]!, shape, field);
    const spelling = new DeferredSpelling(surveyed, index);
    const values = spelling.values.bind(spelling);
    columns.push({
      name,
      note,
      bounds,
      isMixed,
      mayMix,
      isTyped,
      type: field?.type ?? plain,
      spelling,
      values,
    });
  }
  return columns;
}

/** A class, since closures for each cell of each file would take several times the memory. */
class DeferredSpelling implements Spelling {
  private readonly surveyed: () => readonly SourceColumn[];
  private readonly index: number;

  constructor(surveyed: () => readonly SourceColumn[], index: number) {
    this.surveyed = surveyed;
    this.index = index;
  }

  private get column(): SourceColumn {
    return this.surveyed()[this.index]!;
  }

  parse(entry: Entry, type: ColumnType): Plain {
    if (type === "text" || !entry) return LITERAL_SPELLING.parse(entry, type);
    if (type === "number" && PLAIN_NUMBER.test(entry)) return Number(entry) + 0;
    if (type === "integer" && PLAIN_NUMBER.test(entry) && !entry.includes("."))
      return Number(entry) + 0;
    return (entry.endsWith("f") ? this.column.spelling : LITERAL_SPELLING).parse(entry, type);
  }

  spell(value: Plain, type: ColumnType, previous: Entry): Entry {
    return this.column.spelling.spell(value, type, previous);
  }

  notation(type: ColumnType, previous: Entry) {
    return this.column.spelling.notation(type, previous);
  }

  values(type: ColumnType) {
    return this.column.values(type);
  }
}

/** Undefined where it takes a survey to tell, or one may have a warning. */
function plainTypeOf(tree: SpanTree, node: TreeNode): ColumnType | undefined {
  const [kind, entry] = [tree.kind(node), tree.entry(node)];
  if (typeof entry !== "string") return entry === null ? "text" : undefined;
  if (kind === "string") return startsLikeNumber(entry) ? undefined : "text";
  if (kind === "boolean") return entry === "true" || entry === "false" ? "boolean" : undefined;
  if (!PLAIN_NUMBER.test(entry)) return undefined;
  return entry.includes(".") ? "number" : "integer";
}

/** Ids and labels are often digits in quotes, and are meant as text. */
function holdsQuotedNumbers(name: string, survey: ColumnSurvey): boolean {
  if (/(id|key|code|name|symbol|version|formula)$/i.test(name)) return false;
  const first = survey.words?.find(Boolean) ?? "";
  return startsLikeNumber(first) && isNumeric(infer(survey, { mark: "." }).type);
}

function surveyFields(
  tree: SpanTree,
  records: readonly TreeNode[],
  root: Shape,
  shapes: readonly Shape[],
) {
  const surveys = new Map(
    shapes.map((shape) => {
      const strings = new Uint8Array(shape.strings + shape.code > 0 ? records.length : 0);
      return [shape, { survey: new ColumnSurvey(records.length), strings }];
    }),
  );
  function visit(node: TreeNode, shape: Shape, row: number): void {
    const entry = tree.entry(node);
    if (entry === undefined && shape.children.size > 0) {
      tree.children(node).forEach((child, index) => {
        const below = shape.children.get(tree.key(child) ?? index);
        if (below && !tree.overruled.has(child)) visit(child, below, row);
      });
    }
    const field = surveys.get(shape);
    if (!field || typeof entry !== "string") return;
    if (tree.kind(node) !== "string") return field.survey.add(row, entry);
    field.survey.addWord(row, entry);
    field.strings[row] = shape.code > 0 && tree.isCode(node) ? CODE : QUOTED;
  }
  records.forEach((record, row) => visit(record, root, row));
  for (const { survey } of surveys.values()) survey.close(records.length);
  return surveys;
}

/** What a cleared cell holds: nothing, a null or an empty text, as the other records do. */
function blankOf(
  shape: Shape,
  root: Shape,
  survey: ColumnSurvey,
  lacksNull = false,
): NumberStyle["blank"] {
  // Taking an item out of an array would move the ones after it into other columns.
  const mayBeAbsent = shape.count < root.count && typeof shape.path.at(-1) === "string";
  const missing = typeof shape.path.at(-1) === "string" ? undefined : "";
  const absent = lacksNull ? missing : shape.nulls === 0 && mayBeAbsent ? undefined : null;
  const prefersEmpty = survey.words?.includes("") || (shape.nulls === 0 && !mayBeAbsent);
  return { text: prefersEmpty ? "" : absent, other: absent };
}
