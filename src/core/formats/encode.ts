import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { utf8fromString } from "@exodus/bytes/utf8.js";
import { fail, sameBytes } from "../table/index.ts";
import { lineAt } from "./lines.ts";
import { isMultiByte, multiByteEncoder } from "./multi-byte.ts";
import { type DecodedText, decodeExactly } from "./text.ts";

/** Bytes in a file's encoding, with its BOM. Throws a `Failure` rather than lose a character. */
export function encodeText(saved: DecodedText, text: string): Uint8Array {
  const { path, encoding, archive } = saved;
  if (archive) {
    const bytes = archive.pack(saved, text);
    if (archive.unpack({ path, bytes }) === text) return bytes;
    fail({ file: path }, "not saved, because the file would not read back as it was written.");
  }
  const encode = encoderFor(saved);
  const mark = getBOMEncoding(saved.bytes) ? "\uFEFF" : "";
  const isUnicode = encoding.startsWith("utf-");

  function encodeExactly(content: string): Uint8Array | undefined {
    try {
      const bytes = encode(mark + content);
      // Some legacy encoders swap a character for a look-alike instead of throwing.
      return isUnicode || decodeExactly(bytes, encoding) === content ? bytes : undefined;
    } catch {
      return undefined;
    }
  }

  if (!isUnicode && !sameBytes(encodeExactly(saved.text), saved.bytes)) {
    fail(
      { file: path },
      `saving as ${encoding} would change characters that were not edited. Convert the file to UTF-8.`,
    );
  }
  const bytes = encodeExactly(text);
  if (bytes) return bytes;
  const lost = [...new Set(text)].find((character) => !encodeExactly(character)) ?? "";
  return fail(
    { file: path, line: lineAt(text, text.indexOf(lost)) },
    `"${lost}" cannot be written in ${encoding}. Remove it, or convert the file to UTF-8.`,
  );
}

function encoderFor({ path, encoding }: DecodedText): (text: string) => Uint8Array {
  if (encoding === "utf-8") return (text) => utf8fromString(text);
  if (encoding === "utf-16le") return (text) => utf16fromString(text, "uint8-le");
  if (encoding === "utf-16be") return (text) => utf16fromString(text, "uint8-be");
  if (!isMultiByte(encoding)) return createSinglebyteEncoder(encoding);
  const message = `not saved, because the encoder for ${encoding} has not loaded. Check the connection and save again.`;
  return multiByteEncoder(encoding) ?? fail({ file: path }, message);
}
