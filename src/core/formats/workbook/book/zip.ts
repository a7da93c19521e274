import { deflateSync, Inflate, strFromU8 } from "fflate";
import { crc32 } from "../../../random/index.ts";

const [LOCAL_HEADER, CENTRAL_HEADER, END, END_64] = [
  0x04034b50, 0x02014b50, 0x06054b50, 0x06064b50,
];
const [LOCAL_BYTES, CENTRAL_BYTES, END_BYTES, LOCATOR_BYTES] = [30, 46, 22, 20];
const [STORED, DEFLATED] = [0, 8];
/** In a field of 32 bits, it says that the number stands in a Zip64 record. */
const ELSEWHERE = 0xffffffff;
const UTF8_NAME = 0x800;
/** Inflating stops within a chunk of where an entry outgrows its stated size. */
const CHUNK_BYTES = 64 * 1024;

/**
 * A file in a zip, still compressed. fflate gives only what an entry unpacks to, and packing that
 * again would change the bytes of every picture and macro, and take time.
 */
export interface ZipEntry {
  readonly name: string;
  readonly size: number;
  readonly crc: number;
  readonly method: number;
  readonly data: Uint8Array;
  /** Its record in the central directory, up to the end of its name. */
  readonly record: Uint8Array;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Throws if the bytes are not a whole zip. */
export function readZip(zip: Uint8Array): ZipEntry[] {
  const view = viewOf(zip);
  const [short, long] = [
    (at: number) => view.getUint16(at, true),
    (at: number) => view.getUint32(at, true),
  ];
  const wide = (at: number) => Number(view.getBigUint64(at, true));
  const expect = (at: number, signature: number) => {
    if (long(at) !== signature) throw new Error("A record of the zip is missing.");
  };
  let end = zip.length - END_BYTES;
  while (long(end) !== END) end--;
  let [count, at] = [short(end + 10), long(end + 16)];
  if (at === ELSEWHERE || count === 0xffff) {
    end = wide(end - LOCATOR_BYTES + 8);
    expect(end, END_64);
    [count, at] = [wide(end + 32), wide(end + 48)];
  }

  const entries: ZipEntry[] = [];
  let packedBytes = 0;
  while (entries.length < count) {
    expect(at, CENTRAL_HEADER);
    const nameEnd = at + CENTRAL_BYTES + short(at + 28);
    let extra = nameEnd;
    const fields = [long(at + 24), long(at + 20), long(at + 42)];
    if (fields.includes(ELSEWHERE)) while (short(extra) !== 1) extra += 4 + short(extra + 2);
    const [size = 0, packed = 0, local = 0] = fields.map((field) =>
      field === ELSEWHERE ? wide((extra += 8) - 4) : field,
    );
    expect(local, LOCAL_HEADER);
    if ((packedBytes += packed) > zip.length) throw new Error("Entries of the zip overlap.");
    const start = local + LOCAL_BYTES + short(local + 26) + short(local + 28);
    entries.push({
      name: strFromU8(zip.subarray(at + CENTRAL_BYTES, nameEnd)).replaceAll("\\", "/"),
      size,
      crc: long(at + 16),
      method: short(at + 10),
      data: zip.subarray(start, start + packed),
      record: zip.subarray(at, nameEnd),
    });
    at = nameEnd + short(at + 30) + short(at + 32);
  }
  return entries;
}

/** Throws unless the entry unpacks to just what the zip says of it. */
export function contentOf({ data, method, size, crc }: ZipEntry): Uint8Array {
  const content = method === STORED ? data : inflated(data, size);
  if (content.length !== size || crc32(content) !== crc) throw new Error("An entry is damaged.");
  return content;
}

function inflated(data: Uint8Array, size: number): Uint8Array {
  const content = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    content.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < data.length; at += CHUNK_BYTES)
    stream.push(data.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= data.length);
  return content.subarray(0, length);
}

/** The same entry if that is its content already. */
export function withContent(entry: ZipEntry, content: Uint8Array): ZipEntry {
  const [size, crc] = [content.length, crc32(content)];
  if (size === entry.size && crc === entry.crc) return entry;
  return { ...entry, size, crc, method: DEFLATED, data: deflateSync(content) };
}

/** Entries keep their order, dates and attributes. */
export function writeZip(entries: readonly ZipEntry[]): Uint8Array {
  const total = (bytesOf: (entry: ZipEntry) => number) =>
    entries.reduce((sum, entry) => sum + bytesOf(entry), 0);
  const directoryBytes = total(({ record }) => record.length);
  const directory = total(
    ({ record, data }) => record.length - CENTRAL_BYTES + LOCAL_BYTES + data.length,
  );
  const zip = new Uint8Array(directory + directoryBytes + END_BYTES);
  const view = viewOf(zip);
  const shorts = (at: number, ...numbers: number[]) =>
    numbers.forEach((number, index) => view.setUint16(at + index * 2, number, true));
  const longs = (at: number, ...numbers: number[]) =>
    numbers.forEach((number, index) => view.setUint32(at + index * 4, number, true));

  let [local, central] = [0, directory];
  for (const { record, data, method, crc, size } of entries) {
    const name = record.subarray(CENTRAL_BYTES);
    zip.set(record, central);
    // Version 2.0 is needed to unpack it. It has no extra field and no comment.
    shorts(central + 6, 20, view.getUint16(central + 8, true) & UTF8_NAME, method);
    longs(central + 16, crc, data.length, size);
    shorts(central + 30, 0, 0);
    longs(central + 42, local);
    longs(local, LOCAL_HEADER);
    zip.copyWithin(local + 4, central + 6, central + 32);
    zip.set(name, local + LOCAL_BYTES);
    zip.set(data, local + LOCAL_BYTES + name.length);
    local += LOCAL_BYTES + name.length + data.length;
    central += record.length;
  }
  longs(central, END);
  shorts(central + 8, entries.length, entries.length);
  longs(central + 12, directoryBytes, directory);
  return zip;
}
