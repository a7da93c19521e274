import type { Command } from "commander";
import {
  type Check,
  type CheckedTarget,
  checkProject,
  groupTexts,
  type GroupVerdict,
  isFailing,
  tallyText,
  VERDICT_WORDS,
  verdictName,
  worstFirst,
} from "../../core/analysis/index.ts";
import { checkExports } from "../../core/export/index.ts";
import { describePlace, describeProblem, loadAll, type Project } from "../../core/project/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import { fail, type Problem } from "../../core/table/index.ts";
import { countOf } from "../../core/text/index.ts";
import { projectFolder } from "../project/nearby-config.ts";
import { openFolder } from "../project/read-project.ts";
import { EXIT } from "../terminal/exit.ts";
import { printable } from "../terminal/printable.ts";
import { showStatus } from "../terminal/status-line.ts";

const GROUPS_LISTED = 20;
const MARKS = {
  inside: "ok  ",
  close: "?   ",
  closeOutside: "FAIL",
  outside: "FAIL",
  error: "FAIL",
};

export function register(program: Command, plugins: Plugins): void {
  program
    .command("check")
    .description("List a folder's problems and judge its targets. Exits with 1 if either fails.")
    .argument("[folder]", "the folder of tables", ".")
    .option(
      "--all",
      "also list the groups that are inside their band, and warnings about other files",
    )
    .option("--json", "print problems and verdicts as JSON")
    .action(async (path: string, options: { all?: true; json?: true }) => {
      showStatus("Reading the tables");
      const folder = projectFolder(path);
      const project = await loadAll(await openFolder(folder, plugins));
      const { directory, config } = project;
      if (directory.length + config.targets.length + config.problems.length === 0)
        fail({ file: path }, "there are no tables here to check.");
      showStatus("Checking");
      const ofTables = await checkProject(project);
      showStatus("Checking the exports");
      const check = await checkExports(ofTables, folder);
      if (options.json) console.log(JSON.stringify(asJson(check)));
      else print(check, options.all ?? false);
      if (!check.passed) process.exitCode = EXIT.failedCheck;
    });
}

function print(check: Check, listsAll: boolean): void {
  const { project, problems, otherWarnings, hidden, targets, passed } = check;
  for (const problem of listsAll ? [...problems, ...otherWarnings] : problems) {
    // A failed run's problem ends with some lines of its log.
    const whole = describeProblem(problem, project);
    const lines = problem.seed === undefined ? [whole] : whole.split("\n");
    const text = lines.map(printable).join("\n  ");
    console.error(problem.severity ? `warning: ${text}` : text);
  }
  for (const target of targets)
    console.log(targetLines(target, project, listsAll).map(printable).join("\n"));
  if (otherWarnings.length > 0 && !listsAll)
    console.error(
      `note: --all lists ${countOf(otherWarnings.length, "more warning")}, about the files that look least like balance data.`,
    );
  const warnings = problems.filter(({ severity }) => severity).length;
  const tally = tallyText(targets.map(({ verdict }) => verdict)) || "none";
  const counts = `Problems: ${problems.length - warnings}. Warnings: ${warnings}. Targets: ${tally}.`;
  const skipped = hidden.length > 0 ? ` Hidden files skipped: ${hidden.length}.` : "";
  console.log(
    `${targets.length > 0 ? "\n" : ""}${passed ? "Passed" : "Failed"}. ${counts}${skipped}`,
  );
}

function targetLines(target: CheckedTarget, project: Project, listsAll: boolean): string[] {
  const { name, verdict, judgement } = target;
  if (!judgement) return [`${MARKS[verdict]} ${name}: ${VERDICT_WORDS[verdict]}`];
  const { groups, unit, seeds, dropped, blankCount } = judgement;
  const describe = (group: GroupVerdict) => {
    if (group.problem) return `${VERDICT_WORDS.error}: ${describeProblem(group.problem, project)}`;
    const { value, interval, band } = groupTexts(group, unit);
    return `${value}${interval ? ` (95%: ${interval})` : ""}, wanted ${band}: ${VERDICT_WORDS[group.verdict]}`;
  };
  const notInside = worstFirst(groups.filter((group) => group.verdict !== "inside"));
  const listed = listsAll ? groups : notInside.slice(0, GROUPS_LISTED);
  const details = listed.map((group) => `${group.label}: ${describe(group)}`);
  if (notInside.length > listed.length)
    details.push(`and ${notInside.length - listed.length} more; --all lists them`);
  if (blankCount > 0) details.push(`groups with only blanks, not judged: ${blankCount}`);
  if (dropped) {
    const example = describePlace(dropped.cause.place, project);
    details.push(`rows with errors: ${dropped.count}, such as ${example}`);
  }
  const tally = tallyText(groups.map((group) => group.verdict));
  return [
    `${MARKS[verdict]} ${name}: ${tally}${seeds === undefined ? "" : ` (seeds: ${seeds})`}`,
    ...details.map((line) => `       ${line}`),
  ];
}

/** JSON has no infinity, so an open bound is null, as is a missing value. */
function asJson({ project, problems, otherWarnings, hidden, targets, passed }: Check) {
  const listed = ({ place, message, severity }: Problem) => ({
    severity: severity ?? "error",
    place: describePlace(place, project),
    message,
  });
  return {
    passed,
    problems: problems.map(listed),
    otherWarnings: otherWarnings.map(listed),
    hiddenFiles: hidden.length,
    targets: targets.map(({ name, verdict, judgement }) => ({
      name,
      verdict: verdictName(verdict),
      passed: !isFailing(verdict),
      seeds: judgement?.seeds,
      dropped: judgement?.dropped?.count ?? 0,
      blank: judgement?.blankCount ?? 0,
      groups: (judgement?.groups ?? []).map((group) => ({
        label: group.label,
        verdict: verdictName(group.verdict),
        passed: !isFailing(group.verdict),
        value: group.value,
        low: group.interval?.low,
        high: group.interval?.high,
        min: group.min,
        max: group.max,
        rows: group.rows.length,
        problem: group.problem && describeProblem(group.problem, project),
      })),
    })),
  };
}
