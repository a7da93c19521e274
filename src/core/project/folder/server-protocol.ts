import { z } from "../../table/index.ts";
import type { Write } from "./folder.ts";

/** `balance open` describes its folder in a meta tag of this name. A static page has none. */
export const SERVED_META = "balance-folder";

export const serverInfoSchema = z.object({
  /** Follows from the real path. Requests carry it, as another folder may get the same port later. */
  id: z.string(),
  name: z.string(),
  location: z.string(),
  /** Only a page whose address had the key is told it, or the folder's name and location. */
  key: z.optional(z.string()),
});

export const NO_KEY =
  "this browser does not have its key. Open the address that “balance open” printed";

export type ServerInfo = z.infer<typeof serverInfoSchema>;

export const listingSchema = z.array(
  z.object({
    path: z.string(),
    size: z.number(),
    stamp: z.string(),
    unreadable: z.optional(z.string()),
  }),
);
export const pathsSchema = z.array(z.string());
export const refusalsSchema = z.array(z.object({ path: z.string(), cause: z.string() }));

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

const writesSchema = z.array(z.object({ path: z.string(), expected: z.optional(z.string()) }));

/** A save as one body: its paths and hashes as a first file, then each one's bytes or a text. */
export function packWrites(writes: readonly Write[]): Uint8Array[] {
  const heading = JSON.stringify(writes.map(({ path, expected }) => ({ path, expected })));
  const contents = writes.map(({ bytes }) => bytes ?? "removed");
  return packFiles([new TextEncoder().encode(heading), ...contents]);
}

export function unpackWrites(body: Uint8Array): Write[] {
  const [heading, ...contents] = unpackFiles(body);
  const text = typeof heading === "object" ? new TextDecoder().decode(heading) : "";
  return writesSchema.parse(JSON.parse(text)).map(({ path, expected }, index) => {
    const content = contents[index];
    if (content === undefined) throw new Error("its record is incomplete");
    return { path, expected, bytes: typeof content === "string" ? undefined : content };
  });
}

export function unpackFiles(body: Uint8Array): Fetched[] {
  let end = body.indexOf(NEWLINE) + 1;
  const line = new TextDecoder().decode(body.subarray(0, end));
  const files = contentsSchema
    .parse(JSON.parse(line))
    .map((item) => (typeof item === "string" ? item : body.slice(end, (end += item))));
  if (end !== body.length) throw new Error("its record is incomplete");
  return files;
}
