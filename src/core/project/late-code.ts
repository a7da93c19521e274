import type * as LateParts from "./late-parts.ts";
import { Pending } from "./outcome.ts";

let code: typeof LateParts | undefined;

/** Models, globs and merging are a seventh of the page's script, and a plain table needs none. */
export async function loadLateCode(): Promise<void> {
  code ??= await import("./late-parts.ts");
}

/** Throws `Pending` until it has been loaded. A project that met that must then be renewed. */
export function lateCode(): typeof LateParts {
  if (!code) throw new Pending({ code: "late" });
  return code;
}
