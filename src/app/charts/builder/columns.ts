import { writePath } from "../../../core/formula/index.ts";
import { peek, type Project } from "../../../core/project/index.ts";
import { useAddress } from "../../state/address.ts";

/** A table's columns, then as formulas those of the rows that its axes and references name. */
export function columnChoices({ catalog }: Project, table: string): string[] {
  const columns = peek(() => catalog.shape(table))?.columns ?? [];
  const linked = columns.flatMap(({ name, ref }) => {
    const other = ref === undefined ? undefined : peek(() => catalog.shape(ref));
    const rest = other?.columns.filter(
      (column) => other.key.length > 1 || !other.key.includes(column.name),
    );
    return rest?.map((column) => writePath(name, column.name)) ?? [];
  });
  return [...new Set([...columns.map(({ name }) => name), ...linked])];
}

/** The table that is on screen, which a new chart or target starts from. */
export function tableInView({ directory }: Project): string {
  const { table } = useAddress.getState();
  return (directory.find(({ name }) => name === table) ?? directory[0])?.name ?? "";
}
