import { MemoryFolder } from "../../core/project/memory-folder.ts";
import { openProject } from "../../core/project/open.ts";
import { refresh } from "../state/disk.ts";
import { adopt } from "../state/workspace.ts";
import { servedFolder, ServerFolder } from "./server-folder.ts";

export async function openFirstFolder(): Promise<void> {
  const served = servedFolder();
  const folder = served
    ? new ServerFolder(served)
    : new MemoryFolder((await import("./sample.ts")).SAMPLE_FILES, "Sample game");
  adopt(folder, await openProject(folder));
  folder.watch(() => void refresh());
}
