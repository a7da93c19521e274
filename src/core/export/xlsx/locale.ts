// A spreadsheet reads and writes numbers within text in its user's own notation, such as `0,5`.
// The workbench always uses a point. These keep a formula's result the same in every locale.
import { readNumberFormat } from "../../formula/index.ts";
import { readNumber } from "../../text/index.ts";
import {
  excel,
  type Expression,
  itemwise,
  joined,
  literal,
  NoEquivalent,
  operation,
  textsOf,
} from "./expression.ts";

const DECIMAL_MARK = "MID(1/2,2,1)";
const GROUP_MARK = "MID(FIXED(1000,0),2,1)";
const OPERATOR = /^(<>|<=|>=|<|>|=)?/;

const isFraction = (text: string) => text.includes(".") && readNumber(text) !== undefined;

/** A criterion such as `">=0.5"` as `">="&0.5`, which the spreadsheet spells in its own way. */
export function localCriterion(given: Expression): Expression {
  if (typeof given.constant !== "string") {
    if (!textsOf(given).some((text) => isFraction(text.replace(OPERATOR, "")))) return given;
    const rest = excel`SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(${given},"<",""),">",""),"=","")`;
    const local = excel`SUBSTITUTE(${given},".",${DECIMAL_MARK})`;
    const isNumeric = excel`ISNUMBER(_xlfn.NUMBERVALUE(${rest},".",","))`;
    return itemwise(excel`IF(${isNumeric},${local},${given}&"")`, given);
  }
  const [operator] = OPERATOR.exec(given.constant)!;
  const text = given.constant.slice(operator.length);
  const isTruth = /^(true|false)$/i.test(text);
  if (!isTruth && !isFraction(text)) return given;
  const operand = literal(isTruth ? /^t/i.test(text) : readNumber(text)!);
  return operator === "" ? operand : operation(literal(operator), "&", operand);
}

/** A value that is about to be read as a number. */
export function numberFromPoint(given: Expression): Expression {
  if (!textsOf(given).some(isFraction)) return given;
  if (typeof given.constant === "string") return literal(readNumber(given.constant)!);
  return numberValue(given);
}

export function numberValue(given: Expression): Expression {
  const number = excel`IF(ISTEXT(${given}),_xlfn.NUMBERVALUE(${given},".",","),${given}+0)`;
  return itemwise(number, given);
}

/** A value that is about to be read as text. */
export function textWithPoint(given: Expression): Expression {
  const { constant, column } = given;
  if (typeof constant === "number")
    return Number.isInteger(constant) ? given : literal(String(constant));
  const isWhole = (number: number) => Number.isNaN(number) || Number.isInteger(number);
  if (constant !== undefined || column?.numbers.every(isWhole)) return given;
  return itemwise(excel`IF(ISNUMBER(${given}),SUBSTITUTE(${given},",","."),${given})`, given);
}

/** `TEXT`, whose format a spreadsheet would read in its own notation and language. */
export function formatted(value: Expression, { constant }: Expression): Expression {
  const format = typeof constant === "string" ? readNumberFormat(constant) : undefined;
  if (!format)
    throw new NoEquivalent("its TEXT has no fixed format, which each locale spells in its own way");
  const { before, whole, fixed, optional, percent, after } = format;
  const isFilled = (part: Expression) => part.constant !== "";
  const pattern = `${whole}${fixed + optional && "."}${fixed}${optional}${percent}`;
  const marks: Partial<Record<string, string>> = { ".": DECIMAL_MARK, ",": GROUP_MARK };
  const local = pattern
    .split(/([.,])/)
    .map((part) => (marks[part] ? excel`${marks[part]}` : literal(part)));
  let digits = excel`TEXT(${numberFromPoint(value)},${joined("&", local.filter(isFilled))})`;
  // The two marks may be each other's, so one is set aside first.
  if (whole.includes(",")) digits = excel`SUBSTITUTE(${digits},${GROUP_MARK},"_")`;
  if (pattern.includes(".")) digits = excel`SUBSTITUTE(${digits},",",".")`;
  if (whole.includes(",")) digits = excel`SUBSTITUTE(${digits},"_",",")`;
  // A minus sign goes before the text that leads.
  if (before !== "")
    digits = excel`IF(LEFT(${digits},1)="-",${literal(`-${before}`)},${literal(before)})&SUBSTITUTE(${digits},"-","")`;
  if (before + after !== "")
    digits = excel`(${joined("&", [digits, literal(after)].filter(isFilled))})`;
  const hasWords = textsOf(value).some((text) => readNumber(text) === undefined);
  if (hasWords) throw new NoEquivalent("its TEXT is given words as well as numbers");
  return itemwise(digits, value);
}
