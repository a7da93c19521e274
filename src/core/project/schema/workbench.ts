import { z } from "../../table/zod.ts";
import { chartSchema } from "./chart.ts";
import { exportSchema } from "./export.ts";
import { sheetSchema, studySchema } from "./sheet.ts";
import { tableSchema } from "./table.ts";
import { targetSchema } from "./target.ts";

export const CONFIG_FILE = "workbench.json";
export const CONFIG_VERSION = 1;

const pinSchema = z.strictObject({
  model: z.string().describe("The model whose view shows it."),
  seed: z.string().describe("The seed."),
  inputs: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe("By name."),
  note: z.string().optional().describe("Why it is worth keeping."),
});

export type Pin = z.infer<typeof pinSchema>;

/** Sections whose entries go by name. */
export const namedSections = {
  tables: tableSchema,
  formulas: z.string(),
  sheets: sheetSchema,
  studies: studySchema,
  roles: z.string(),
};

/** Sections that are lists. */
export const listedSections = {
  targets: targetSchema,
  charts: chartSchema,
  pins: pinSchema,
  exports: exportSchema,
};

export const siteSchema = z
  .url({ protocol: /^https?$/, error: "expected an address that starts with https:// or http://" })
  .describe("The address of the published site. Links made on this computer point there.");

export const workbenchSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(CONFIG_VERSION),
  site: siteSchema.optional(),
  tables: z.record(z.string(), namedSections.tables).optional(),
  formulas: z.record(z.string(), namedSections.formulas).optional(),
  sheets: z.record(z.string(), namedSections.sheets).optional(),
  studies: z.record(z.string(), namedSections.studies).optional(),
  roles: z.record(z.string(), namedSections.roles).optional(),
  targets: z.array(listedSections.targets).optional(),
  charts: z.array(listedSections.charts).optional(),
  pins: z.array(listedSections.pins).optional(),
  exports: z.array(listedSections.exports).optional(),
});
