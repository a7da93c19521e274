import { useMemo } from "react";
import {
  cellValues,
  decodeText,
  detectDialect,
  findLayout,
  isBlankRow,
  isLeftOut,
  type Layout,
  lineAt,
  type Reading,
  type Row,
  rowsFrom,
} from "../../core/formats/index.ts";
import type { ProjectFile } from "../../core/project/index.ts";
import styles from "./reading.module.css";

const DATA_ROWS = 3;
const MOST_ROWS = 30;
const MOST_CHARACTERS = 120;

function roleOf(row: Row, layout: Layout): string {
  const { header, dataStart } = layout;
  const isAt = (other: Row | undefined) => other?.start === row.start;
  if (isAt(header.names)) return "names";
  if (isAt(header.types)) return "types";
  if (header.rows.some(isAt)) return "notes";
  if (isBlankRow(cellValues(row))) return "blank";
  if (row.start < dataStart) return "skipped";
  return isLeftOut(layout, cellValues(row), row.cells[0]!.isQuoted) ? "comment" : "data";
}

function firstRows({ path, bytes }: ProjectFile, reading: Reading) {
  const text = bytes ? decodeText({ path, bytes }, reading.encoding).text : "";
  const rows: { line: number; role: string; source: string }[] = [];
  if (text === "" || !reading.separator) return rows;
  const layout = findLayout(path, text, detectDialect(text, reading.separator, reading), reading);
  for (const row of rowsFrom(text, 0, layout)) {
    const line = lineAt(text, row.start);
    const source = text.slice(row.start, Math.min(row.end, row.start + MOST_CHARACTERS));
    rows.push({
      line,
      role: roleOf(row, layout),
      source: source.replaceAll("\t", " ⇥ ").replace(/[\r\n]+/g, " ↵ "),
    });
    const dataCount = rows.filter(({ role }) => role === "data").length;
    if (rows.length === MOST_ROWS || dataCount === DATA_ROWS) break;
  }
  return rows;
}

/** The top of the file, with what each line was taken for. */
export function LinePreview(props: { readonly file: ProjectFile; readonly reading: Reading }) {
  const { file, reading } = props;
  const rows = useMemo(() => firstRows(file, reading), [file, reading]);
  return (
    <table className={styles.lines} aria-label="The first lines of the file">
      <tbody>
        {rows.map(({ line, role, source }) => (
          <tr key={line} data-role={role}>
            <th scope="row">{line}</th>
            <td>{role}</td>
            <td>
              <code title={source}>{source}</code>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
