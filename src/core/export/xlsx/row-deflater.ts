import { crcOfJoined } from "./crc.ts";
import type { Field } from "./field.ts";

/** The limits of deflate (RFC 1951). */
const [WINDOW_BYTES, SHORTEST_MATCH, LONGEST_MATCH] = [32_768, 3, 258];
const END_OF_BLOCK = 256;
/** The bits that begin the last block, if it uses the fixed Huffman codes. */
const ONLY_BLOCK = { bits: 0b011, count: 3 };

export interface Deflated {
  readonly data: Uint8Array<ArrayBuffer>;
  /** Of the uncompressed stream, like `size`. */
  readonly crc: number;
  readonly size: number;
}

/**
 * Compresses text whose rows repeat one pattern. A general compressor spends most of its time
 * looking for repeats. This one compares each field with the row before, so the markup that makes
 * up most of a worksheet is never searched, encoded or even copied. Its bytes are the same in every
 * engine, as the platform's own deflate's are not.
 */
export class RowDeflater {
  private output = new Uint8Array(1024);
  private view = new DataView(this.output.buffer);
  private filled = 0;
  /** Fewer than eight, which are not yet a byte of the output. */
  private bits = ONLY_BLOCK.bits;
  private bitCount = ONLY_BLOCK.count;
  private size = 0;
  private crc = -1;
  /** The match that is not yet written, since the next field may lengthen it. */
  private matchDistance = 0;
  private matchLength = 0;

  write(field: Field): void {
    const { length, unchanged } = field;
    const distance = this.size - field.position;
    const lengthens = distance === this.matchDistance && this.matchLength > 0;
    const isMatch = lengthens || (unchanged >= SHORTEST_MATCH && distance <= WINDOW_BYTES);
    const repeated = isMatch ? unchanged : 0;
    if (!lengthens) this.endMatch();
    this.matchDistance = distance;
    this.matchLength += repeated;
    if (repeated < length) this.putLiterals(field, repeated);
    field.position = this.size;
    field.unchanged = length;
    this.size += length;
    this.crc = crcOfJoined(this.crc, field.crc, length);
  }

  /** Makes room for so many times what has been written, which spares copying it again and again. */
  reserve(times: number): void {
    this.growTo(Math.max(this.output.length, Math.ceil(times * this.filled)));
  }

  finish(): Deflated {
    this.endMatch();
    this.putBits(SYMBOL_CODES[END_OF_BLOCK]!, SYMBOL_BITS[END_OF_BLOCK]!);
    this.putBits(0, 7);
    const data = this.output.subarray(0, this.filled);
    return { data, crc: ~this.crc >>> 0, size: this.size };
  }

  private putLiterals({ bytes, length }: Field, from: number): void {
    this.endMatch();
    this.makeRoom(2 * length);
    // As `putBits`, with the state in locals: most of the output comes through here.
    const { view } = this;
    let { filled, bits, bitCount } = this;
    for (let at = from; at < length; at++) {
      bits |= SYMBOL_CODES[bytes[at]!]! << bitCount;
      bitCount += SYMBOL_BITS[bytes[at]!]!;
      view.setInt32(filled, bits, true);
      filled += bitCount >> 3;
      bits >>>= bitCount & ~7;
      bitCount &= 7;
    }
    this.filled = filled;
    this.bits = bits;
    this.bitCount = bitCount;
  }

  private endMatch(): void {
    while (this.matchLength > 0) {
      const left = this.matchLength;
      // What remains must be long enough for a match of its own.
      const length = left <= LONGEST_MATCH ? left : Math.min(LONGEST_MATCH, left - SHORTEST_MATCH);
      this.putMatch(length, this.matchDistance);
      this.matchLength -= length;
    }
  }

  /** Each number is a code for its first two or three binary digits, and then the other digits. */
  private putMatch(length: number, distance: number): void {
    const over = length - SHORTEST_MATCH;
    const lengthBits = length === LONGEST_MATCH ? 0 : Math.max(0, 29 - Math.clz32(over));
    const symbol = length === LONGEST_MATCH ? 285 : 257 + 4 * lengthBits + (over >> lengthBits);
    const symbolBits = SYMBOL_BITS[symbol]!;
    this.putBits(SYMBOL_CODES[symbol]! | (over << symbolBits), symbolBits + lengthBits);
    const back = distance - 1;
    const distanceBits = Math.max(0, 30 - Math.clz32(back));
    const code = DISTANCE_CODES[2 * distanceBits + (back >> distanceBits)]!;
    this.putBits(code | (back << 5), 5 + distanceBits);
  }

  /** Writes the lowest `count` bits of the value, 24 at the most. */
  private putBits(value: number, count: number): void {
    this.makeRoom(0);
    const bits = this.bits | ((value & ((1 << count) - 1)) << this.bitCount);
    const bitCount = this.bitCount + count;
    // Writing bytes that are not yet whole costs less than testing for them.
    this.view.setInt32(this.filled, bits, true);
    this.filled += bitCount >> 3;
    this.bits = bits >>> (bitCount & ~7);
    this.bitCount = bitCount & 7;
  }

  /** For so many bytes, and a word beyond them. */
  private makeRoom(bytes: number): void {
    const needed = this.filled + bytes + 4;
    if (needed > this.output.length) this.growTo(2 * needed);
  }

  private growTo(length: number): void {
    const larger = new Uint8Array(length);
    larger.set(this.output.subarray(0, this.filled));
    this.output = larger;
    this.view = new DataView(larger.buffer);
  }
}

/** A Huffman code is written from its highest bit, and all else from its lowest. */
function reversed(code: number, count: number): number {
  return count === 0 ? 0 : ((code & 1) << (count - 1)) | reversed(code >> 1, count - 1);
}

/** The fixed Huffman codes of RFC 1951, section 3.2.6, from the highest symbol down. */
const FIXED_CODES = [
  { first: 280, code: 0b11000000, count: 8 },
  { first: 256, code: 0b0000000, count: 7 },
  { first: 144, code: 0b110010000, count: 9 },
  { first: 0, code: 0b00110000, count: 8 },
];
const rangeOf = (symbol: number) => FIXED_CODES.find(({ first }) => symbol >= first)!;
const SYMBOL_BITS = Uint8Array.from({ length: 286 }, (_, symbol) => rangeOf(symbol).count);
const SYMBOL_CODES = Uint16Array.from({ length: 286 }, (_, symbol) => {
  const { first, code, count } = rangeOf(symbol);
  return reversed(code + symbol - first, count);
});
const DISTANCE_CODES = Uint8Array.from({ length: 30 }, (_, code) => reversed(code, 5));
