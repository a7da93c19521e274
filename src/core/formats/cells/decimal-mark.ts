import { type DecimalMark, readNumeral, startsLikeNumber } from "../../text/index.ts";
import type { Separator } from "../reading.ts";
import type { ColumnSurvey } from "./survey.ts";

/** Counts of the cells of a column that say something about its decimal mark. */
class Evidence {
  /** Numbers only with a decimal point: `1.5`, `1,200.5`. */
  points = 0;
  /** Numbers only with a decimal comma: `1,5`, `1.200,5`. */
  commas = 0;
  /** Those of the commas that would be a strange list: `0,25`, `1,05`, `2,5%`. */
  sureCommas = 0;
  /** Those that would be an unusual list, since ids tend to ascend: `3,2`, `1,5`. */
  likelyCommas = 0;
  /** `1,200`. */
  commaGroups = 0;
  /** Numbers with any thousands mark. */
  grouped = 0;
  /** Those that are lists as often as they are large numbers: ids as in `101,102`, and colours. */
  lists = 0;
  colours = 0;
  example = "";
}

export interface MarkChoice {
  readonly mark: DecimalMark;
  /** The column cannot be read as numbers until the designer says that it is. */
  readonly isUndecided?: boolean;
  readonly warning?: string;
  /** The column has the file's one decimal comma, so dropping it would lose the style. */
  readonly hasOnlyComma?: boolean;
}

const ID_LIST = /^[1-9]\d\d([, ][1-9]\d\d)+$/;
const COLOUR = /^[12]?\d?\d([, ](1\d\d|2[0-5]\d)){2,3}$/;
const SURE_COMMA = /^\D?0,(5|\d\d)|,0\d|[.%eE\s]/;

function weigh(survey: ColumnSurvey): Evidence {
  const evidence = new Evidence();
  evidence.points = survey.fractions - survey.groupLike;
  for (const word of survey.words ?? []) {
    if (!word || !startsLikeNumber(word)) continue;
    const [withPoint, withComma] = [readNumeral(word, "."), readNumeral(word, ",")];
    if (withPoint && !withComma) evidence.points++;
    if (withPoint?.group) evidence.grouped++;
    if (withPoint?.group && (ID_LIST.test(word) || COLOUR.test(word))) {
      evidence.lists++;
      if (COLOUR.test(word)) evidence.colours++;
      evidence.example ||= word;
    }
    if (!withComma || withPoint?.value === withComma.value || withPoint?.fraction) continue;
    evidence.example ||= word;
    const { whole, fraction, sign } = withComma;
    if (withPoint) {
      evidence.commaGroups++;
      continue;
    }
    evidence.commas++;
    if (SURE_COMMA.test(word)) evidence.sureCommas++;
    if (sign || whole === "0" || fraction.endsWith("5") || Number(whole) >= Number(fraction))
      evidence.likelyCommas++;
  }
  return evidence;
}

/**
 * The decimal mark of each column, from its own cells and else from the file's. Spreadsheets put
 * semicolons between cells where the comma is the decimal mark, so there less proof is needed.
 */
export function chooseMarks(
  surveys: readonly ColumnSurvey[],
  separator: Separator | undefined,
): { file: DecimalMark; columns: MarkChoice[] } {
  const columns = surveys.map(weigh);
  const total = (count: (column: Evidence) => number) =>
    columns.reduce((sum, column) => sum + count(column), 0);
  const hasPoints = total((column) => column.points) > 0;
  const isLocal = separator === ";" && !hasPoints;
  const proof = (column: Evidence) => column.sureCommas + (isLocal ? column.likelyCommas : 0);
  const file = total(proof) > 0 && total((column) => column.commas - column.points) > 0 ? "," : ".";
  const commaCount = total((column) => column.commas);

  function choose(column: Evidence, index: number): MarkChoice {
    const { commas, points, commaGroups, grouped, lists, colours, example } = column;
    if (commas > points) {
      if (file === "," || proof(column) > 0) return { mark: ",", hasOnlyComma: commaCount === 1 };
      return undecided(",", `"${example}" could be a decimal or a list`);
    }
    const isListed =
      (lists > 1 || colours > 0) && lists === grouped && surveys[index]!.fractions === 0;
    if (isListed && (file === "." || commaGroups === 0))
      return undecided(".", `"${example}" could be a large number or a list`);
    if (points > 0) return { mark: "." };
    if (file === "," || !isLocal) return { mark: file };
    if (commaGroups > 0) {
      return undecided(",", `the comma in "${example}" could mark decimals or thousands`);
    }
    if (surveys[index]!.groupLike === 0) return { mark: file };
    const warning = `its points are read as decimal marks, but could mark thousands. Set the table's decimal mark to say which.`;
    return { mark: ".", warning };
  }
  return { file, columns: columns.map(choose) };
}

function undecided(mark: DecimalMark, cause: string): MarkChoice {
  const warning = `${cause}, so the column is read as text. Declare its type, or set the table's decimal mark.`;
  return { mark, isUndecided: true, warning };
}
