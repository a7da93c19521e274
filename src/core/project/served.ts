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

/** A file's bytes, or the cause of the failure to read it. */
export type Fetched = Uint8Array | string;

const NEWLINE = 10;
const contentsSchema = z.array(z.union([z.number(), z.string()]));

/** Many files as one body: a line of JSON with each one's length or failure, then all the bytes. */
export function packFiles(files: readonly Fetched[]): Uint8Array[] {
  const contents = files.map((file) => (typeof file === "string" ? file : file.length));
  const line = new TextEncoder().encode(`${JSON.stringify(contents)}\n`);
  return [line, ...files.filter((file) => typeof file !== "string")];
}

export function unpackFiles(body: Uint8Array): Fetched[] {
  let end = body.indexOf(NEWLINE) + 1;
  const line = new TextDecoder().decode(body.subarray(0, end));
  return contentsSchema
    .parse(JSON.parse(line))
    .map((item) => (typeof item === "string" ? item : body.slice(end, (end += item))));
}
