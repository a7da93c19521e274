import { z } from "../../table/zod.ts";

export const EXPORT_FORMATS = ["lua", "csharp", "xlsx", "csv", "json", "vectors"] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const exportSchema = z.strictObject({
  format: z.enum(EXPORT_FORMATS).describe("What to write."),
  out: z.string().describe("The directory to write it to, as a path inside the folder."),
  tables: z
    .array(z.string())
    .optional()
    .describe(
      "Tables, sheets and studies. Unless stated: every table, and in a report each sheet.",
    ),
  namespace: z.string().optional().describe("For C#. `Balance` unless stated."),
});

export type ExportDeclaration = z.infer<typeof exportSchema>;
