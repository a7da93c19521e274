import { distance } from "fastest-levenshtein";
import { foldName } from "../../table/index.ts";

/** The known name that was most likely meant, if any is near enough. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const typed = foldName(name);
  const letters = (text: string) => Array.from(text).sort().join("");
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const folded = foldName(candidate);
    const edits = distance(typed, folded);
    // Two swapped letters are one slip, though they take two edits.
    const slips = edits === 2 && letters(typed) === letters(folded) ? 1 : edits;
    if (slips < least && slips < typed.length) [best, least] = [candidate, slips];
  }
  return best;
}

/** A sentence to end a message with, or nothing. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? "" : ` Did you mean ${suggestion}?`;
}
