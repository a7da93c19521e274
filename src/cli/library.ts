import { Game } from "../core/game.ts";
import { NodeFolder } from "./node-folder.ts";

/** Opens a project's folder on disk. Nothing is ever written to it. */
export async function openDirectory(path: string): Promise<Game> {
  return Game.open(new NodeFolder(path));
}
export { NodeFolder };
