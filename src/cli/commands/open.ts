import { type Command, InvalidArgumentError } from "commander";
import { join } from "node:path";
import { tablesFolder } from "../nearby-config.ts";

const HIGHEST_PORT = 65_535;

export function register(program: Command): void {
  program
    .command("open")
    .description("Serve the workbench on a folder, and print its address.")
    .argument("[folder]", "the folder of tables", ".")
    .option("--port <number>", "0 takes any free one (default: the folder's usual port)", readPort)
    .option("--no-browser", "do not open a browser")
    .action(async (directory: string, options: { port?: number; browser: boolean }) => {
      const folder = tablesFolder(directory);
      const { serveFolder } = await import("../server/server.ts");
      const { url } = await serveFolder(folder, join(import.meta.dirname, "../app"), options.port);
      console.log(url);
      console.error(`The workbench is open on ${folder.root}. Press Ctrl+C to stop.`);
      if (options.browser) await openBrowser(url);
    });
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  const explain = () => console.error("No browser could be started. Open the address in one.");
  await open(url).then((browser) => browser.on("error", explain), explain);
}
