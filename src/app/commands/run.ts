import type { Command } from "./command.ts";

const settlers = new Set<() => void>();

/** Has half-typed input entered before any command runs, so that Save saves it. Gives the way to stop. */
export function settleBeforeCommands(settle: () => void): () => void {
  settlers.add(settle);
  return () => void settlers.delete(settle);
}

export function runCommand(command: Command): void {
  for (const settle of settlers) settle();
  command.run();
}
