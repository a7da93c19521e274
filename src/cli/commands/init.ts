import type { Command } from "commander";
import { join } from "node:path";
import { CONFIG_FILE } from "../../core/project/index.ts";
import { readTree, writeNewFiles } from "../disk/new-files.ts";
import { uninterrupted } from "../terminal/interrupt.ts";
import { asTyped, filled, oneOf } from "../terminal/options.ts";

const PACKAGE = join(import.meta.dirname, "../..");

/** The projects in docs/examples, each with what must be installed or done before it runs. */
const EXAMPLES: Readonly<Record<string, string>> = {
  pirates: "The four tables that the guide uses.",
  typescript: "A cave generator in TypeScript. It needs nothing else.",
  lua: "A fight in Lua. It runs lua5.1: if yours has another name, change it in workbench.json.",
  godot:
    "A dungeon generator in GDScript. It runs godot3-server: if your headless Godot 3 has another name, change it in workbench.json.",
  csharp:
    "A route generator in C#. It runs on Mono. Build it in its folder first: mcs -out:Route.exe -recurse:*.cs",
};

export function register(program: Command): void {
  program
    .command("init")
    .description("Copy the sample game, or a small example, into a folder, overwriting nothing.")
    .argument(
      "[folder]",
      "where it goes; it is made if need be (default for an example: this one)",
      filled,
    )
    .addOption(
      oneOf(
        Object.keys(EXAMPLES),
        "--example <name>",
        "a small game; all but pirates run their own code",
      ),
    )
    .action(
      async (given: string | undefined, { example }: { example?: string }, command: Command) => {
        const directory =
          given ?? (example ? "." : command.error("error: missing required argument 'folder'"));
        const files = readTree(
          join(PACKAGE, example ? `docs/examples/${example}` : "balance-data"),
        );
        await uninterrupted(() => writeNewFiles(directory, files));
        const folder = asTyped(directory);
        if (!example)
          return console.log(`Copied ${files.size} files. To start: balance open ${folder}`);
        console.log(`Copied ${files.size} files. ${EXAMPLES[example]}`);
        const commands = files.has(CONFIG_FILE) ? ["trust", "open"] : ["open"];
        console.log(
          ["To start:", ...commands.map((name) => `  balance ${name} ${folder}`)].join("\n"),
        );
      },
    );
}
