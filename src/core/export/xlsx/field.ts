import { withByte } from "./crc.ts";

const encoder = new TextEncoder();
const ZERO = "0".charCodeAt(0);

/**
 * A place that each row has, such as one cell's value or the tag before it, as UTF-8. It may begin
 * with a prefix, which is encoded once however often the rest changes.
 */
export class Field {
  bytes = new Uint8Array(16);
  length = 0;
  crc = 0;
  /** Where it was last written in the uncompressed stream, and how many of its first bytes are as then. */
  position = 0;
  unchanged = 0;
  private first = "";
  private second = "";
  private prefixLength = 0;
  private prefixCrc = 0;
  /** What follows the prefix, if that is a row's number. */
  private rowNumber = -1;

  constructor(prefix = "") {
    this.withPrefix(prefix);
  }

  /** The prefix comes in two parts, so that a caller need not join them just to find it unchanged. */
  withPrefix(first: string, second = ""): this {
    if (first === this.first && second === this.second) return this;
    this.first = first;
    this.second = second;
    this.prefixLength = this.prefixCrc = 0;
    this.setText(first + second);
    this.prefixLength = this.length;
    this.prefixCrc = this.crc;
    return this;
  }

  setText(text: string): this {
    // Node's encoder takes far longer over a few characters than this loop.
    const encoded = isAscii(text) ? undefined : encoder.encode(text);
    const start = this.prefixLength;
    const length = start + (encoded ? encoded.length : text.length);
    if (length > this.bytes.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const { bytes } = this;
    let unchanged = Math.min(this.unchanged, length);
    let crc = this.prefixCrc;
    for (let at = start; at < length; at++) {
      const byte = encoded ? encoded[at - start]! : text.charCodeAt(at - start);
      if (at < unchanged && bytes[at] !== byte) unchanged = at;
      bytes[at] = byte;
      crc = withByte(crc, byte);
    }
    this.length = length;
    this.crc = crc;
    this.unchanged = unchanged;
    this.rowNumber = -1;
    return this;
  }

  /** Takes a whole number from 1. Most are as before, or differ only in the last digit. */
  setRowNumber(number: number): this {
    if (number === this.rowNumber) return this;
    const last = this.length - 1;
    const digit = this.bytes[last]! + number - this.rowNumber;
    if (this.rowNumber > 0 && digit >= ZERO && digit <= ZERO + 9) {
      this.crc ^= withByte(0, digit ^ this.bytes[last]!);
      this.bytes[last] = digit;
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
