import type { Command } from "commander";
import { join } from "node:path";
import { readTree, writeNewFiles } from "../disk/new-files.ts";
import { filled } from "../terminal/options.ts";

export function register(program: Command): void {
  program
    .command("init")
    .description("Copy the sample game into a folder, overwriting nothing.")
    .argument("<folder>", "where it goes; it is made if need be", filled)
    .action((directory: string) => {
      const files = readTree(join(import.meta.dirname, "../../balance-data"));
      writeNewFiles(directory, files);
      const argument = /^[\w./-]+$/.test(directory) ? directory : `"${directory}"`;
      console.log(`Copied ${files.size} files. To start: balance open ${argument}`);
    });
}
