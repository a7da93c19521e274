import { once } from "../../core/table/memoize.ts";

export { countOf } from "../../core/text/wording.ts";

/** The first format that is made loads the locale's data, which need not delay the page's start. */
const upTo = (maximumFractionDigits: number) =>
  once(() => new Intl.NumberFormat("en", { maximumFractionDigits }));
const [WHOLE, ONE_DECIMAL, TWO_DECIMALS] = [upTo(0), upTo(1), upTo(2)];
const SMALL = once(() => new Intl.NumberFormat("en", { maximumSignificantDigits: 3 }));

/** A computed number, to about three significant figures. The unit `%` shows a fraction as a share. */
export function formatNumber(value: number, unit?: string): string {
  const shown = unit === "%" ? value * 100 : value;
  const size = Math.abs(shown);
  const format = size >= 100 ? WHOLE : size >= 10 ? ONE_DECIMAL : size >= 1 ? TWO_DECIMALS : SMALL;
  const text = format()
    .format(size < 1e-12 ? 0 : shown)
    .replace("-", "−");
  return unit === "%" ? `${text}%` : unit ? `${text} ${unit}` : text;
}

/** A difference, with its sign. */
export function formatChange(change: number, unit?: string): string {
  return `${change > 0 ? "+" : ""}${formatNumber(change, unit)}`;
}
