import { z } from "../table/zod.ts";

/** `balance open` describes its folder in a meta tag of this name. A static page has none. */
export const SERVED_META = "balance-folder";

export const servedSchema = z.object({
  /** Follows from the real path. Requests carry it, as another folder may get the same port later. */
  id: z.string(),
  name: z.string(),
  location: z.string(),
});

export type Served = z.infer<typeof servedSchema>;

export const listingSchema = z.array(
  z.object({ path: z.string(), size: z.number(), stamp: z.string() }),
);
