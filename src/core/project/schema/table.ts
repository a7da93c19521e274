import { readingSchema } from "../../formats/reading.ts";
import { COLUMN_TYPES } from "../../table/value.ts";
import { z } from "../../table/zod.ts";

const columnSchema = z.strictObject({
  type: z.enum(COLUMN_TYPES).optional().describe("Inferred from the cells unless stated."),
  min: z.number().optional().describe("The least value allowed."),
  max: z.number().optional().describe("The greatest value allowed."),
  step: z.number().positive().optional().describe("How far one nudge moves a value."),
  unit: z.string().optional().describe("Shown beside the name. `%` shows a fraction as a share."),
  note: z.string().optional().describe("What the column means."),
  required: z.boolean().optional().describe("Whether an empty cell is a problem."),
  choices: z
    .array(z.union([z.string(), z.number()]))
    .optional()
    .describe("The values allowed."),
  ref: z.string().optional().describe("The table whose keys this column holds."),
  weightWithin: z
    .array(z.string())
    .optional()
    .describe("Marks relative weights, which compete among rows that agree in these columns."),
  formula: z.string().optional().describe("Makes a computed column, which stays out of the file."),
  driven: z.string().optional().describe("The formula that the file's plain values should follow."),
});

export const tableSchema = z.strictObject({
  file: z.string().optional().describe("A path in the folder, or a glob of one file per row."),
  part: z.string().optional().describe("Which table of the file, or which nested array."),
  rows: z
    .array(z.record(z.string(), z.unknown()))
    .optional()
    .describe("The rows themselves, for a table that the game does not load."),
  key: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("The column or columns that name a row. An empty list says that there are none."),
  label: z.string().optional().describe("The column shown to people in place of the key."),
  note: z.string().optional().describe("What the table is for."),
  columns: z.record(z.string(), columnSchema).optional().describe("What is known of each column."),
  ...readingSchema.shape,
});

export type ColumnDeclaration = z.infer<typeof columnSchema>;
export type TableDeclaration = z.infer<typeof tableSchema>;
