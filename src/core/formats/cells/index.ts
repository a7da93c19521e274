export { columnNames } from "./column-names.ts";
export { columnOfEntries, surveyedColumn } from "./column.ts";
export { chooseMarks, type MarkChoice } from "./decimal-mark.ts";
export { infer, type Inference, isNumberList, PLACEHOLDER, TRUE_OR_FALSE } from "./infer.ts";
export { type NumberStyle, PLAIN_STYLE, spellingFor } from "./spelling.ts";
export { ColumnSurvey } from "./survey.ts";
export {
  type Convention,
  type Destination,
  type Meaning,
  meaningsOf,
  PLAIN_NOTATION,
  plainText,
  sharedMark,
  typedEntry,
  typedNumber,
  whyNoNumber,
  type Writer,
} from "./typed.ts";
