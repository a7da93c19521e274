import type { Layout } from "./layout.ts";
import { isEmptyDataRow } from "./row-kinds.ts";
import type { Scan } from "./scan.ts";
import { splitRow } from "./split.ts";

/**
 * The positions that are in use whatever their heading. One with no data is a margin or a trailing
 * separator, unless a `""` stands out in it, as it does once its last value has been cleared.
 */
export function usedPositions(layout: Layout, scan: Scan): Set<number> {
  const { text, header } = layout;
  const { starts, ends, surveys } = scan;
  const used = new Set([...surveys.keys()].filter((position) => surveys[position]!.hasData));
  const marks = new Map<number, number>();
  for (const position of surveys.keys()) {
    const heading = header.names?.cells[position];
    if (!used.has(position) && !heading?.value && !heading?.isQuoted) marks.set(position, 0);
  }
  if (marks.size === 0 || !text.includes('""')) return used;

  for (let row = 0; row < starts.length; row++) {
    const line = text.slice(starts[row], ends[row]);
    if (!line.includes('""') || isEmptyDataRow(line)) continue;
    splitRow(line, 0, layout).cells.forEach(({ isQuoted }, position) => {
      if (isQuoted && marks.has(position)) marks.set(position, marks.get(position)! + 1);
    });
  }
  for (const [position, count] of marks) {
    if (count === 1 || (count > 0 && count < starts.length)) used.add(position);
  }
  return used;
}
