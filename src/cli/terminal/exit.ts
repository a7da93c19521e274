/** `interrupted` is what a shell reports of a process that Ctrl+C has ended. */
export const EXIT = { failedCheck: 1, badInput: 2, interrupted: 130 } as const;
