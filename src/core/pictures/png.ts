import { strToU8, zlibSync } from "fflate";
import { joinBytes } from "../export/index.ts";
import { crc32 } from "../random/index.ts";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Eight bits each of red, green, blue and alpha, not interlaced. */
const FORMAT = Uint8Array.of(8, 6, 0, 0, 0);

/** `colourAt` gives 0xRRGGBBAA. The core has no canvas to do this. */
export function pngOf(width: number, height: number, colourAt: (x: number, y: number) => number) {
  // Each line starts with a byte that names its filter, and 0 is none.
  const stride = 1 + 4 * width;
  const pixels = new DataView(new ArrayBuffer(stride * height));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels.setUint32(y * stride + 1 + 4 * x, colourAt(x, y));
  }
  return joinBytes([
    SIGNATURE,
    chunk("IHDR", joinBytes([word(width), word(height), FORMAT])),
    chunk("IDAT", zlibSync(new Uint8Array(pixels.buffer))),
    chunk("IEND", new Uint8Array()),
  ]);
}

function word(number: number): Uint8Array {
  return Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = joinBytes([strToU8(type), data]);
  return joinBytes([word(data.length), body, word(crc32(body))]);
}
