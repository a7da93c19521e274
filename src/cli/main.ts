import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { describeProblem } from "../core/project/describe.ts";
import { causeOf } from "../core/project/folder.ts";
import { Failure } from "../core/table/problem.ts";
import { EXIT } from "./exit.ts";

const program = new Command("balance")
  .description("A workbench for a game's CSV and JSON tables.")
  .version(version)
  .showHelpAfterError("Run it with --help to see how it is used.")
  .exitOverride();

/** Each file of `commands/` adds its own. */
const registrations = import.meta.glob<(program: Command) => void>("./commands/*.ts", {
  eager: true,
  import: "register",
});
for (const register of Object.values(registrations)) register(program);

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on("error", () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.badInput;
  if (error instanceof Failure)
    for (const problem of error.problems) console.error(describeProblem(problem));
  else if (!(error instanceof CommanderError)) console.error(causeOf(error));
}
