import { Game, openProject, placed } from "../library/game.ts";
import { NodeFolder } from "./disk/node-folder.ts";

/** Opens a project's folder on disk. Nothing is ever written to it. */
export async function openDirectory(path: string): Promise<Game> {
  try {
    return new Game(await openProject(new NodeFolder(path, { recovers: false })));
  } catch (error) {
    throw placed(error);
  }
}

export { NodeFolder };
