import { fail } from "../table/index.ts";
import type { Format, Parser } from "./format.ts";
import { UNSUPPORTED } from "./unreadable.ts";

/** The formats that a runtime was given, and those of their parsers that have been loaded. */
export class FormatRegistry {
  readonly all: readonly Format[];
  readonly extensions: readonly string[];
  private readonly usualByExtension: ReadonlyMap<string, Format>;
  private readonly loaded = new Map<Format, Parser>();

  constructor(formats: readonly Format[]) {
    this.all = formats;
    this.usualByExtension = new Map(
      formats.flatMap((format) => format.extensions.map((extension) => [extension, format])),
    );
    this.extensions = [...this.usualByExtension.keys()];
  }

  /** Whether a file of this name could hold a table. Only reading it can tell that it does. */
  isTablePath(path: string): boolean {
    return this.usualByExtension.has(extensionOf(path));
  }

  /** Whether a folder lists this file: as a table's, as a companion, or to say that it cannot be read. */
  isListed(path: string): boolean {
    return (
      this.isTablePath(path) || this.isCompanion(path) || this.whyUnsupported(path) !== undefined
    );
  }

  isCompanion(path: string): boolean {
    return this.all.some(({ companions }) => companions?.test(path));
  }

  /** Whether this is a companion that is named after a table file, and is saved along with it. */
  isSidecar(path: string): boolean {
    return this.isCompanion(path) && this.isTablePath(path.slice(0, path.lastIndexOf(".")));
  }

  isToolFile(path: string): boolean {
    return this.all.some((format) => format.isToolFile?.(path));
  }

  whyUnsupported(path: string): string | undefined {
    return UNSUPPORTED.get(extensionOf(path));
  }

  /** The format that a file of this name usually has. */
  usual(path: string): Format | undefined {
    return this.usualByExtension.get(extensionOf(path));
  }

  /** The format that is named, or else those with the file's extension. The last is its usual one. */
  candidates(path: string, name?: string): Format[] {
    const extension = extensionOf(path);
    return this.all.filter((format) =>
      name === undefined ? format.extensions.includes(extension) : format.name === name,
    );
  }

  /** The last candidate, which reads a file that none of the others recognises as its own. */
  formatOf(path: string, name?: string): Format | undefined {
    return this.candidates(path, name).at(-1);
  }

  /** Whether a file's format often holds something other than tables. */
  isSearched(path: string): boolean {
    return this.usual(path)?.search !== undefined;
  }

  /** The same formats, with a file's extension among those of the one that is named. */
  claiming(path: string, name: string): FormatRegistry {
    const extended = (format: Format) => ({
      ...format,
      extensions: [...format.extensions, extensionOf(path)],
    });
    return new FormatRegistry(this.all.map((each) => (each.name === name ? extended(each) : each)));
  }

  isLoaded(format: Format): boolean {
    return typeof format.parser !== "function" || this.loaded.has(format);
  }

  async load(formats: Iterable<Format>): Promise<void> {
    for (const format of formats) {
      if (typeof format.parser === "function" && !this.loaded.has(format))
        this.loaded.set(format, await format.parser());
    }
  }

  /** The parsers that may read a file, which must have been loaded. There is at least one. */
  parsersFor(path: string, name: string | undefined): Parser[] {
    const formats = this.candidates(path, name);
    if (formats.length === 0) {
      const unsupported = this.whyUnsupported(path);
      if (unsupported) fail({ file: path }, unsupported);
      const cause = name === undefined ? "its format is not known" : `"${name}" is not a format`;
      const names = this.all.map((format) => format.name).join(", ");
      fail({ file: path }, `${cause}. Set "format" (--format) to one of ${names}.`);
    }
    return formats.map((format) =>
      typeof format.parser === "function" ? this.loaded.get(format)! : format.parser,
    );
  }
}

export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}
