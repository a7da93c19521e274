import { bindingOf, type Project, skimmer } from "../../../core/project/index.ts";
import { orUndefined, valueAt, valueText } from "../../../core/table/index.ts";

/** What can be searched for in a table. The texts are in lower case, with `LINE` round each row's. */
export interface Outline {
  readonly columns: readonly string[];
  readonly labels: string;
  readonly keys: string;
}

export const LINE = "\n";

const asLines = (texts: readonly (string | undefined)[]) =>
  (LINE + texts.join(LINE) + LINE).toLowerCase();

const skimmed = skimmer((project, _origin, table: string): Outline => {
  const { catalog } = project;
  const {
    columns = [],
    key = [],
    label,
    rowCount = 0,
  } = orUndefined(() => catalog.shape(table)) ?? {};
  const textsOf = (column: string | undefined) => {
    const values = column === undefined ? undefined : catalog.values(table, column);
    return values
      ? Array.from({ length: rowCount }, (_, row) => valueText(valueAt(values, row)))
      : [];
  };
  const [keys, labels] = [textsOf(key.length === 1 ? key[0] : undefined), textsOf(label)];
  return {
    columns: columns.map(({ name }) => name),
    labels: asLines(label === undefined ? keys : labels.map((text, row) => text || keys[row])),
    keys: asLines(keys),
  };
});

/** Spares opening each table of a crowded folder. Undefined for a table to be searched itself. */
export function outlineOf(project: Project, table: string): Outline | undefined {
  const binding = bindingOf(project, table);
  return binding && !binding.declared ? skimmed(project, binding.origin, table) : undefined;
}
