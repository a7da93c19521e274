import {
  causeOf,
  expectUnchanged,
  type Folder,
  hashOf,
  type Refusal,
  type Write,
} from "./folder.ts";

/** Writes all of the files or none. A folder with no way of its own has a failed save undone. */
export async function writeAll(folder: Folder, writes: readonly Write[]): Promise<Refusal[]> {
  if (folder.writeAll) return folder.writeAll(writes);
  const refusals: Refusal[] = [];
  const old = new Map<string, Uint8Array>();
  for (const { path, expected } of writes.filter((write) => write.expected !== undefined)) {
    try {
      old.set(path, await folder.read(path));
      expectUnchanged(old.get(path), expected);
    } catch (error) {
      refusals.push({ path, cause: causeOf(error) });
    }
  }
  if (refusals.length > 0) return refusals;

  for (const [index, write] of writes.entries()) {
    try {
      await folder.write(write.path, write.bytes, write.expected);
    } catch (error) {
      refusals.push({ path: write.path, cause: causeOf(error) });
      for (const { path, bytes } of writes.slice(0, index).reverse()) {
        await folder
          .write(path, old.get(path), bytes && hashOf(bytes))
          .catch((failure: unknown) => refusals.push(notPutBack(path, failure)));
      }
      break;
    }
  }
  return refusals;
}

export function notPutBack(path: string, error: unknown): Refusal {
  const cause = `another file failed. It was replaced, and could not be put back: ${causeOf(error)}`;
  return { path, cause };
}

/** `Folder.write`, for a folder that has `writeAll`. */
export async function writeOne(folder: Folder, write: Write): Promise<void> {
  const [refusal] = await writeAll(folder, [write]);
  if (refusal) throw new Error(refusal.cause);
}
