export const EXIT = { failedCheck: 1, badInput: 2 } as const;
