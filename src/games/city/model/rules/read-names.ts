import type { RuleTable } from "../../../../core/model/index.ts";
import { foldName, getOrMake, groupBy } from "../../../../core/table/index.ts";
import { optionalText } from "../../../common/rule-cells.ts";
import { readWeightedList } from "./read-cells.ts";
import { LIMITS, type NameRules } from "./rules.ts";

/** Gives the naming rules of a sector: its own parts, and those that name no sector. */
export function readNames(table: RuleTable): (sector: string) => NameRules {
  const entries = table.rows
    .map((row) => ({
      row,
      position: row.number("position", { min: 1, whole: true }),
      sector: foldName(optionalText(table, row, "sector")),
    }))
    .sort((first, second) => first.position - second.position);
  const bySector = new Map<string, NameRules>();

  function rulesOf(sector: string): NameRules {
    const usable = entries.filter((entry) => entry.sector === "" || entry.sector === sector);
    const parts = [...groupBy(usable, ({ position }) => position)].map(([position, group]) => {
      const rows = group.map(({ row }) => row);
      return readWeightedList(rows, `position ${position}`, (row) => row.text("text"));
    });
    let reserve = parts[0]?.items ?? [];
    for (const { items } of parts.slice(1)) {
      const starts = reserve.slice(0, LIMITS.contracts);
      const ends = items.slice(0, LIMITS.contracts);
      reserve = [...new Set(ends.flatMap((end) => starts.map((start) => `${start} ${end}`)))];
    }
    return { parts, reserve };
  }

  return (sector) => getOrMake(bySector, foldName(sector), rulesOf);
}
