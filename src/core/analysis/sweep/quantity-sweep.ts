import { type Project, resolve } from "../../project/index.ts";
import { formatNumber } from "../../text/index.ts";
import { type Band, extentOf, type Series } from "../charts/index.ts";
import { evaluateQuantity, type Evaluation, type Quantity } from "../impact/index.ts";
import { rangeText } from "../targets/index.ts";
import { runSweep, type Sweep, type SweepPoint } from "./sweep.ts";

const GROUPS_DRAWN = 12;
/** The intervals of more lines than this would hide the lines. */
const INTERVALS_DRAWN = 3;

export type QuantityPoints = readonly SweepPoint<Pick<Evaluation, "groups" | "unit">>[];

/** A target or a computed number at each value of a cell. Throws `Failure` if it has none even now. */
export async function sweepQuantity(
  project: Project,
  { quantity, ...sweep }: Sweep & { readonly quantity: Quantity },
  onProgress?: (points: QuantityPoints) => unknown,
): Promise<QuantityPoints> {
  function measure(changed: Project) {
    const { groups, unit } = evaluateQuantity(changed, quantity);
    return { groups, unit };
  }
  await resolve(project, measure);
  return runSweep(project, sweep, measure, { onProgress });
}

/** A line for each of the groups that move most, and their band if they share one. */
export function linesOf(swept: QuantityPoints) {
  const unit = swept.find(({ result }) => result)?.result?.unit;
  const groups = swept.flatMap(({ result }) => result?.groups ?? []);
  const lookups = swept.map(
    ({ result }) => new Map(result?.groups.map((group) => [group.id, group])),
  );
  const labels = new Map(groups.map(({ id, label }) => [id, label]));
  const all = Array.from(labels, ([id, label]) => {
    const points = swept.map(({ value }, at) => {
      const group = lookups[at]!.get(id);
      const interval = labels.size <= INTERVALS_DRAWN && group?.interval;
      return { x: Number(value), y: group?.value ?? NaN, ...interval };
    });
    const [least, greatest] = extentOf(points.map(({ y }) => y));
    return { name: labels.size > 1 ? label : "", points, height: greatest - least };
  });
  const drawn = new Set(
    all.toSorted((first, second) => second.height - first.height).slice(0, GROUPS_DRAWN),
  );
  const series: Series[] = all.filter((line) => drawn.has(line));
  const { min = -Infinity, max = Infinity } = groups[0] ?? {};
  const isShared = groups.every((group) => group.min === min && group.max === max);
  const bands: Band[] = [];
  if (isShared && Math.min(Math.abs(min), Math.abs(max)) < Number.MAX_VALUE) {
    const name = rangeText(min, max, (end) => formatNumber(end, unit));
    bands.push({ name, steps: [{ from: -Infinity, to: Infinity, min, max }] });
  }
  const [, margin] = extentOf(
    groups.map(({ interval }) => (interval ? (interval.high - interval.low) / 2 : 0)),
  );
  return { series, bands, unit, margin, left: all.length - series.length };
}
