import { once } from "node:events";
import { waitForReader } from "./status-line.ts";

/** Writing each line by itself would cost more than making it. */
const CHUNK_LENGTH = 1 << 16;

/** Writes as fast as the reader takes it, so a million lines need no second copy in memory. */
export async function printPieces(pieces: Iterable<string | Promise<string>>): Promise<void> {
  let chunk = "";
  try {
    for (const piece of pieces) {
      chunk += typeof piece === "string" ? piece : await piece;
      if (chunk.length < CHUNK_LENGTH) continue;
      if (!process.stdout.write(chunk)) await waitForReader(once(process.stdout, "drain"));
      chunk = "";
    }
  } finally {
    process.stdout.write(chunk);
  }
}
