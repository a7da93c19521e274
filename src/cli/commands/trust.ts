import type { Command } from "commander";
import { createInterface } from "node:readline";
import { describeProblem } from "../../core/project/index.ts";
import { Failure } from "../../core/table/index.ts";
import { projectFolder } from "../project/nearby-config.ts";
import { EXIT } from "../terminal/exit.ts";
import { filled } from "../terminal/options.ts";
import { printable } from "../terminal/printable.ts";
import { configOnDisk, describeCode, rememberedTrust, rememberTrust } from "../trust/trust.ts";

/** How long a script has to pipe in an answer. One that gives none has answered by running this. */
const PIPED_ANSWER_MS = 300;

export function register(program: Command): void {
  program
    .command("trust")
    .description("Show what code a project would run, and allow it on this computer.")
    .argument("[folder]", "the folder of tables", filled, ".")
    .option("--yes", "do not ask")
    .option("--revoke", "take back all trust in the folder")
    .action(async (directory: string, options: { yes?: true; revoke?: true }) => {
      const { root } = projectFolder(directory);
      if (options.revoke) {
        rememberTrust(root, []);
        return console.log(`No code in ${root} is trusted now.`);
      }
      const codes = showCode(root);
      if (codes.length === 0) return;
      const isAgreed = options.yes ?? (await ask());
      if (isAgreed) rememberTrust(root, codes);
      else process.exitCode = EXIT.failedCheck;
      console.log(
        isAgreed
          ? "Trusted. You will be asked again if a command line or a module's path changes."
          : "Nothing was changed.",
      );
    });
}

/** Gives the very entries that it showed, as the file may change while the user reads. */
function showCode(root: string) {
  const { models, unreadable } = configOnDisk(root);
  if (unreadable) throw new Failure([unreadable]);
  for (const problem of models.flatMap(({ problems }) => problems))
    console.error(`warning: ${printable(describeProblem(problem))}`);
  const valid = models.flatMap(({ name, value }) =>
    value ? { name: printable(name), code: value } : [],
  );
  if (valid.length === 0) {
    console.log(`${root} has no code to run.`);
    return [];
  }
  const [isTrusted, width] = [
    rememberedTrust(root),
    Math.max(...valid.map(({ name }) => name.length)),
  ];
  console.log(`${root} would run:\n`);
  for (const { name, code } of valid) {
    const [kind, mark] = [
      code.command ? "command" : "module ",
      isTrusted(code) ? "   (already trusted)" : "",
    ];
    console.log(`  ${name.padEnd(width)}  ${kind}  ${describeCode(code)}${mark}`);
  }
  console.log("\nThis code can do all that you can, and so can later versions of its files.");
  return valid.map(({ code }) => code);
}

async function ask(): Promise<boolean> {
  const { stdin } = process;
  if (stdin.isTTY) process.stderr.write("Trust it? [y/N] ");
  const lines = createInterface({
    input: stdin,
    ...(!stdin.isTTY && { signal: AbortSignal.timeout(PIPED_ANSWER_MS) }),
  });
  try {
    for await (const answer of lines) return /^\s*y(es)?\s*$/i.test(answer);
    return !stdin.isTTY;
  } finally {
    stdin.destroy();
  }
}
