import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { runStem } from "../../core/export/index.ts";
import type { Inputs, Model, Prepared } from "../../core/model/index.ts";
import { mapAsPng, mapAsTiled, tilesetPath } from "../../core/pictures/index.ts";
import { describeProblem, type Project } from "../../core/project/index.ts";
import { fail } from "../../core/table/index.ts";
import type { NodeFolder } from "../disk/node-folder.ts";
import { EXIT } from "../terminal/exit.ts";
import { uninterrupted } from "../terminal/interrupt.ts";
import { filled } from "../terminal/options.ts";
import { writeOut } from "./write-out.ts";

export interface MapOptions {
  /** Each is a directory. */
  readonly tiledOut?: string;
  readonly pngOut?: string;
}

/** No input's option has a hyphen, so these clash with none. */
export function addMapOptions(command: Command): void {
  const add = (flags: string, what: string) =>
    command.addOption(
      new Option(flags, `also write each run's map there, ${what}`).argParser(filled),
    );
  add("--tiled-out <dir>", "for Tiled");
  add("--png-out <dir>", "as a picture");
}

/** If the options ask for maps, gives a way to run a seed that writes its map too. */
export function mapWriter(
  project: Project,
  folder: NodeFolder,
  model: Model,
  { tiledOut, pngOut }: MapOptions,
) {
  if (tiledOut === undefined && pngOut === undefined) return undefined;
  const place = { file: tiledOut === undefined ? "--png-out" : "--tiled-out" };
  if (!model.code)
    fail(place, "this is for a module or a command. `balance export` writes a built-in floor.");
  async function write(files: Map<string, Uint8Array>, out: string): Promise<void> {
    const { written, problems } = await uninterrupted(() => writeOut(files, out, project, folder));
    for (const path of written) console.error(`Wrote ${path}`);
    for (const problem of problems) console.error(describeProblem(problem, project));
    if (problems.length > 0) process.exitCode = EXIT.badInput;
  }
  return (rules: Prepared, inputs: Inputs) => async (seed: string) => {
    const run = await rules.with(inputs)(seed);
    const map = run.map ?? fail(place, `with the seed ${seed}, ${model.name} gave no map.`);
    if (pngOut) await write(new Map([[`${runStem(model, run)}.png`, mapAsPng(map)]]), pngOut);
    if (!tiledOut) return run;
    const files = new Map(mapAsTiled(model, run, map, inputs));
    // Tiles that are there may be the game's own art by now.
    if (existsSync(join(tiledOut, tilesetPath(model, map)))) files.delete(tilesetPath(model, map));
    await write(files, tiledOut);
    return run;
  };
}
