import type { Area, City, Contract } from "./parts/city.ts";

/** By heading. */
const COLUMNS: Readonly<Record<string, (contract: Contract) => string | number>> = {
  "#": ({ number }) => number,
  Company: ({ company }) => company,
  Building: ({ building }) => building.name,
  Failure: ({ failureRating }) => failureRating,
  Stages: ({ targets }) => targets.length,
  Nodes: ({ nodes }) => nodes.length,
  Cost: ({ intrusion }) => intrusion.cost.toFixed(1),
  Caught: ({ intrusion }) => `${(intrusion.caughtChance * 100).toFixed(0)}%`,
  Penalty: ({ intrusion }) => intrusion.expectedPenalty.toFixed(2),
};
const HEADINGS = Object.keys(COLUMNS);
const TEXT_COLUMNS = new Set(["Company", "Building"]);

/** Each area with a table of its contracts. */
export function cityText({ areas }: City): string {
  const tables = areas.map(({ contracts }) => contracts.map(cellsOf));
  const lines = [HEADINGS, ...tables.flat()];
  const widths = HEADINGS.map((_, column) =>
    lines.reduce((widest, cells) => Math.max(widest, cells[column]!.length), 0),
  );
  const align = (cells: readonly string[]) =>
    cells
      .map((cell, column) =>
        TEXT_COLUMNS.has(HEADINGS[column]!)
          ? cell.padEnd(widths[column]!)
          : cell.padStart(widths[column]!),
      )
      .join("  ");
  return areas
    .map((area, index) => {
      const table = tables[index]!;
      const body = table.length === 0 ? ["no contracts"] : [HEADINGS, ...table].map(align);
      return [heading(area), ...body].join("\n  ");
    })
    .join("\n\n");
}

function heading({ number, type, neighbours, refreshes }: Area): string {
  const borders = neighbours.length === 0 ? "" : `, borders ${neighbours.join(", ")}`;
  return `Area ${number}: ${type.name}${borders}${refreshes === 0 ? "" : ` (refresh ${refreshes})`}`;
}

function cellsOf(contract: Contract): string[] {
  return Object.values(COLUMNS).map((read) => String(read(contract)));
}
