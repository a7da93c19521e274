import { withDrivenFollowing } from "../../project/edits/driven.ts";
import { cellEdit } from "../../project/edits/edits.ts";
import { storedValues } from "../../project/tables/file-table.ts";
import { peek } from "../../project/state/outcome.ts";
import { type Project, resolve, resolveOrUndefined } from "../../project/state/project.ts";
import type { CellAddress } from "../../table/problem.ts";
import { roundStep } from "../charts/bins.ts";
import type { Evaluation } from "../impact/shifts.ts";
import { readSubject, type Quantity } from "../impact/quantity.ts";
import { type Knob, valueOf } from "../variables/variable.ts";

const MOST_STOPS = 16;

export type SweepRange = readonly [from: number, to: number];

/** Round values across a span, ends included, on the steps that lead from `start`. */
export function stopsAcross(
  span: SweepRange,
  { start, step }: Pick<Knob, "start" | "step">,
): number[] {
  const first = Math.ceil((Math.min(...span) - start) / step - 1e-9);
  const last = Math.floor((Math.max(...span) - start) / step + 1e-9);
  if (!(last >= first) || !Number.isSafeInteger(last - first)) return [];
  const stride = Math.max(1, roundStep((last - first) / MOST_STOPS || 1));
  const positions = [first];
  for (let at = (Math.floor(first / stride) + 1) * stride; at < last; at += stride)
    if (Math.min(at - first, last - at) >= stride / 2) positions.push(at);
  return [...new Set([...positions, last])].map((at) => valueOf({ start, step }, at));
}

/** From half of a cell's value to one and a half times it, as far as its bounds allow. */
export function usualSpan(knob: Knob): SweepRange {
  const reach = Math.max(2, Math.round(knob.scale / 2 / knob.step));
  return [valueOf(knob, Math.max(knob.least, -reach)), valueOf(knob, Math.min(knob.most, reach))];
}

/** None where the cell has that value already, so that the project's own runs serve. */
export function editsToSet(project: Project, { cell }: Pick<Knob, "cell">, value: number) {
  if (storedValues(project, cell.table, cell.column).numbers[cell.row] === value) return [];
  return withDrivenFollowing(project, [cellEdit(project, cell, value)]);
}

export interface SubjectSweep {
  readonly subject: Quantity;
  readonly cell: CellAddress;
  readonly values: readonly number[];
}

/** No reading where the rules refuse the value. */
export interface SweptReading {
  readonly value: number;
  readonly reading: Pick<Evaluation, "groups" | "unit"> | undefined;
}

/** A target or a computed number at each value of one cell. */
export async function sweepSubject(
  project: Project,
  { subject, cell, values }: SubjectSweep,
  onProgress?: (readings: readonly SweptReading[]) => unknown,
): Promise<readonly SweptReading[]> {
  await resolve(project, () => readSubject(project, subject));
  const readings: SweptReading[] = [];
  for (const value of values) {
    const moved = peek(() => project.apply(editsToSet(project, { cell }, value)));
    const found = moved && (await resolveOrUndefined(moved, (now) => readSubject(now, subject)));
    readings.push({ value, reading: found && { groups: found.groups, unit: found.unit } });
    await onProgress?.(readings);
  }
  return readings;
}
