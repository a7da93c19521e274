import { type Event, parseEvents, YAMLException } from "js-yaml";
import { MAX_TREE_DEPTH } from "../../limits.ts";
import { lineStartAt } from "../../lines.ts";
import { simpleEvents } from "./simple-events.ts";

/** Closing brackets and quotes that stand at the start of a line. */
const LONE_CLOSER = /(?:[ \t]#[^\r\n"']*)?[\r\n]\s*(?=[\]}]|['"][ \t]*(?:[\r\n]|$))/g;
/** Each line that is mended costs another pass over the text. */
const MOST_MENDED_CHARACTERS = 20_000_000;

const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^tab characters/, "it is indented with a tab, and YAML allows only spaces"],
  [/^bad indentation/, 'it is out of line with its neighbours, or a text with ": " lacks quotes'],
  [/^nesting exceeded/, `it is nested more than ${MAX_TREE_DEPTH} deep, which is the limit`],
];

/**
 * The events of a text. The specification wants every line of a list in brackets or a quoted text
 * to be indented. Unity and most games' loaders do not, so such a line is joined to the one above.
 */
export function eventsOf(
  text: string,
  refuse: (offset: number, message: string) => never,
): Event[] {
  const simple = simpleEvents(text);
  if (simple) return simple;
  for (let input = text, passes = 1; ; passes++) {
    try {
      return parseEvents(input, { maxDepth: MAX_TREE_DEPTH });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { reason } = error;
      const offset = error.mark?.position ?? 0;
      const mayMend =
        reason === "deficient indentation" && passes * text.length < MOST_MENDED_CHARACTERS;
      // A tab can make its line part of the text above, so that the parser stumbles further on.
      const line = input.slice(input.lastIndexOf("\n", offset - 1) + 1, offset);
      const cause = /^ *\t/.test(line) ? "tab characters" : reason;
      const fault = FAULTS.find(([pattern]) => pattern.test(cause))?.[1] ?? reason;
      const mended = mayMend ? joinLines(input, offset) : input;
      if (mended === input) refuse(offset, `not valid YAML: ${fault}.`);
      input = mended;
    }
  }
}

/** Blanks keep every offset as it was. */
function joinLines(text: string, offset: number): string {
  const blank = ({ length }: string) => " ".repeat(length);
  const closed = text.replace(LONE_CLOSER, blank);
  if (closed !== text) return closed;
  const above = text.slice(0, offset).trimEnd();
  const lineStart = lineStartAt(above, above.length);
  const kept = above.slice(0, lineStart) + above.slice(lineStart).replace(/(^|\s)#[^"']*$/, "");
  return kept.padEnd(offset) + text.slice(offset);
}
