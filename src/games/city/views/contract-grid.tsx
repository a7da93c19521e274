import { useMemo } from "react";
import { DataGrid } from "../../../app/grid/data-grid.tsx";
import { typeOfValues } from "../../../core/project/index.ts";
import { type Table, vectorOf } from "../../../core/table/index.ts";
import { CONTRACT_COLUMNS, contractRow } from "../model/details.ts";
import type { Area } from "../model/parts/city.ts";
import { goTo } from "./focus.ts";
import styles from "./city.module.css";

interface ContractGridProps {
  readonly area: Area;
  /** A row, which the map marks too. */
  readonly selected: number | undefined;
  readonly onSelect: (row: number) => void;
}

export function ContractGrid({ area, selected, onSelect }: ContractGridProps) {
  const table = useMemo(() => contractTable(area), [area]);
  const open = () => selected !== undefined && goTo(area.number, selected + 1);
  return (
    <div
      className={styles.contracts}
      title="Double-click a contract, or press Enter, to open its network"
      onDoubleClick={({ target }) =>
        target instanceof Element && !target.closest("[role=columnheader]") && open()
      }
      onKeyDownCapture={(event) => {
        if (event.key !== "Enter" || selected === undefined) return;
        event.stopPropagation();
        open();
      }}
    >
      <DataGrid
        table={table}
        label={`Contracts of area ${area.number}`}
        selectedRow={selected}
        onSelectRow={onSelect}
      />
    </div>
  );
}

/** The grid numbers its rows itself, as the map numbers the buildings. */
function contractTable({ contracts }: Area): Table {
  const rows = contracts.map((contract): ReturnType<typeof contractRow> => ({
    ...contractRow(contract),
    building: contract.building.name,
  }));
  return {
    name: "contracts",
    kind: "study",
    rowCount: rows.length,
    key: [],
    label: undefined,
    note: undefined,
    columns: CONTRACT_COLUMNS.filter(({ name }) => name !== "contract").map(
      ({ name, note, unit }) => {
        const values = vectorOf(rows.map((row) => row[name] ?? null));
        return { name, note, unit, origin: "model", type: typeOfValues(values), values };
      },
    ),
  };
}
