import { columnLetters } from "../../formats/index.ts";
import type { Project } from "../../project/index.ts";
import { everyRow, fail, type Problem, type Table, type Vector } from "../../table/index.ts";
import { formatCount } from "../../text/index.ts";
import { namer } from "../output/index.ts";
import { type Expression, FIRST_ROW } from "./expression.ts";

/** Excel's own limits, less the header and the empty row that blank references point at. */
const MOST_ROWS = 1_048_574;
const MOST_COLUMNS = 16_384;
/** Of Excel's 31 characters, some are kept for telling two long names apart. */
const LONGEST_NAME = 27;

export interface TabColumn {
  readonly name: string;
  readonly values: Vector;
  readonly unit?: string | undefined;
  formula?: Expression | undefined;
}

/** A worksheet: a table's columns, and after them any steps that formulas need as cells. */
export interface Tab {
  readonly name: string;
  readonly table: Table;
  readonly columns: TabColumn[];
  readonly rows: Int32Array;
}

export const ABOUT_TAB = "About";

/** The worksheets so far. A table joins when it is first asked for, so formulas bring their own. */
export class Book {
  readonly project: Project;
  readonly tabs = new Map<string, Tab>();
  readonly notes: Problem[] = [];
  private readonly claim = namer([ABOUT_TAB, "History"]);

  constructor(project: Project) {
    this.project = project;
  }

  tab(name: string): Tab {
    return this.tabs.get(name) ?? this.add(this.project.table(name));
  }

  add(table: Table): Tab {
    if (table.rowCount > MOST_ROWS || table.columns.length > MOST_COLUMNS) {
      const size = (rows: number, columns: number) =>
        `${formatCount(rows)} rows and ${formatCount(columns)} columns`;
      fail(
        { table: table.name },
        `it has ${size(table.rowCount, table.columns.length)}, and a worksheet holds ${size(MOST_ROWS, MOST_COLUMNS)}. Leave it out, or export it as CSV.`,
      );
    }
    const allowed = table.name.replace(/[[\]:*?/\\'\p{Cc}]/gu, "_").slice(0, LONGEST_NAME);
    const tab = {
      name: this.claim(allowed.replace(/\p{Cs}/gu, "") || "_"),
      table,
      columns: table.columns.map(({ name, values, unit }) => ({ name, values, unit })),
      rows: everyRow(table.rowCount),
    };
    this.tabs.set(table.name, tab);
    return tab;
  }
}

/** `A` for column 0, and on past `Z` to `AA`. */
export function letterOf(column: number): string {
  return columnLetters(column + 1);
}

/** What goes before an address on this worksheet. Quotes are always allowed, and often needed. */
export function prefixOf(tab: Tab): string {
  return `'${tab.name}'!`;
}

/** A column's cells, and `extra` empty ones below. A table with no rows has one empty cell. */
export function rangeText(tab: Tab, column: number, extra = 0): string {
  const letter = letterOf(column);
  const last = FIRST_ROW + Math.max(0, tab.table.rowCount - 1 + extra);
  return `${prefixOf(tab)}$${letter}$${FIRST_ROW}:$${letter}$${last}`;
}
