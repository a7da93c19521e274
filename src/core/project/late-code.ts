import { Pending } from "./outcome.ts";

async function fetchCode() {
  const [{ MODELS }, { globMatcher, readEntityFiles }] = await Promise.all([
    import("../models/registry.ts"),
    import("../formats/entity-files.ts"),
  ]);
  return { models: MODELS, globMatcher, readEntityFiles };
}

let code: Awaited<ReturnType<typeof fetchCode>> | undefined;

/** The models and globs are a seventh of the page's script, and a plain table needs neither. */
export async function loadLateCode(): Promise<void> {
  code ??= await fetchCode();
}

/** Throws `Pending` until it has been loaded. A project that met that must then be renewed. */
export function lateCode() {
  if (!code) throw new Pending({ code: "late" });
  return code;
}
