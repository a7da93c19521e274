import { newId } from "../../core/table/index.ts";

/** Something with a name that an editor has yet to apply, such as a sheet's column or a simulation's line. */
export interface DraftEntry {
  /** Stays the same while the entry is renamed and moved. */
  readonly id: number;
  readonly name: string;
  /** The name that formulas know it by, which lags behind one that is being typed. */
  readonly known: string;
}

export const entryNamed = (name: string): DraftEntry => ({ id: newId(), name, known: name });

/** An entry with neither a name nor a formula is left out when its draft is applied. */
export function isEmptyEntry({
  name,
  formula,
}: {
  readonly name: string;
  readonly formula: string;
}) {
  return (name + formula).trim() === "";
}
