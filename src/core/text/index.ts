export {
  formatChange,
  formatCount,
  formatDigits,
  formatFigures,
  formatNumber,
  formatTicks,
} from "./format.ts";
export {
  type DecimalMark,
  type Numeral,
  readNumber,
  readNumeral,
  startsLikeNumber,
  writeNumeral,
} from "./numeral.ts";
export { denoise, toFigures } from "./precision.ts";
export { countOf, listOfNames } from "./wording.ts";
