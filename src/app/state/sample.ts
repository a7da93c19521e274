const PREFIX = "/balance-data/";

/** The sample game's files, by their path in its folder. Import this module lazily. */
export const SAMPLE_FILES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>("/balance-data/**/*.{csv,json}", {
      eager: true,
      query: "?raw",
      import: "default",
    }),
  ).map(([path, text]) => [path.slice(PREFIX.length), text]),
);
