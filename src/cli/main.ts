import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import type { Plugins } from "../core/runtime/index.ts";
import { EXIT } from "./terminal/exit.ts";
import { endStatus } from "./terminal/status-line.ts";
import { addTrustOption } from "./trust/trust-option.ts";

/** Each file of `commands/` adds the command of its own name, and `run.ts` also one for each model. */
const FILES = import.meta.glob<(program: Command, plugins: Plugins) => void>("./commands/*.ts", {
  import: "register",
});

const program = new Command("balance")
  .description("Edit, chart, simulate and tune a game's own data files.")
  .version(version, "-V, --version", "print the version")
  .helpOption("-h, --help", "print this help")
  .helpCommand("help [command]", "Print a command's help.")
  .configureHelp({ sortSubcommands: true })
  .addHelpText("after", "\nTo try it on the sample game:\n  balance init game\n  balance open game")
  .showHelpAfterError("Run it with --help to see how it is used.")
  .exitOverride();

/** Loading every command would take longer than running most of them. */
async function register(wanted: string, loadPlugins: () => Promise<Plugins>): Promise<void> {
  if (wanted === "-V" || wanted === "--version") return;
  const likely = FILES[`./commands/${wanted}.ts`] ?? FILES["./commands/run.ts"]!;
  const [registerLikely, plugins] = await Promise.all([likely(), loadPlugins()]);
  registerLikely(program, plugins);
  if (program.commands.some((command) => command.name() === wanted)) return;
  for (const load of Object.values(FILES)) if (load !== likely) (await load())(program, plugins);
}

async function report(error: unknown): Promise<void> {
  const { explainFailure } = await import("./project/read-project.ts");
  const explained = explainFailure(error);
  console.error(explained instanceof Error ? explained.message : explained);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has seen enough.
  if (error.code === "EPIPE") process.exit();
  console.error(`The output could not be written: ${error.message}`);
  process.exit(EXIT.badInput);
});

export async function runCommand(loadPlugins: () => Promise<Plugins>): Promise<void> {
  try {
    await register(process.argv[2] ?? "", loadPlugins);
    addTrustOption(program);
    await program.parseAsync();
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.badInput;
    if (!(error instanceof CommanderError)) await report(error);
  }
  endStatus();
}
