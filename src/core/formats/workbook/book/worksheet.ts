import { ErrorValue, type Value } from "../../../table/index.ts";
import type { Span } from "../../lines.ts";
import type { Area, CellPosition } from "./address.ts";
import { type Part, tagStart } from "./xml.ts";

export interface Formula extends CellPosition {
  /** Its cell's index in the worksheet. */
  readonly cell: number;
  /** Without the `=`. A shared formula has the text that was written for `origin`. */
  readonly source: string;
  readonly origin: Pick<CellPosition, "row" | "column">;
  readonly kind: "plain" | "shared" | "array" | "dataTable";
  /** The cells that an array formula or a data table fills. */
  readonly fills: Area | undefined;
  readonly hasResult: boolean;
}

export interface SheetRow extends Span {
  readonly number: number;
  /** Its cells' indexes in the worksheet. The end is not included. */
  readonly firstCell: number;
  readonly endCell: number;
}

const ERROR_CODES = ["#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NAME?", "#REF!"] as const;

/** A cell's error. `cause` has it as it is written, since Excel has more codes than we do. */
export function errorOf(written: string): ErrorValue {
  return new ErrorValue(ERROR_CODES.find((code) => code === written) ?? "#VALUE!", written);
}

/** The cells of a sheet, in the order written. Each list has an item for each `<c>` element. */
export class Worksheet {
  readonly name: string;
  readonly index: number;
  readonly part: Part;
  readonly rows: SheetRow[] = [];
  readonly columns: number[] = [];
  readonly styles: number[] = [];
  readonly values: Value[] = [];
  /** The offsets after each cell's opening tag, and after the whole cell. */
  readonly tagEnds: number[] = [];
  readonly ends: number[] = [];
  readonly formulas = new Map<number, Formula>();
  readonly merges: Area[] = [];
  /** The `<sheetData>` element. */
  data: Span = { start: 0, end: 0 };
  lastColumn = 0;
  /** How many rows stay in view as the sheet scrolls. */
  frozenRows = 0;
  private readonly rowsByNumber = new Map<number, SheetRow>();

  constructor(name: string, index: number, part: Part) {
    this.name = name;
    this.index = index;
    this.part = part;
  }

  get lastRow(): number {
    return this.rows.at(-1)?.number ?? 0;
  }

  /** Of its elements' names, such as `x:`. */
  get prefix(): string {
    return /^<(\w+:)?/.exec(this.part.xml.slice(this.data.start, this.data.end))?.[1] ?? "";
  }

  addRow(row: SheetRow): void {
    this.rows.push(row);
    this.rowsByNumber.set(row.number, row);
  }

  row(number: number): SheetRow | undefined {
    return this.rowsByNumber.get(number);
  }

  /** A cell's index, or -1 if it is not written. */
  cellAt(rowNumber: number, column: number): number {
    const { firstCell = 0, endCell = 0 } = this.row(rowNumber) ?? {};
    let cell = Math.min(firstCell + column, endCell) - 1;
    while (cell >= firstCell && this.columns[cell]! > column) cell--;
    return cell >= firstCell && this.columns[cell] === column ? cell : -1;
  }

  formulaAt(row: number, column: number): Formula | undefined {
    return this.formulas.get(this.cellAt(row, column));
  }

  spanOf(cell: number): Span {
    return { start: tagStart(this.part.xml, this.tagEnds[cell]!), end: this.ends[cell]! };
  }
}
