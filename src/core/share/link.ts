import { storedEditSchema } from "../project/index.ts";
import { z } from "../table/index.ts";

/** Raised when an older workbench would misread a link, or compute its fingerprints otherwise. */
export const LINK_FORMAT = 1;

/** The parameter of the address that holds a link. */
export const LINK_PARAMETER = "link";

export const linkSchema = z.object({
  /** The readable address of the sender's view, without its `#`. */
  address: z.string(),
  /** The version of each model behind the result. */
  models: z.array(z.tuple([z.string(), z.int()])),
  /** A fingerprint of each table, sheet, formula and chart behind the result, with the edits. */
  data: z.array(z.tuple([z.string(), z.string()])),
  /** The result's fingerprint. Null if the sender saw a problem in its place. */
  result: z.nullable(z.string()),
  edits: z.array(storedEditSchema),
  /** In a self-contained link, each saved file's path and bytes, a character for each byte. */
  files: z.optional(z.array(z.tuple([z.string(), z.string()]))),
});

export type Link = Readonly<z.infer<typeof linkSchema>>;

/** A link that cannot be made or read. Its message is whole sentences for a designer. */
export class BadLink extends Error {}
