import type { Refusal, Write } from "../../core/project/index.ts";
import { NodeFolder } from "../disk/node-folder.ts";
import { uninterrupted } from "../terminal/interrupt.ts";

/** A folder that a command writes to. Ctrl+C lets a save that has begun finish. */
export class CommandFolder extends NodeFolder {
  override writeAll(writes: readonly Write[]): Promise<Refusal[]> {
    return uninterrupted(() => super.writeAll(writes));
  }
}
