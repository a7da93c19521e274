import { pastLineEnd } from "../lines.ts";
import { couldHeadColumn } from "./headings.ts";
import { filledCount } from "./row-kinds.ts";
import { firstCell, isValue, KEY_HEADING, type LineSample, MAX_PREAMBLE_ROWS } from "./sample.ts";
import { cellValues, type Row } from "./split.ts";

const EXPORT_DETAIL = /:$|^(export|generat|creat|updat|print)ed\b/i;

function filled(row: Row): number {
  return filledCount(cellValues(row));
}

/** Counts the rows of title and export details, which are sparser than the header below them. */
export function preambleLength(text: string, rows: readonly Row[], sample: LineSample): number {
  for (let count = 1; count < Math.min(MAX_PREAMBLE_ROWS, rows.length); count++) {
    const [above, next] = [rows.slice(0, count), rows[count]!];
    const isFull = filled(next) > Math.min(2, sample.width - 1) || firstCell(next) === "";
    if (!isFull || EXPORT_DETAIL.test(firstCell(next))) continue;
    const isSetApart = pastLineEnd(text, above.at(-1)!.end) < next.start;
    if (above.every((row) => precedes(row, next, isSetApart, sample))) return count;
  }
  return 0;
}

/** Whether `row` is better explained as a preamble to `header` than as the header itself. */
function precedes(row: Row, header: Row, isSetApart: boolean, sample: LineSample): boolean {
  const first = firstCell(row);
  if (/^(id|key)$/i.test(first)) return false;
  if (KEY_HEADING.test(first) && first && !isSetApart && sample.valueColumns.length === 0)
    return filled(row) < filled(header) && KEY_HEADING.test(firstCell(header));
  const isWordy = sample.isWordy(header);
  const namesLevels = couldHeadColumn(firstCell(header)) && sample.countsUp(header);
  const isHeading = isWordy || namesLevels || (isSetApart && !isValue(firstCell(header)));
  if (filled(row) >= filled(header)) return isHeading && EXPORT_DETAIL.test(first);

  const isShort = row.cells.length < sample.width;
  const couldBeData = sample.hasValues(header) && !KEY_HEADING.test(firstCell(header));
  if (filled(row) === 1 && first !== "") return isShort || isSetApart || !couldBeData;
  // The last column of `zone,items` may run on as a list.
  const headsList =
    !isHeading && couldHeadColumn(row.cells.at(-1)!.value) && !couldHeadColumn(firstCell(header));
  if (row.cells.length <= sample.width / 2) return !couldBeData && !headsList;
  return isShort ? isWordy : isHeading && filled(row) <= 2;
}
