import { keysOf, rowLabel } from "../../../core/project/keys.ts";
import { ifReady } from "../../../core/project/outcome.ts";
import type { Catalog, Column } from "../../../core/table/table.ts";
import { valueText } from "../../../core/table/value.ts";
import { valuesOf } from "../../../core/table/vector.ts";
import type { Grid } from "../grid.ts";
import { saysMore } from "../view/field.ts";

const OPTIONS_SHOWN = 100;

interface Option {
  readonly key: string;
  /** Only where it says more than the key. */
  readonly label?: string | undefined;
}

const optionsByColumn = new WeakMap<Column, readonly Option[]>();

function allOptions(catalog: Catalog, { choices, ref }: Column): Option[] {
  if (choices) return choices.map((choice) => ({ key: String(choice) }));
  const table = ref === undefined ? undefined : catalog.shape(ref)?.name;
  if (table === undefined) return [];
  return valuesOf(keysOf(catalog, table)).map((value, row) => {
    const [key, label] = [valueText(value), rowLabel(catalog, table, row)];
    return { key, label: saysMore(label, key) ? label : undefined };
  });
}

/** The choices or keys that match what is being typed, and the one that Enter would take, or -1. */
export function choicesOf(grid: Grid): { options: readonly Option[]; picked: number } {
  const { draft, activeField: field, activeRow = 0 } = grid;
  const catalog = grid.view.project?.catalog;
  if (!draft || !field || !catalog) return { options: [], picked: -1 };
  const all =
    optionsByColumn.get(field.column) ?? ifReady(() => allOptions(catalog, field.column)) ?? [];
  optionsByColumn.set(field.column, all);

  if (draft.mode === "amend" && draft.text === field.content(activeRow)) {
    const current = all.findIndex(({ key }) => key === draft.text);
    const from = Math.max(0, current - OPTIONS_SHOWN / 2);
    const options = all.slice(from, from + OPTIONS_SHOWN);
    return { options, picked: draft.choice ?? current - from };
  }
  const typed = draft.text.trim().toLowerCase();
  const distance = ({ key, label = "" }: Option) => {
    const names = [key.toLowerCase(), label.toLowerCase()];
    if (key === draft.text) return 0;
    if (names.includes(typed)) return 1;
    if (names.some((name) => name.startsWith(typed))) return 2;
    return names.some((name) => name.includes(typed)) ? 3 : Infinity;
  };
  const options = (
    typed === ""
      ? all
      : all
          .filter((option) => distance(option) < Infinity)
          .sort((first, second) => distance(first) - distance(second))
  ).slice(0, OPTIONS_SHOWN);
  // A word is completed from its start, but 1 is not short for 10.
  const reach = Number.isNaN(Number(typed)) ? 2 : 1;
  const isMeant = typed !== "" && options[0] !== undefined && distance(options[0]) <= reach;
  return { options, picked: draft.choice ?? (isMeant ? 0 : -1) };
}
