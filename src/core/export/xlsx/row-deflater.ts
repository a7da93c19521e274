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
    this.putSymbol(END_OF_BLOCK);
    this.putBits(0, 7);
    const data = this.output.subarray(0, this.filled);
    return { data, crc: ~this.crc >>> 0, size: this.size };
  }

  private putLiterals({ bytes, length }: Field, from: number): void {
    this.endMatch();
    for (let at = from; at < length; at++) this.putSymbol(bytes[at]!);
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
    const lengthBits = Math.max(0, 29 - Math.clz32(over));
    if (length === LONGEST_MATCH) this.putSymbol(285);
    else {
      this.putSymbol(257 + 4 * lengthBits + (over >> lengthBits));
      this.putBits(over, lengthBits);
    }
    const back = distance - 1;
    const distanceBits = Math.max(0, 30 - Math.clz32(back));
    this.putBits(DISTANCE_CODES[2 * distanceBits + (back >> distanceBits)]!, 5);
    this.putBits(back, distanceBits);
  }

  private putSymbol(symbol: number): void {
    this.putBits(SYMBOL_CODES[symbol]!, SYMBOL_BITS[symbol]!);
  }

  /** Writes the lowest `count` bits of the value, 16 at the most. */
  private putBits(value: number, count: number): void {
    if (this.filled + 3 > this.output.length) this.growTo(2 * this.output.length);
    const { output, filled } = this;
    const bits = this.bits | ((value & ((1 << count) - 1)) << this.bitCount);
    const bitCount = this.bitCount + count;
    // Writing a byte that is not yet whole costs less than testing for it.
    output[filled] = bits;
    output[filled + 1] = bits >> 8;
    this.filled = filled + (bitCount >> 3);
    this.bits = bits >> (bitCount & ~7);
    this.bitCount = bitCount & 7;
  }

  private growTo(length: number): void {
    const larger = new Uint8Array(length);
    larger.set(this.output);
    this.output = larger;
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
