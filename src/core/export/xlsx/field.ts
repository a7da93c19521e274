import { withByte } from "./crc.ts";

const encoder = new TextEncoder();

/** A place that each row has, such as one cell's value or the tag before it, as UTF-8. */
export class Field {
  bytes = new Uint8Array(16);
  length = 0;
  crc = 0;
  /** Where it was last written in the uncompressed stream, and how many of its first bytes are as then. */
  position = 0;
  unchanged = 0;
  /** What it holds, if that is a row's number. */
  private rowNumber = -1;

  constructor(text = "") {
    this.setText(text);
  }

  setText(text: string): this {
    // Node's encoder takes far longer over a few characters than this loop.
    const encoded = isAscii(text) ? undefined : encoder.encode(text);
    const length = encoded ? encoded.length : text.length;
    const old = this.bytes;
    const bytes = length > old.length ? new Uint8Array(2 * length) : old;
    let unchanged = Math.min(this.unchanged, length);
    let crc = 0;
    for (let at = 0; at < length; at++) {
      const byte = encoded ? encoded[at]! : text.charCodeAt(at);
      if (at < unchanged && old[at] !== byte) unchanged = at;
      bytes[at] = byte;
      crc = withByte(crc, byte);
    }
    this.bytes = bytes;
    this.length = length;
    this.crc = crc;
    this.unchanged = unchanged;
    this.rowNumber = -1;
    return this;
  }

  /** Takes a whole number from 1. Most are as before, or one more, which changes only the last digit. */
  setRowNumber(number: number): this {
    if (number === this.rowNumber) return this;
    if (number === this.rowNumber + 1 && number % 10 > 0) {
      const last = this.length - 1;
      const digit = this.bytes[last]!++;
      this.crc ^= withByte(0, digit ^ (digit + 1));
      this.unchanged = Math.min(this.unchanged, last);
    } else this.setText(String(number));
    this.rowNumber = number;
    return this;
  }
}

function isAscii(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) > 0x7f) return false;
  return true;
}
