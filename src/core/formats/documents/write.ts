import type { Document, TableToSave, Written } from "./document.ts";
import { writeVersion } from "./first-version.ts";
import { writeEntities } from "./write-entities.ts";
import type { Steps } from "../../table/index.ts";

/** Splices the edits in. Throws a `Failure` unless the result reads back as the edited tables. */
export function* writeDocument(document: Document, edited: readonly TableToSave[]): Steps<Written> {
  if (document.kind === "entities") return yield* writeEntities(document, edited);
  const written = yield* writeVersion(document, edited);
  const { path, bytes } = written.decoded;
  return { files: bytes === document.decoded.bytes ? [] : [{ path, bytes }], document: written };
}
