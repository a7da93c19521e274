/** Mixes one 32-bit word into a hash state. */
export const mix = (state: number, word: number): number => {
  const mixed = Math.imul(state ^ word, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
};

/** A quick 64-bit hash that every engine computes alike. It tells results apart; it hides nothing. */
export class Hasher {
  low = 0;
  high = 0;

  constructor(low = 0x243f6a88, high = 0x13198a2e) {
    this.low = low;
    this.high = high;
  }

  /** Takes a whole number that fits in 32 bits. */
  word(word: number): this {
    const low = mix(this.low, word);
    this.low = (this.high + low) | 0;
    this.high = mix(low, this.low ^ 0x7f4a7c15);
    return this;
  }

  text(text: string): this {
    for (let index = 0; index < text.length; index++) this.word(text.charCodeAt(index));
    return this.word(~text.length);
  }

  bytes(bytes: Uint8Array): this {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let index = 0;
    for (; index + 4 <= bytes.length; index += 4) this.word(view.getInt32(index, true));
    for (; index < bytes.length; index++) this.word(bytes[index]!);
    return this.word(~bytes.length);
  }

  /** Sixteen hexadecimal digits. */
  hex(): string {
    return hexWord(this.high) + hexWord(this.low);
  }
}

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

function hexWord(word: number): string {
  return (
    HEX_BYTES[word >>> 24]! +
    HEX_BYTES[(word >>> 16) & 255]! +
    HEX_BYTES[(word >>> 8) & 255]! +
    HEX_BYTES[word & 255]!
  );
}
