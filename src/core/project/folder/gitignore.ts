import picomatch from "picomatch/posix.js";

const OPTIONS = { dot: true, nobrace: true, noextglob: true, nonegate: true, posix: true };

function parseRules(text: string, directory: string) {
  const lines = text.split(/\r?\n/).map((line) => line.replace(/(?<!\\) +$/, ""));
  return lines.flatMap((line) => {
    const pattern = line.replace(/^!|\/$/g, "").replaceAll(/(?<!\\)[()|]/g, "\\$&");
    if (/^\/?$/.test(pattern) || line.startsWith("#")) return [];
    const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    // To git, `a/**` is what is inside `a`, and not `a` itself.
    const isMatch = picomatch(glob.replace(/\/\*\*$/, "/**/*"), OPTIONS);
    const matches = (path: string, isDirectory: boolean) =>
      (isDirectory || !line.endsWith("/")) && isMatch(path.slice(directory.length));
    return [{ matches, ignores: !line.startsWith("!") }];
  });
}

/** The paths that a folder's own `.gitignore` files cover, for where git cannot be asked. */
export async function ignoredByRules(
  paths: readonly string[],
  read: (path: string) => Promise<Uint8Array | undefined>,
): Promise<string[]> {
  const rulesIn = new Map<string, ReturnType<typeof parseRules>>();
  async function isIgnored(path: string): Promise<boolean> {
    const rules = [];
    for (const { 0: name, index } of path.matchAll(/[^/]+/g)) {
      const directory = path.slice(0, index);
      if (!rulesIn.has(directory)) {
        const text = new TextDecoder().decode(await read(`${directory}.gitignore`));
        rulesIn.set(directory, parseRules(text, directory));
      }
      rules.push(...(rulesIn.get(directory) ?? []));
      const step = directory + name;
      if (rules.findLast(({ matches }) => matches(step, step !== path))?.ignores) return true;
    }
    return false;
  }
  const ignored: string[] = [];
  for (const path of paths) if (await isIgnored(path)) ignored.push(path);
  return ignored;
}
