import { described, optional, z } from "../../table/index.ts";

export const EXPORT_FORMATS = ["lua", "csharp", "xlsx", "csv", "json", "vectors"] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const exportSchema = z.strictObject({
  format: described(z.enum(EXPORT_FORMATS), "What to write."),
  out: described(z.string(), "The directory to write it to, as a path inside the folder."),
  tables: optional(
    z.array(z.string()),
    "Tables, sheets and studies. Unless stated: every table, and in a report each sheet.",
  ),
  namespace: optional(z.string(), "For C#. `Balance` unless stated."),
  report: optional(
    z.boolean(),
    "For CSV and JSON that a person reads: errors are their codes, and CSV is made safe for a spreadsheet.",
  ),
});

export type ExportDeclaration = z.infer<typeof exportSchema>;
