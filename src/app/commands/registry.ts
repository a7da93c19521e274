import type { Command } from "./command.ts";

/** Each part of the app lists its own in a `commands.ts`. */
export const COMMANDS: readonly Command[] = Object.values(
  import.meta.glob<readonly Command[]>(["../*/commands.{ts,tsx}", "./commands.ts"], {
    eager: true,
    import: "commands",
  }),
).flat();
