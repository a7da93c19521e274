import { en } from "zod/locales";
// The small build, as the full one would be a twelfth of the first screen's script.
import * as z from "zod/mini";

// Without `jitless`, zod probes for `new Function`, which the page's Content-Security-Policy forbids.
z.config({ ...en(), jitless: true });

/** A setting with the sentence that editors and the reference show for it. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, note: string): Schema {
  return schema.check(z.describe(note));
}

/** The same for a setting that may be left out. */
export function optional<Schema extends z.ZodMiniType>(schema: Schema, note: string) {
  return described(z.optional(schema), note);
}

export { z };
