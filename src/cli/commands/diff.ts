import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import {
  type Diff,
  diffFolders,
  isFailing,
  type Verdict,
  verdictName,
} from "../../core/analysis/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import { fail } from "../../core/table/index.ts";
import { folderAtRevision } from "../disk/git-revision.ts";
import { projectFolder } from "../project/nearby-config.ts";
import { openFolder } from "../project/read-project.ts";
import { EXIT } from "../terminal/exit.ts";
import { oneOf } from "../terminal/options.ts";
import { diffText } from "../terminal/print-diff.ts";
import { printable } from "../terminal/printable.ts";
import { showStatus } from "../terminal/status-line.ts";

const FORMATS = ["text", "json", "markdown"] as const;

interface Options {
  readonly format: (typeof FORMATS)[number];
  readonly all?: boolean;
}

export function register(program: Command, plugins: Plugins): void {
  const shortFor = (format: string) =>
    new Option(`--${format}`, `short for --format ${format}`).implies({ format });
  program
    .command("diff")
    .description(
      "List the cells that differ between two versions of a folder, and what they moved.",
    )
    .argument("<before>", "a folder, or a git revision of the other folder")
    .argument("<after>", "a folder")
    .addOption(oneOf(FORMATS, "--format <format>", "how to print it").default("text"))
    .addOption(shortFor("json"))
    .addOption(shortFor("markdown"))
    .option("--all", "cut no list short")
    .action(async (before: string, after: string, { format, all = false }: Options) => {
      const missing = "there is no such folder. Only the first of the two may be a git revision.";
      if (!existsSync(after)) fail({ file: after }, missing);
      showStatus("Comparing");
      const later = projectFolder(after);
      const earlier = existsSync(before)
        ? projectFolder(before)
        : folderAtRevision(before, later.root);
      const diff = await diffFolders(earlier, await openFolder(later, plugins), (share) =>
        showStatus("Comparing", share),
      );
      for (const problem of diff.uncompared) console.error(`Not compared: ${printable(problem)}`);
      console.log(format === "json" ? JSON.stringify(asJson(diff)) : diffText(diff, format, all));
      if (diff.uncompared.length > 0) process.exitCode = EXIT.badInput;
    });
}

function asJson(diff: Diff) {
  const named = (verdicts: readonly (Verdict | undefined)[]) => ({
    verdicts: verdicts.map(verdictName),
    passed: verdicts.map((verdict) => verdict && !isFailing(verdict)),
  });
  const targets = diff.targets.map((target) => ({
    ...target,
    ...named(target.verdicts),
    groups: target.groups.map((group) => ({ ...group, ...named(group.verdicts) })),
  }));
  return { ...diff, targets };
}
