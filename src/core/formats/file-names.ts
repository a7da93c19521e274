/** Windows has no files of these names, whatever their ending. */
export const DEVICE_NAMES = ["con", "prn", "aux", "nul"].concat(
  Array.from("123456789").flatMap((digit) => [`com${digit}`, `lpt${digit}`]),
);

/**
 * The same for paths that Windows or macOS takes for one file. They ignore letter case, and macOS
 * may store an accent as a character of its own.
 */
export function foldPath(path: string): string {
  return path.normalize().toLowerCase();
}

/** Whether every system can hold this path, so that a teammate on any of them can check it out. */
export function isPortablePath(path: string): boolean {
  return path
    .split("/")
    .every(
      (name) =>
        !/^$|[. ]$|[\\:*?"<>|\p{Cc}]/u.test(name) &&
        !DEVICE_NAMES.includes(name.replace(/\..*/, "").toLowerCase()),
    );
}

export function isGlob(path: string): boolean {
  return /[*?{]/.test(path);
}

/** A path with forward slashes, and no `./` before it. */
export function normalisePath(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\.\//, "");
}

/** Orders by path, alike in every language and engine. */
export function comparePaths(one: { path: string }, other: { path: string }): number {
  return Number(one.path > other.path) - Number(one.path < other.path);
}
