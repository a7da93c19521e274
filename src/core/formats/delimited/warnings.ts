import type { Entry, SourceTable } from "../../table/index.ts";
import { ColumnSurvey } from "../cells/index.ts";
import { lineAt } from "../lines.ts";
import type { Reading } from "../reading.ts";
import { type Layout, readingAsData } from "./layout.ts";
import { runawayMessage } from "./runaway.ts";
import type { Scan } from "./scan.ts";

/** What a designer should check about which lines were taken for what. */
export function* layoutWarnings(
  layout: Layout,
  { starts, surveys, switchedOff, runaway }: Scan,
  firstCell: (row: number) => Entry,
): Generator<SourceTable["warnings"][number]> {
  const { text, header } = layout;
  const warning = (offset: number, message: string) =>
    ({ message: `line ${lineAt(text, offset)} ${message}`, severity: "warning" }) as const;
  if (text.trim() === "") yield { message: "the file is empty.", severity: "warning" };
  yield* headerWarnings(layout);
  if (runaway) yield warning(runaway.start, `is where ${runawayMessage(text, runaway)}`);
  if (layout.possibleComment !== undefined) {
    yield warning(
      layout.possibleComment,
      `may end in a comment, which is read as part of its last cell. Set "trailingComments" to true if it is one (--trailing-comments), and to false if not.`,
    );
  }
  const mayBeData = layout.given.comments === undefined && !layout.isNumbered;
  if (mayBeData && switchedOff.length > starts.length) {
    yield warning(
      switchedOff[0]!,
      `starts with #, as most rows do, and such rows are left out. If they are data, set "comments" to false (--no-comments).`,
    );
  }
  const last = starts.length - 1;
  yield* totalsWarnings(
    layout.given,
    surveys,
    () => firstCell(last),
    () => lineAt(text, starts[last]!),
  );
  const extra =
    header.names && surveys.slice(header.names.cells.length).find((survey) => survey.hasData);
  if (extra) {
    const row = extra.numbers.findIndex(
      (number, index) => !Number.isNaN(number) || Boolean(extra.words?.[index]),
    );
    yield warning(
      starts[row]!,
      "has more cells than the header. A cell that holds the separator needs quotes.",
    );
  }
}

/** The warning, if there is one, about the header's last row. */
export function headerWarnings(layout: Layout): SourceTable["warnings"] {
  const { rows, unsure } = layout.header;
  if (!unsure) return [];
  const choices = Object.entries(readingAsData(layout) ?? {});
  const settings = choices.map(([name, line]) => `"${name}" to ${line}`).join(" and ");
  const options = choices.map(([name, line]) => `--${name.replace("Line", "-line")} ${line}`);
  const message = `line ${lineAt(layout.text, unsure.row.start)} ${unsure.grounds}, and is read as ${rows.length > 1 ? "part of " : ""}the header. If it is data, set ${settings} (${options.join(" ")}).`;
  return [{ message, severity: "warning" }];
}

/** An error for a last row of totals, which would double every sum and be every maximum. */
export function totalsWarnings(
  given: Reading,
  surveys: readonly ColumnSurvey[],
  firstCell: () => Entry,
  line: () => number,
): SourceTable["warnings"] {
  const isTotals =
    !given.totalsAreData &&
    surveys.some(({ numbers }) => numbers.length > 1 && Number.isFinite(numbers.at(-1))) &&
    /^((grand )?totals?|sum):?$/i.test(firstCell() ?? "");
  const remedy = `Start it with # to leave it out, or set "totalsAreData" to true to keep it.`;
  return isTotals ? [{ message: `line ${line()} looks like a row of totals. ${remedy}` }] : [];
}
