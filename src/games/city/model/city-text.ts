import type { Area, City } from "./parts/city.ts";

const HEADINGS = [
  "#",
  "Company",
  "Building",
  "Failure",
  "Stages",
  "Nodes",
  "Cost",
  "Caught",
  "Penalty",
];
const TEXT_COLUMNS = new Set(["Company", "Building"]);

/** Each area with a table of its contracts. */
export function cityText({ areas }: City): string {
  const tables = areas.map(contractLines);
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

function contractLines({ contracts }: Area): string[][] {
  return contracts.map(
    ({ number, company, building, failureRating, targets, nodes, intrusion }) => [
      String(number),
      company,
      building.name,
      String(failureRating),
      String(targets.length),
      String(nodes.length),
      intrusion.cost.toFixed(1),
      `${(intrusion.caughtChance * 100).toFixed(0)}%`,
      intrusion.expectedPenalty.toFixed(2),
    ],
  );
}
