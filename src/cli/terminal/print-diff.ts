import {
  type Diff,
  type Difference,
  scopeText,
  shiftTexts,
  turnText,
} from "../../core/analysis/index.ts";
import { formatCount } from "../../core/text/index.ts";
import { aligned, widthOf } from "./align.ts";
import { printable } from "./printable.ts";

/** A longer text, such as a whole sheet's declaration, is cut short. JSON has all of it. */
const LONGEST_TEXT = 240;

type Section = ReturnType<typeof sectionsOf>[number];

const LISTED = { changes: 100, problems: 20, groups: 5, shifts: 20 };

function changeRow({ change, table, row = "", column = "", before, after }: Difference): string[] {
  const side = (text: string | undefined, absent: string) =>
    text === undefined ? absent : text || "(empty)";
  const removed = change === "removed" ? "(removed)" : "(added)";
  return [table, row, column, side(before, ""), side(after, removed)];
}

function sectionsOf({ changes, problems, targets, shifts }: Diff, listsAll: boolean) {
  const some = <Item>(items: readonly Item[], most: number) =>
    listsAll ? items : items.slice(0, most);
  /** How many more rows there are. */
  const rest = (items: readonly unknown[], most: number) => items.length - some(items, most).length;
  const sections = [
    {
      title: "Changes",
      headings: ["Table", "Row", "Column", "Before", "After"],
      rows: some(changes, LISTED.changes).map(changeRow),
      rest: rest(changes, LISTED.changes),
    },
    {
      title: "New problems",
      headings: ["Problem"],
      rows: some(problems, LISTED.problems).map((problem) => [problem]),
      rest: rest(problems, LISTED.problems),
    },
    {
      title: "Targets",
      headings: ["Target", "Group", "Before", "After", "Change", "Verdict"],
      rows: targets.flatMap(({ name, unit, verdicts, groups }) =>
        groups.length === 0
          ? [[name, "", "", "", "", turnText(verdicts)]]
          : some(groups, LISTED.groups).map((group) => {
              const { before, after, change } = shiftTexts(group, unit);
              return [name, group.label, before, after, change, turnText(group.verdicts)];
            }),
      ),
      rest: targets.reduce((sum, { groups }) => sum + rest(groups, LISTED.groups), 0),
    },
    {
      title: "Largest shifts",
      headings: ["Table", "Column", "Before", "After", "Change", "Of"],
      rows: some(shifts, LISTED.shifts).map((shift) => {
        const { before, after, change } = shiftTexts(shift, shift.unit);
        return [shift.table, shift.column, before, after, change, scopeText(shift)];
      }),
      rest: rest(shifts, LISTED.shifts),
    },
  ];
  return sections.filter(({ rows }) => rows.length > 0);
}

function shortened(text: string): string {
  return printable(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);
}

function textLines({ title, headings, rows }: Section): string[] {
  const lines = [headings, ...rows].map((row) => row.map(shortened));
  const widths = headings.map((_, at) =>
    lines.reduce((widest, line) => Math.max(widest, Math.min(44, widthOf(line[at]!))), 0),
  );
  const padded = lines.map((line) => line.map((cell, at) => aligned(cell, widths[at]!)).join("  "));
  return [title, ...padded.map((line) => `  ${line.trimEnd()}`)];
}

/**
 * Text that could be read as markup goes in a code span, the one place where a forge makes no
 * link, mention or emoji of it either. Its fence is longer than any run of backticks within.
 */
function markdownCell(source: string): string {
  const text = shortened(source);
  if (!/[\\`*_[\]<>|~&#@:$!]|www\.|\bGH-\d|\b[\da-f]{7,}\b/i.test(text)) return text;
  const runs = text.match(/`+/g) ?? [];
  const fence = "`".repeat(1 + Math.max(0, ...runs.map((run) => run.length)));
  // A backslash of the text's own would otherwise escape the escape, and split the cell.
  const inner = text.replace(/(\\*)\|/g, "$1$1\\|");
  return runs.length > 0 ? `${fence} ${inner} ${fence}` : `${fence}${inner}${fence}`;
}

function markdownLines({ title, headings, rows }: Section): string[] {
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const body = rows.map((row) => line(row.map(markdownCell)));
  return [`### ${title}`, "", line(headings), line(headings.map(() => "---")), ...body];
}

export function diffText(diff: Diff, format: "text" | "markdown", listsAll: boolean): string {
  const sections = sectionsOf(diff, listsAll);
  const blocks = sections.flatMap((section) => [
    (format === "text" ? textLines(section) : markdownLines(section)).join("\n"),
    ...(section.rest > 0 ? [`And ${formatCount(section.rest)} more; --all lists them.`] : []),
  ]);
  const moved = [...diff.shifts, ...diff.targets.flatMap(({ groups }) => groups)];
  if (sections.length === 0)
    return diff.uncompared.length > 0
      ? "No differences in what could be compared."
      : "No differences.";
  if (diff.problems.length + diff.targets.length + diff.shifts.length === 0)
    blocks.push("No target or computed number moved by more than noise.");
  if (moved.some(({ interval }) => interval))
    blocks.push("± gives the 95% interval of a change, measured on the same seeds.");
  return blocks.join("\n\n");
}
