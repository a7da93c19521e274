import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { useMemo } from "react";
import { decodeText } from "../../core/formats/index.ts";
import { peek, type ProjectFile } from "../../core/project/index.ts";
import { Field, Select } from "../ui/fields.tsx";
import type { ReadingFields } from "./layout-fields.tsx";

const ENCODINGS = new Map([
  ["utf-8", "Unicode"],
  ["windows-1252", "Western"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-1257", "Baltic"],
  ["windows-1258", "Vietnamese"],
  ["windows-874", "Thai"],
  ["macintosh", "Mac Roman"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
  ["utf-16le", "Unicode"],
]);
const FIRST_NON_ASCII = 0x80;
const SAMPLE_BYTES = 60;

/** The bytes of the first word that is not ASCII, which is where encodings differ. */
function firstNonAsciiWord(files: readonly ProjectFile[]): Uint8Array | undefined {
  const endsWord = (byte: number) => byte < 0x30 || byte === 0x3b;
  for (const { bytes } of files) {
    const at = bytes?.findIndex((byte) => byte >= FIRST_NON_ASCII) ?? -1;
    if (!bytes || at < 0) continue;
    const start = Math.max(at - SAMPLE_BYTES, bytes.subarray(0, at).findLastIndex(endsWord) + 1);
    const length = bytes.subarray(at).findIndex(endsWord);
    return bytes.subarray(start, length < 0 ? undefined : at + length);
  }
  return undefined;
}

/** Each choice shows a word of the file as it would read, so that the right one is plain to see. */
export function EncodingField(props: ReadingFields & { readonly files: readonly ProjectFile[] }) {
  const { files, given, found, onChange } = props;
  const word = useMemo(() => firstNonAsciiWord(files), [files]);
  const marked = files[0]?.bytes && getBOMEncoding(files[0].bytes);
  const value = marked ?? found.encoding ?? given.encoding ?? "utf-8";
  const options = [...new Set([...ENCODINGS.keys(), value])].map((encoding) => {
    const name = ENCODINGS.has(encoding) ? `${ENCODINGS.get(encoding)} (${encoding})` : encoding;
    const sample =
      word && !marked && peek(() => decodeText({ path: "", bytes: word }, encoding).text);
    return { value: encoding, label: sample ? `${name}: ${sample.slice(0, 20)}` : name };
  });
  return (
    <Field label="Encoding" help={marked ? "The file’s byte-order mark decides." : undefined}>
      <Select
        value={value}
        options={options}
        disabled={Boolean(marked)}
        onChange={(encoding) => onChange({ encoding: encoding === "utf-8" ? undefined : encoding })}
      />
    </Field>
  );
}
