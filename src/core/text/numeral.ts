export type DecimalMark = "." | ",";

/** A number as it was written. */
export interface Numeral {
  /** An integer beyond 2^53 is its digits. */
  readonly value: number | string;
  readonly sign: string;
  /** The digits before the decimal mark, without thousands marks. */
  readonly whole: string;
  readonly group: string;
  readonly fraction: string;
  /** As in `E+03`, or empty. */
  readonly exponent: string;
  /** `%` with any space before it, or empty. */
  readonly percent: string;
  /** The `f` of `1.5f`, or empty. */
  readonly suffix: string;
}

function numeralPattern(mark: string, group: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}([${group} '\u2019\u00a0\u202f])\d{3}(?:\3\d{3})*`;
  return new RegExp(
    String.raw`^([-+\u2212]?)(${grouped}|\d*)(?:[${mark}](\d+))?([eE][-+]?\d+)?(?:(\s?%)|(f))?$`,
  );
}

/** Digits and signs as East Asian keyboards type them. */
const FULL_WIDTH = /[％＋－．０-９]/g;
const PATTERNS = { ".": numeralPattern(".", ","), ",": numeralPattern(",", ".") };

/** No finite number is longer, and a pattern that ran over megabytes would exhaust the stack. */
const LONGEST_NUMERAL = 400;

/** A quick way past prose. */
export function startsLikeNumber(word: string): boolean {
  return word.length <= LONGEST_NUMERAL && /^\s*[-+−＋－]?\.?[\d０-９]/.test(word);
}

/** `12f` may count frames, so it is a number only in a column that `hasSuffix`, as `1.5f` shows. */
export function readNumeral(
  text: string,
  mark: DecimalMark,
  hasSuffix = false,
): Numeral | undefined {
  if (!startsLikeNumber(text)) return undefined;
  const match = PATTERNS[mark].exec(
    text.trim().replace(FULL_WIDTH, (typed) => typed.normalize("NFKC")),
  );
  if (!match) return undefined;
  const [, sign = "", digits = "", group = "", fraction = "", exponent = "", percent = ""] = match;
  const suffix = match[7] ?? "";
  if (suffix && (mark === "," || group || !(fraction || hasSuffix))) return undefined;
  if (digits === "" && (fraction === "" || mark === ",")) return undefined;
  const whole = group ? digits.replaceAll(group, "") : digits;
  const minus = sign === "" || sign === "+" ? "" : "-";
  // Shifting the exponent gives 0.07 for 7%, where dividing can leave noise.
  const power = Number(exponent.slice(1)) - (percent ? 2 : 0);
  const number = Number(`${minus}${whole}.${fraction}0e${power}`);
  if (!Number.isFinite(number)) return undefined;
  const isHuge = !fraction && !exponent && !percent && !Number.isSafeInteger(number);
  const value = isHuge ? minus + whole : number + 0;
  return { value, sign, whole, group, fraction, exponent, percent, suffix };
}

const FORMULA_NUMERAL = /^\s*([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(%?)\s*$/i;

/** A text as formulas read it, such as `1.5` or `15%`. They know no file's marks or suffixes. */
export function readNumber(text: string): number | undefined {
  const match = FORMULA_NUMERAL.exec(text);
  const number = match ? Number(match[1]) / (match[2] ? 100 : 1) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** What a written number should look like. Its `exponent` is one to imitate. */
export interface NumeralStyle extends Pick<Numeral, "group" | "exponent" | "percent" | "suffix"> {
  readonly mark: DecimalMark;
  /** Zeros are added up to this many decimals. Digits are never dropped. */
  readonly decimals: number;
  /** Writes `+5` for 5. */
  readonly plus: boolean;
  /** Writes `.5` for 0.5. */
  readonly bareFraction: boolean;
}

export function writeNumeral(value: number, style: NumeralStyle): string {
  const [mantissa = "", power = ""] = Math.abs(value).toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const magnitude = value === 0 ? 0 : Number(power) + (style.percent ? 2 : 0);
  const isExtreme = Math.abs(magnitude) > 20 || Math.abs(value) > Number.MAX_SAFE_INTEGER;
  const exponent = style.exponent || (isExtreme ? "e1" : "");
  const point = exponent ? 1 : magnitude + 1;

  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const ownFraction = point > 0 ? digits.slice(point) : "0".repeat(-point) + digits;
  const fraction = ownFraction.padEnd(style.decimals, "0");
  return [
    value < 0 ? "-" : style.plus ? "+" : "",
    style.bareFraction && whole === "0" && fraction
      ? ""
      : whole.replace(/\B(?=(\d{3})+$)/g, style.group),
    fraction && style.mark + fraction,
    exponent && writeExponent(magnitude, exponent),
    style.percent || style.suffix,
  ].join("");
}

function writeExponent(power: number, model: string): string {
  const digits = model.replace(/\D/g, "");
  const width = digits.startsWith("0") ? digits.length : 1;
  const sign =
    power < 0 ? "-" : model.includes("+") || (width > 1 && model.includes("-")) ? "+" : "";
  return model.charAt(0) + sign + String(Math.abs(power)).padStart(width, "0");
}
