// A zip's CRC-32, built from pieces. It is linear, so a piece that is written again and again is
// read only once, as with zlib's `crc32_combine`.

const POLYNOMIAL = 0xedb88320;
const LONGEST_SHIFT = 256;

const BYTE_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? POLYNOMIAL ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** A piece's own CRC starts at 0, and is not inverted at the end. */
export function withByte(crc: number, byte: number): number {
  return BYTE_TABLE[(crc ^ byte) & 0xff]! ^ (crc >>> 8);
}

/** `SHIFTS[n]` has what each value of each of a CRC's four bytes becomes after n zero bytes. */
const SHIFTS = [Int32Array.from({ length: 4 * 256 }, (_, at) => (at & 0xff) << (8 * (at >> 8)))];

/** A running CRC, once a piece with this CRC and length has followed. */
export function crcOfJoined(running: number, piece: number, length: number): number {
  for (; length > LONGEST_SHIFT; length -= LONGEST_SHIFT) running = shifted(running, LONGEST_SHIFT);
  return shifted(running, length) ^ piece;
}

function shifted(crc: number, zeros: number): number {
  while (SHIFTS.length <= zeros) SHIFTS.push(SHIFTS.at(-1)!.map((each) => withByte(each, 0)));
  const table = SHIFTS[zeros]!;
  return (
    table[crc & 0xff]! ^
    table[256 + ((crc >>> 8) & 0xff)]! ^
    table[512 + ((crc >>> 16) & 0xff)]! ^
    table[768 + (crc >>> 24)]!
  );
}
