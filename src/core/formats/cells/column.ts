import {
  type ColumnType,
  type Entry,
  getOrMake,
  isNumeric,
  type SourceColumn,
  type Vector,
  VectorBuilder,
} from "../../table/index.ts";
import type { DecimalMark } from "../../text/index.ts";
import { infer, type Inference } from "./infer.ts";
import { spellingFor } from "./spelling.ts";
import { ColumnSurvey } from "./survey.ts";

type Heading = Pick<
  SourceColumn,
  "name" | "note" | "locked" | "isMixed" | "mayMix" | "isTyped" | "bounds"
>;

/** A column whose values come from its survey where that is enough, and else from the text. */
export function surveyedColumn(
  { name, note, locked, isMixed, mayMix, isTyped, bounds }: Heading,
  survey: ColumnSurvey,
  { type, style }: Inference,
  entryAt: (row: number) => Entry,
): SourceColumn {
  const spelling = spellingFor(style);
  const vectors = new Map<ColumnType, Vector>();
  const { numbers, words, wholes, fractions, hasGaps } = survey;

  function build(wanted: ColumnType): Vector {
    if (wanted === "text" && wholes + fractions === 0) return { numbers, others: words ?? [] };
    const trustsNumbers = isNumeric(wanted) && (fractions === 0 || style.mark === ".");
    const needsWhole = wanted === "integer" && fractions > 0;
    if (trustsNumbers && !needsWhole && !words && !hasGaps) return { numbers };

    const vector = new VectorBuilder({ numbers });
    for (let row = 0; row < numbers.length; row++) {
      const number = numbers[row]!;
      if (Number.isNaN(number)) vector.set(row, spelling.parse(words?.[row], wanted));
      else if (!trustsNumbers || (needsWhole && !Number.isInteger(number))) {
        vector.set(row, spelling.parse(fractions > 0 ? entryAt(row) : String(number), wanted));
      }
    }
    return vector;
  }

  const values = (wanted: ColumnType) => getOrMake(vectors, wanted, build);
  // Spelt out, since V8 is slow to add to a spread object, and a folder may have 100,000 columns.
  return { name, note, locked, isMixed, mayMix, isTyped, bounds, type, spelling, values };
}

/** A column for entries that are already at hand. */
export function columnOfEntries(
  heading: Heading,
  entries: readonly Entry[],
  mark: DecimalMark = ".",
): SourceColumn {
  const survey = new ColumnSurvey(entries.length);
  entries.forEach((entry, row) => typeof entry === "string" && survey.add(row, entry));
  survey.close(entries.length);
  const hasPoints = survey.fractions > survey.groupLike;
  const inference = infer(survey, { mark: hasPoints ? "." : mark });
  return surveyedColumn(heading, survey, inference, (row) => entries[row]);
}
