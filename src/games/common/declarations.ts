import type { Input } from "../../core/model/index.ts";

/* Short ways to declare a model's inputs and measures. Each takes a name, a label and a note. */

export function measure<Name extends string>(
  name: Name,
  label: string,
  note: string,
  unit?: string,
) {
  return { name, label, note, ...(unit && { unit }) };
}

/** A row of a role's table, chosen by its `id`. */
export function keyInput(name: string, label: string, note: string, role: string) {
  return { kind: "key", name, label, note, role, column: "id" } as const;
}

/** A number from 0 to 1. */
export function shareInput(name: string, label: string, note: string, usual: number): Input {
  return { kind: "number", name, label, note, default: usual, min: 0, max: 1, step: 0.05 };
}

/** Spread into an input that takes whole numbers. Its default is the least unless stated. */
export function wholeNumber(min: number, max: number, usual = min) {
  return { kind: "number", default: usual, min, max, step: 1 } as const;
}
