import { z } from "../table/zod.ts";

export const SEPARATORS = [",", ";", "\t"] as const;

/** How a file is read, where the designer overrules detection. Part of a table's declaration. */
export const readingSchema = z.object({
  encoding: z.string().optional().describe("Used when the file has no BOM. UTF-8 by default."),
  separator: z.enum(SEPARATORS).optional().describe("What stands between cells."),
  decimal: z.enum([".", ","]).optional().describe("The decimal mark."),
  headerLine: z
    .int()
    .min(0)
    .optional()
    .describe("The line that names the columns, from 1. 0 when no line does."),
  dataLine: z.int().min(1).optional().describe("The line where the data starts, from 1."),
  comments: z.boolean().optional().describe("False when rows that start with # are data."),
  layout: z
    .enum(["rows", "record"])
    .optional()
    .describe("A row for each line or member, or one record with a column for each name."),
});

export type Reading = z.infer<typeof readingSchema>;
export type Separator = (typeof SEPARATORS)[number];
export type DecimalMark = NonNullable<Reading["decimal"]>;
