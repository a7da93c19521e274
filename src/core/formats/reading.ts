import { z } from "../table/zod.ts";

/** How a file is read, where the designer overrules detection. Part of a table's declaration. */
export const readingSchema = z.object({
  encoding: z.string().optional().describe("Used when the file has no BOM. UTF-8 by default."),
  separator: z.enum([",", ";", "\t"]).optional().describe("What stands between cells."),
  decimal: z.enum([".", ","]).optional().describe("The decimal mark."),
});

export type Reading = z.infer<typeof readingSchema>;
