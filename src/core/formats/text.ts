import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { fail } from "../table/index.ts";
import type { Archive, TableFile } from "./format.ts";
import { checkFileSize } from "./limits.ts";
import { lineAt } from "./lines.ts";
import { fetchEncoder } from "./multi-byte.ts";

export interface DecodedText extends TableFile {
  /** Without the BOM. */
  readonly text: string;
  readonly encoding: string;
  /** What the text was unpacked by, if the file is binary. */
  readonly archive?: Archive;
}

/** A BOM decides, else the encoding named, else UTF-8. Nothing is guessed. */
export function decodeText(file: TableFile, label = "utf-8"): DecodedText {
  const { path, bytes } = file;
  checkFileSize(path, bytes.length);
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    fail({ file: path }, `"${label}" is not an encoding. Try utf-8, windows-1252 or shift_jis.`);
  }
  const text = decodeExactly(bytes, encoding);
  if (text === undefined || text.slice(0, 4).includes("\0")) refuseBytes(file, encoding);
  fetchEncoder(encoding);
  return { path, bytes, text, encoding };
}

/** For a glance at a file, where a byte that is out of place does not matter. */
export function decodeLoosely(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}

/** Making a decoder takes longer than decoding a small file. */
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

/** Undefined if a byte does not belong to the encoding. */
export function decodeExactly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return (encoding === "utf-8" ? UTF_8 : new TextDecoder(encoding, { fatal: true })).decode(
      bytes,
    );
  } catch {
    return undefined;
  }
}

function refuseBytes({ path, bytes }: TableFile, encoding: string): never {
  const loose = new TextDecoder(encoding).decode(bytes);
  const line = lineAt(loose, loose.indexOf("\uFFFD"));
  const remedy = getBOMEncoding(bytes)
    ? ", although its byte-order mark says so. Save it again from the program that made it."
    : `. Choose the encoding it was saved in, such as windows-1252: above the table, with --encoding, or as "encoding" in workbench.json.`;
  fail({ file: path, line }, `the file is not ${encoding.toUpperCase()} text${remedy}`);
}
