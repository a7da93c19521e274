import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail } from "../core/table/index.ts";
import { Game, openProject, placed } from "../library/game.ts";
import { NodeFolder } from "./disk/node-folder.ts";
import { JOURNAL_FILE } from "./disk/transaction.ts";

/** Opens a project's folder on disk. Nothing is ever written to it. */
export async function openDirectory(path: string): Promise<Game> {
  try {
    const folder = new NodeFolder(path, { recovers: false });
    if (existsSync(join(folder.root, JOURNAL_FILE))) {
      const remedy = "Run `balance check` on it to finish the save.";
      fail({ file: path }, `a save is unfinished, so its tables may not agree. ${remedy}`);
    }
    return new Game(await openProject(folder));
  } catch (error) {
    throw placed(error);
  }
}

export { NodeFolder };
