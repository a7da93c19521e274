import type { Input } from "../../model/index.ts";
import { roundStep } from "../charts/index.ts";
import { STEP_TOLERANCE, valueOf, type Variable } from "../variables/index.ts";

const MOST_STOPS = 16;

export type SweepRange = readonly [from: number, to: number];
type Steps = Pick<Variable, "start" | "step">;

/** Round values across a span, ends included, on the steps that lead from `start`. */
export function stopsAcross(span: SweepRange, { start, step }: Steps): number[] {
  const first = Math.ceil((Math.min(...span) - start) / step - STEP_TOLERANCE);
  const last = Math.floor((Math.max(...span) - start) / step + STEP_TOLERANCE);
  if (!(last >= first) || !Number.isSafeInteger(last - first)) return [];
  const stride = Math.max(1, roundStep((last - first) / MOST_STOPS || 1));
  const positions = [first];
  for (let at = (Math.floor(first / stride) + 1) * stride; at < last; at += stride)
    if (Math.min(at - first, last - at) >= stride / 2) positions.push(at);
  return [...new Set([...positions, last])].map((at) => valueOf({ start, step }, at));
}

/** The values that a cell or an input can be swept through. */
export interface SweepScale extends Steps {
  readonly bounds: SweepRange;
  /** The span until another is chosen. */
  readonly usual: SweepRange;
}

/** Its usual span is from half of the cell's value to one and a half times it, within its bounds. */
export function scaleOfCell(variable: Variable): SweepScale {
  const { start, step, least, most, scale } = variable;
  const within = (steps: number): SweepRange => [
    valueOf(variable, Math.max(least, -steps)),
    valueOf(variable, Math.min(most, steps)),
  ];
  const usual = within(Math.max(2, Math.round(scale / 2 / step)));
  return { start, step, bounds: within(Infinity), usual };
}

/** Its usual span is all of a short range, and the first ten values of a long one. */
export function scaleOfInput(input: Input, limit = Infinity): SweepScale {
  const { min = 0, max: declaredMax = 0, step = 1 } = input.kind === "number" ? input : {};
  const max = Math.min(declaredMax, limit);
  const usual: SweepRange = [min, max - min > 24 * step ? min + 9 * step : max];
  return { start: 0, step, bounds: [min, max], usual };
}
