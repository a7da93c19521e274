import { described, optional, z } from "../../table/index.ts";
import { chartSchema } from "./chart-schema.ts";
import { exportSchema } from "./export-schema.ts";
import { sheetSchema, studySchema } from "./sheet-schema.ts";
import { tableSchema } from "./table-schema.ts";
import { targetSchema } from "./target-schema.ts";

export const CONFIG_FILE = "workbench.json";
export const CONFIG_VERSION = 1;

const pinSchema = z.strictObject({
  model: described(z.string(), "The model whose view shows it."),
  seed: described(z.string(), "The seed."),
  inputs: optional(z.record(z.string(), z.union([z.string(), z.number()])), "By name."),
  note: optional(z.string(), "Why it is worth keeping."),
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

export const siteSchema = described(
  z.url({
    protocol: /^https?$/,
    error: "expected an address that starts with https:// or http://",
  }),
  "The address of the published site. Links made on this computer point there.",
);

export const workbenchSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.literal(CONFIG_VERSION),
  site: z.optional(siteSchema),
  tables: z.optional(z.record(z.string(), namedSections.tables)),
  formulas: z.optional(z.record(z.string(), namedSections.formulas)),
  sheets: z.optional(z.record(z.string(), namedSections.sheets)),
  studies: z.optional(z.record(z.string(), namedSections.studies)),
  roles: z.optional(z.record(z.string(), namedSections.roles)),
  targets: z.optional(z.array(listedSections.targets)),
  charts: z.optional(z.array(listedSections.charts)),
  pins: z.optional(z.array(listedSections.pins)),
  exports: z.optional(z.array(listedSections.exports)),
});
