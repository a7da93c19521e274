import { token } from "../../state/theme.ts";

/** The height in pixels of a line of a plot's text. */
export const LINE_HEIGHT = 14;
/** As in `plot.module.css`. */
const FONT_SIZE = 10.5;

const widths = new Map<string, number>();
let context: OffscreenCanvasRenderingContext2D | undefined;

// The first curves may be drawn before the page's font has loaded.
document.fonts.addEventListener("loadingdone", () => {
  widths.clear();
  context = undefined;
});

/** A canvas measures without laying out the page. Digits are tabular, so each is as wide as a 0. */
function letterWidth(letter: string): number {
  if (!widths.has(letter)) {
    if (!context) {
      context = new OffscreenCanvas(0, 0).getContext("2d")!;
      context.font = `${FONT_SIZE}px ${token("--font")}`;
    }
    widths.set(letter, context.measureText(letter.replace(/\d/, "0")).width);
  }
  return widths.get(letter)!;
}

/** In pixels, without kerning. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text) width += letterWidth(letter);
  return width;
}

export function widestOf(texts: readonly string[]): number {
  return Math.ceil(texts.reduce((widest, text) => Math.max(widest, textWidth(text)), 0));
}

/** Cuts the middle out of a text wider than `room` pixels, as names often differ only at the end. */
export function shortened(text: string, room: number): string {
  if (textWidth(text) <= room) return text;
  const letters = Array.from(text);
  const [head, tail]: [string[], string[]] = [[], []];
  for (let used = textWidth("…"); letters.length > 0;) {
    const isHead = head.length <= 2 * tail.length + 1;
    const letter = isHead ? letters.shift()! : letters.pop()!;
    if ((used += letterWidth(letter)) > room) break;
    if (isHead) head.push(letter);
    else tail.unshift(letter);
  }
  return `${head.join("")}…${tail.join("")}`;
}
