const ESCAPE = /\\(?:u[\da-f]{4}|.)/gi;
const NON_ASCII = /\P{ASCII}/u;
/** Enough of a file to show which characters it escapes. */
const SAMPLE_LENGTH = 1_000_000;

function unescaped(token: string): string {
  return String(JSON.parse(token));
}

/** The escapes in some JSON, by the character that each stands for. */
function escapesIn(text: string): Map<string, string> {
  const found = [...new Set(text.match(ESCAPE))].filter((escape) => /^.(u.{4}|\/)$/.test(escape));
  return new Map(found.map((escape) => [unescaped(`"${escape}"`), escape]));
}

/**
 * Gives the way to write a string as a file does. A character is escaped where the string that is
 * replaced escaped it, or where the file always does, as .NET and Go do `<` and PHP does `/`.
 */
export function quoterFor(text: string): (value: string, replaced?: string) => string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const escapes = escapesIn(sample);
  const bare = new Set(escapes.size > 0 ? sample.replace(ESCAPE, "") : "");
  const wide = [...escapes].filter(([character]) => NON_ASCII.test(character));
  const escapesWide = wide.length > 0 && !NON_ASCII.test(sample);
  const isUpper = [...escapes.values()].some((escape) => /[A-F]/.test(escape));

  function byStyle(character: string): string | undefined {
    const isSeenBare = character === '"' ? sample.includes('\\"') : bare.has(character);
    if (escapes.has(character) && !isSeenBare) return escapes.get(character);
    if (!escapesWide || !NON_ASCII.test(character)) return undefined;
    const digits = character.charCodeAt(0).toString(16).padStart(4, "0");
    return `\\u${isUpper ? digits.toUpperCase() : digits}`;
  }

  return (value, replaced = "") => {
    const own = escapesIn(replaced);
    const body = JSON.stringify(value).slice(1, -1);
    if (own.size + escapes.size === 0) return `"${body}"`;
    const written = body.replace(/\\(?:u.{4}|.)|[^\w ]/gs, (piece) => {
      const character = unescaped(`"${piece}"`);
      return own.get(character) ?? byStyle(character) ?? piece;
    });
    return `"${written}"`;
  };
}
