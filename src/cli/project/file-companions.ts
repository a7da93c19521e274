import { dirname } from "node:path";
import type { Format } from "../../core/formats/index.ts";
import { type ProjectFile, readFile } from "../../core/project/index.ts";
import { NodeFolder } from "../disk/node-folder.ts";
import { nearestHolding } from "./nearby-config.ts";

/** What stands at the top of a Godot project, and of a Unity one. */
const ROOT_MARKS = ["project.godot", "ProjectSettings"];

/**
 * The companions of a file that is opened alone, by their paths in its engine's project, or else in
 * `folder`. Those that are table files themselves are listed and not read.
 */
export async function companionsAround(
  real: string,
  folder: NodeFolder,
  { companions }: Pick<Format, "companions"> = {},
): Promise<ProjectFile[]> {
  if (!companions) return [];
  const root = nearestHolding(dirname(real), ROOT_MARKS);
  const source = root === undefined ? folder : new NodeFolder(root);
  const listed = (await source.list()).filter(({ path }) => companions.test(path));
  return Promise.all(
    listed.map(async (info): Promise<ProjectFile> =>
      source.formats.isTablePath(info.path)
        ? { ...info, passedOver: "unlikely" }
        : readFile(source, info),
    ),
  );
}
