import { useMemo } from "react";
import {
  nameOfCell,
  numberCells,
  memoizedCatalog,
  type SweepRange,
  type SweepScale,
} from "../../core/analysis/index.ts";
import type { Model } from "../../core/model/index.ts";
import { type Project, rowLabel } from "../../core/project/index.ts";
import type { CellAddress, ColumnAddress } from "../../core/table/index.ts";
import { NumberField } from "../preview/number-field.tsx";
import { SearchSelect } from "../preview/search-select.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { Select } from "../ui/fields.tsx";
import styles from "./survey.module.css";

const ROWS_LISTED = 200;

const nameOfColumn = ({ table, column }: ColumnAddress) => `${table}.${column}`;

interface SweptChoiceProps {
  readonly project: Project;
  /** A model's inputs, which come before the columns. */
  readonly inputs?: Model["inputs"];
  readonly columns: readonly ColumnAddress[];
  /** A cell, or an input's name. */
  readonly swept: CellAddress | string;
}

export function SweptChoice({ project, inputs = [], columns, swept }: SweptChoiceProps) {
  const choose = (sweep: string) => navigate({ sweep, span: undefined });
  const options = columns.map((each) => ({
    value: nameOfColumn(each),
    label: `${each.table} · ${each.column}`,
  }));
  const cell = typeof swept === "string" ? undefined : swept;
  return (
    <>
      <label>
        Sweep
        <Select
          value={typeof swept === "string" ? swept : nameOfColumn(swept)}
          options={[...inputs.map(({ name, label }) => ({ value: name, label })), ...options]}
          onChange={choose}
        />
      </label>
      {cell && <RowChoice project={project} cell={cell} onChoose={choose} />}
    </>
  );
}

interface RowChoiceProps {
  readonly project: Project;
  readonly cell: CellAddress;
  readonly onChoose: (name: string) => void;
}

function RowChoice({ project, cell: { table, column, row }, onChoose }: RowChoiceProps) {
  const options = useMemo(() => {
    const catalog = memoizedCatalog(project.catalog);
    return numberCells(project, { table, column }).map((cell) => ({
      value: String(cell.row),
      label: rowLabel(catalog, table, cell.row),
    }));
  }, [project, table, column]);
  const chosen = options.find(({ value }) => value === String(row));
  const onChange = (other: string) =>
    onChoose(nameOfCell(project, { table, column, row: Number(other) }));
  return chosen && options.length > ROWS_LISTED ? (
    <SearchSelect label="Row" {...{ chosen, options, onChange }} hidesValues />
  ) : (
    <Select aria-label="Row" value={String(row)} {...{ options, onChange }} />
  );
}

/** The span that the address gives, within bounds, or else the usual one. */
export function useSpan({ usual, bounds: [least, greatest] }: SweepScale): SweepRange {
  const asked = (useParameter("span") ?? "").split("_").map((end) => (end ? Number(end) : NaN));
  const end = (at: 0 | 1) =>
    Number.isFinite(asked[at]) ? Math.max(least, Math.min(greatest, asked[at]!)) : usual[at];
  return [end(0), end(1)];
}

export function SpanFields({ span }: { readonly span: SweepRange }) {
  const move = (at: 0 | 1, end: number) => navigate({ span: span.with(at, end).join("_") });
  return (
    <span className={styles.ends}>
      <NumberField label="From" value={span[0]} onChange={(end) => move(0, end)} />
      <NumberField label="to" value={span[1]} onChange={(end) => move(1, end)} />
    </span>
  );
}
