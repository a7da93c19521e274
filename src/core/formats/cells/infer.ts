import type { ColumnType } from "../../table/index.ts";
import { type Numeral, readNumeral, startsLikeNumber } from "../../text/index.ts";
import type { MarkChoice } from "./decimal-mark.ts";
import { type NumberStyle, PLAIN_STYLE, readTruth } from "./spelling.ts";
import type { ColumnSurvey } from "./survey.ts";

/** What people and spreadsheets leave where a number is lacking. */
export const PLACEHOLDER =
  /^(-+|[–—?]+|n\/?a|nan|null|nil|none|tbd|todo|-?inf(inity)?|#[a-z/0]+[!?]?)$/i;
export const TRUE_OR_FALSE = /^(true|false)$/i;
/** One code such as `007` shows that the column's plain numbers are codes too. */
const CODE = /^0\d+$/;
const LIST = /^-?[\d.]+((\s*[;|]\s*| +)-?[\d.]+)+$|^-?[\d.]+(,\s*-?[\d.]+){2,}$/;
/** A number and what may be a comment, where the file's dialect has not taken it for one. */
const REMARKED = /^[-+]?[\d.,]+%?\s*(\/\*|<!--|--\s*[^\d\s>]|;\s+\p{L})/u;
/** The share of a column's cells that may fail to fit its type. One always may. */
const STRAY_SHARE = 0.25;

export interface Inference {
  readonly type: ColumnType;
  readonly style: NumberStyle;
  /** Why a column that is mostly numbers is text. */
  readonly warning?: string | undefined;
}

interface Surroundings {
  /** The most decimals that any of the table's numbers is padded to with zeros. */
  readonly tablePadding?: number;
  /** Marks the cells that the format itself calls text. */
  readonly isString?: (row: number) => boolean;
  /** Marks the cells that are code, and could stand for a value of any type. */
  readonly isCode?: (row: number) => boolean;
}

/** Such as `0;0;10`. */
export function isNumberList(text: string): boolean {
  return startsLikeNumber(text) && LIST.test(text);
}

/** A column's type and style. */
export function infer(
  survey: ColumnSurvey,
  { mark, isUndecided, hasOnlyComma }: MarkChoice,
  { tablePadding = 0, isString, isCode }: Surroundings = {},
): Inference {
  const pointsAreGroups = mark === ",";
  let numbers = survey.wholes + survey.fractions;
  let fewestDecimals =
    survey.wholes > 0 || (pointsAreGroups && numbers > 0) ? 0 : survey.fewestDecimals;
  let isPadded = survey.padded > 0 && !pointsAreGroups;
  let isWhole = survey.fractions === (pointsAreGroups ? survey.groupLike : 0);
  let group = pointsAreGroups && survey.groupLike > 0 ? "." : "";
  let model: Numeral | undefined;
  let [modelled, truths, strays, codes, lists] = [0, 0, 0, 0, 0];
  let bareFractions = 0;
  let odd: string | undefined;
  const remarked: string[] = [];
  let truth: string | undefined;

  const suffixed =
    survey.words?.filter((word) => word?.endsWith("f") && readNumeral(word, mark)).length ?? 0;

  survey.words?.forEach((word, row) => {
    if (!word || isCode?.(row)) return;
    const isBare = !isString?.(row);
    const couldCount = startsLikeNumber(word);
    const numeral = couldCount ? readNumeral(word, mark, suffixed > 0) : undefined;
    if (numeral && !/^0\d/.test(numeral.whole)) {
      if (isBare) numbers++;
      else strays++;
      fewestDecimals = Math.min(fewestDecimals, numeral.fraction.length);
      isPadded ||= numeral.fraction.endsWith("0");
      isWhole &&= !numeral.fraction && !numeral.exponent && !numeral.percent;
      group ||= numeral.group;
      if (isBare && numeral.whole === "") bareFractions++;
      if (numeral.exponent || numeral.percent) [model, modelled] = [numeral, modelled + 1];
    } else if (couldCount && CODE.test(word)) [odd, codes] = [word, codes + 1];
    else if (couldCount && isNumberList(word)) [odd, lists] = [word, lists + 1];
    else if (isBare && word.length <= 5 && TRUE_OR_FALSE.test(word)) truths++;
    else if (!PLACEHOLDER.test(word)) strays++;
    if (couldCount && isBare && !numeral && REMARKED.test(word)) remarked.push(word);
    if (truth === undefined && word.length <= 5 && readTruth(word) !== undefined) truth = word;
  });

  const filled = numbers + truths + strays + lists;
  // A few lists among numbers are cells that do not fit. More show that the numbers are lists of one.
  const isText = codes > 0 || lists > filled * STRAY_SHARE;
  const prevails = (count: number) =>
    count > 0 && filled - count <= Math.max(1, filled * STRAY_SHARE);
  let type: ColumnType = "text";
  if (!isText && !isUndecided && prevails(numbers)) type = isWhole ? "integer" : "number";
  else if (!isText && prevails(truths)) type = "boolean";

  const style: NumberStyle = {
    mark,
    group,
    decimals: isPadded || fewestDecimals <= tablePadding ? fewestDecimals : 0,
    // Without its one fraction, a column of `2f` would be text.
    keepsMark: hasOnlyComma || suffixed === 1,
    omitsZero:
      bareFractions > 0 && !survey.numbers.some((each) => each !== 0 && Math.abs(each) < 1),
    suffix: suffixed > 0 ? "f" : "",
    model: modelled >= numbers ? model : undefined,
    truth: truth ?? (survey.wholes > 0 ? "1" : "true"),
    isSigned: survey.words?.some((word) => word?.startsWith("+")) ?? false,
    isLiteral: false,
    blank: PLAIN_STYLE.blank,
  };
  let warning: string | undefined;
  if (isText && numbers > codes + lists + strays)
    warning = `most of its cells are numbers, but it is read as text because of "${odd}". Declare its type to say which it is.`;
  else if (type === "text" && remarked.length > 0 && numbers + remarked.length > filled / 2)
    warning = `it is read as text because of what looks like a comment in "${remarked[0]}". Move such comments to the end of the row, after //, or declare its type as text.`;
  return { type, style, warning };
}
