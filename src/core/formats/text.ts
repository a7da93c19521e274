import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { utf8fromString } from "@exodus/bytes/utf8.js";
import { fail } from "../table/problem.ts";
import type { TableFile } from "./document.ts";
import { checkFileSize } from "./limits.ts";
import { lineAt } from "./lines.ts";

export interface DecodedText {
  /** Without the BOM. */
  readonly text: string;
  readonly encoding: string;
  /** Bytes in the file's encoding, with its BOM. Throws a `Failure` rather than lose a character. */
  encode(text: string): Uint8Array;
}

const MULTI_BYTE = /^(gbk|gb18030|big5|euc-jp|iso-2022-jp|shift_jis|euc-kr)$/;

/**
 * A browser decodes those by itself, and the tables to encode them are a fifth of the page's
 * weight. So a page fetches them on opening such a file, while Node, which may save at once, has them.
 */
const loadMultiByte = () => import("@exodus/bytes/multi-byte.js");
let multiByte = "process" in globalThis ? await loadMultiByte() : undefined;

function fetchEncoder(encoding: string): void {
  if (multiByte || !MULTI_BYTE.test(encoding)) return;
  // A failed fetch is reported by the save that needs it.
  void loadMultiByte().then(
    (loaded) => (multiByte = loaded),
    () => undefined,
  );
}

/** A BOM decides, else the encoding named, else UTF-8. Nothing is guessed. */
export function decodeText(file: TableFile, label = "utf-8"): DecodedText {
  const { path, bytes } = file;
  checkFileSize(path, bytes.length);
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    fail({ file: path }, `"${label}" is not an encoding. Try utf-8, windows-1252 or shift_jis.`);
  }
  const decode = (source: Uint8Array) => new TextDecoder(encoding, { fatal: true }).decode(source);
  const text = attempt(() => decode(bytes)) ?? refuseBytes(file, encoding, marked !== null);
  if (text.slice(0, 4).includes("\0")) refuseBytes(file, encoding, marked !== null);

  function encodeExactly(content: string): Uint8Array | undefined {
    const encoded = attempt(() => encoderFor(encoding!)(marked ? `\uFEFF${content}` : content));
    // Some legacy encoders swap a character for a look-alike instead of failing.
    return encoded && (isUnicode || decode(encoded) === content) ? encoded : undefined;
  }

  fetchEncoder(encoding);
  const isUnicode = encoding.startsWith("utf-");
  return {
    text,
    encoding,
    encode(content) {
      if (!multiByte && MULTI_BYTE.test(encoding)) {
        fetchEncoder(encoding);
        fail(
          { file: path },
          `not saved, because the encoder for ${encoding} has not loaded. Check the connection and save again.`,
        );
      }
      if (!isUnicode && !sameBytes(encodeExactly(text), bytes)) {
        fail(
          { file: path },
          `saving as ${encoding} would change characters that were not edited. Convert the file to UTF-8.`,
        );
      }
      const encoded = encodeExactly(content);
      if (encoded) return encoded;
      const lost = [...new Set(content)].find((character) => !encodeExactly(character)) ?? "";
      return fail(
        { file: path, line: lineAt(content, content.indexOf(lost)) },
        `"${lost}" cannot be written in ${encoding}. Remove it, or convert the file to UTF-8.`,
      );
    },
  };
}

function encoderFor(encoding: string): (text: string) => Uint8Array {
  if (encoding === "utf-8") return (text) => utf8fromString(text);
  if (encoding === "utf-16le") return (text) => utf16fromString(text, "uint8-le");
  if (encoding === "utf-16be") return (text) => utf16fromString(text, "uint8-be");
  return multiByte && MULTI_BYTE.test(encoding)
    ? multiByte.createMultibyteEncoder(encoding)
    : createSinglebyteEncoder(encoding);
}

function refuseBytes({ path, bytes }: TableFile, encoding: string, hasBom: boolean): never {
  const loose = new TextDecoder(encoding).decode(bytes);
  const line = lineAt(loose, loose.indexOf("\uFFFD"));
  const remedy = hasBom
    ? ", although its byte-order mark says so. Save it again from the program that made it."
    : `. Choose the encoding it was saved in, such as windows-1252: above the table, with --encoding, or as "encoding" in workbench.json.`;
  fail({ file: path, line }, `the file is not ${encoding.toUpperCase()} text${remedy}`);
}

/** The library reports a byte or character that does not belong by throwing. */
function attempt<Result>(convert: () => Result): Result | undefined {
  try {
    return convert();
  } catch {
    return undefined;
  }
}

function sameBytes(first: Uint8Array | undefined, second: Uint8Array): boolean {
  return first?.length === second.length && first.every((byte, index) => byte === second[index]);
}
