import { z } from "../../table/zod.ts";

const rangeSchema = z.strictObject({
  from: z.number(),
  to: z.number().describe("Included."),
  step: z.number().positive().optional().describe("1 unless stated."),
});

const axisSchema = z.union([z.string(), rangeSchema, z.array(z.union([z.string(), z.number()]))], {
  error: 'an axis is a table\'s name, a list of values or a range such as { "from": 1, "to": 9 }',
});

const computedSchema = z.union([
  z.string(),
  z.strictObject({ formula: z.string(), unit: z.string().optional(), note: z.string().optional() }),
]);

const product = {
  note: z.string().optional().describe("What it is for."),
  for: z
    .record(z.string(), axisSchema)
    .optional()
    .describe("The axes: each a table or sheet, a range or a list of values."),
  where: z.string().optional().describe("A formula that keeps only some combinations."),
  columns: z
    .record(z.string(), computedSchema)
    .optional()
    .describe("A formula for each column, alone or with a `unit` and a `note`."),
};

export const sheetSchema = z.strictObject(product);

export const studySchema = z.strictObject({
  run: z.string().describe("The model."),
  ...product,
  with: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe("A formula or a value for each input. An axis feeds the input of its own name."),
  set: z
    .strictObject({
      table: z.string().describe("The table that the cell is in."),
      row: z.union([z.string(), z.number()]).describe("The key of its row."),
      column: z.string().describe("Its column, which holds numbers."),
      to: z.string().describe("A formula of the axes, for the value that the runs see there."),
    })
    .optional()
    .describe("A cell that has another value in each combination. The table stays as it is."),
  seeds: z.int().min(1).optional().describe("Runs for each combination. 100 unless stated."),
  seed: z.string().optional().describe("The first seed, from which the others follow."),
  rows: z.string().optional().describe("A kind of detail row, in place of a row per seed."),
});

export type AxisDeclaration = z.infer<typeof axisSchema>;
export type SheetDeclaration = z.infer<typeof sheetSchema>;
export type StudyDeclaration = z.infer<typeof studySchema>;
