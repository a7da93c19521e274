import type { Entry, SourceTable } from "../../table/index.ts";
import { lineAt } from "../lines.ts";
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
  if (header.unsure) {
    const choices = Object.entries(readingAsData(layout) ?? {});
    const settings = choices.map(([name, line]) => `"${name}" to ${line}`).join(" and ");
    const options = choices.map(([name, line]) => `--${name.replace("Line", "-line")} ${line}`);
    yield warning(
      header.unsure.row.start,
      `${header.unsure.grounds}, and is read as ${header.rows.length > 1 ? "part of " : ""}the header. If it is data, set ${settings} (${options.join(" ")}).`,
    );
  }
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
  const isTotals =
    last > 0 &&
    /^((grand )?totals?|sum):?$/i.test(firstCell(last) ?? "") &&
    surveys.some(({ numbers }) => Number.isFinite(numbers[last]));
  if (isTotals && !layout.given.totalsAreData) {
    // An error, since the row would double every sum and be every maximum.
    yield {
      message: `line ${lineAt(text, starts[last]!)} looks like a row of totals. Start it with # to leave it out, or set "totalsAreData" to true to keep it.`,
    };
  }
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
