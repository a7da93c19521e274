const ZERO = 48;
const MINUS = 45;
const POINT = 46;
/** Up to here the digits are an exact integer, so one division gives the nearest double. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
/** A column with more different words than this gains little from sharing them. */
const SHARED_WORDS = 200;

/**
 * Takes in a column's cells, top to bottom. Plain numbers such as `-12.5` go straight into a typed
 * array and leave only a tally of how they were written. Everything else is kept as a word.
 */
export class ColumnSurvey {
  numbers: Float64Array;
  /** By row. */
  words: (string | undefined)[] | undefined;
  /** Plain numbers without a point, and with one. */
  wholes = 0;
  fractions = 0;
  /** Those of the fractions that could be thousands, like `1.200`. */
  groupLike = 0;
  fewestDecimals = Infinity;
  /** Those of the fractions that end in a zero, and the most decimals that one of them has. */
  padded = 0;
  paddedDecimals = 0;
  hasGaps = false;
  private nextRow = 0;
  private shared: Map<string, string> | undefined = new Map();

  constructor(capacity: number) {
    this.numbers = new Float64Array(capacity);
  }

  get hasData(): boolean {
    return this.wholes + this.fractions > 0 || Boolean(this.words?.some(Boolean));
  }

  /** Takes the whole text as the cell, or a stretch of it. */
  add(row: number, text: string, start = 0, end = text.length): void {
    const number = this.tallyPlain(text, start, end);
    if (Number.isNaN(number)) return this.addWord(row, text.slice(start, end));
    this.reach(row);
    this.numbers[row] = number;
  }

  addWord(row: number, text: string): void {
    this.reach(row);
    this.numbers[row] = NaN;
    this.words ??= new Array<string | undefined>(this.numbers.length);
    this.words[row] = this.share(text);
  }

  /** Ends the survey. Rows that were passed over are missing cells. */
  close(rowCount: number): void {
    this.reach(rowCount);
    this.numbers = this.numbers.subarray(0, rowCount);
    if (this.words) this.words.length = rowCount;
    this.shared = undefined;
  }

  private reach(row: number): void {
    if (row > this.nextRow) {
      this.numbers.fill(NaN, this.nextRow, row);
      this.hasGaps = true;
    }
    this.nextRow = row + 1;
  }

  private share(text: string): string {
    if (!this.shared) return text;
    const known = this.shared.get(text);
    if (known !== undefined) return known;
    if (this.shared.set(text, text).size > SHARED_WORDS) this.shared = undefined;
    return text;
  }

  private tallyPlain(text: string, start: number, end: number): number {
    if (start === end) return NaN;
    const isNegative = text.charCodeAt(start) === MINUS;
    const first = isNegative ? start + 1 : start;
    let digits = 0;
    let point = end;
    for (let at = first; at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
      else if (digit === POINT - ZERO && point === end && at < end - 1) point = at;
      else return NaN;
    }
    const wholeDigits = point - first;
    if (wholeDigits === 0 || wholeDigits > EXACT_DIGITS) return NaN;
    const startsWithZero = text.charCodeAt(first) === ZERO;
    if (startsWithZero && wholeDigits > 1) return NaN;
    if (point === end) {
      this.wholes++;
      return isNegative ? 0 - digits : digits;
    }

    const decimals = end - point - 1;
    this.fractions++;
    if (decimals === 3 && wholeDigits <= 3 && !startsWithZero) this.groupLike++;
    if (decimals < this.fewestDecimals) this.fewestDecimals = decimals;
    if (text.charCodeAt(end - 1) === ZERO) {
      this.padded++;
      if (decimals > this.paddedDecimals) this.paddedDecimals = decimals;
    }
    if (wholeDigits + decimals > EXACT_DIGITS) return Number(text.slice(start, end));
    return (isNegative ? 0 - digits : digits) / POWERS_OF_TEN[decimals]!;
  }
}
