import { MemoryFolder } from "../../core/project/memory-folder.ts";
import { openProject } from "../../core/project/open.ts";
import { adopt } from "../state/workspace.ts";

export async function openFirstFolder(): Promise<void> {
  const { SAMPLE_FILES } = await import("./sample.ts");
  const folder = new MemoryFolder(SAMPLE_FILES, "Sample game");
  adopt(folder, await openProject(folder));
}
