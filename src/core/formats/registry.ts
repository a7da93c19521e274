import { fail } from "../table/index.ts";
import type { Format, Parser } from "./format.ts";

/** The formats that a runtime was given, and those of their parsers that have been loaded. */
export class FormatRegistry {
  readonly all: readonly Format[];
  readonly extensions: readonly string[];
  private readonly loaded = new Map<Format, Parser>();

  constructor(formats: readonly Format[]) {
    this.all = formats;
    this.extensions = [...new Set(formats.flatMap(({ extensions }) => extensions))];
  }

  /** Whether a file of this name could hold a table. Only reading it can tell that it does. */
  isTablePath(path: string): boolean {
    return this.extensions.includes(extensionOf(path));
  }

  /** The format that is named, or else those with the file's extension. The last is its usual one. */
  candidates(path: string, name?: string): Format[] {
    const extension = extensionOf(path);
    return this.all.filter((format) =>
      name === undefined ? format.extensions.includes(extension) : format.name === name,
    );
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
      const cause = name === undefined ? "its format is not known" : `"${name}" is not a format`;
      const names = this.all.map((format) => format.name).join(", ");
      fail({ file: path }, `${cause}. Set "format" (--format) to one of ${names}.`);
    }
    return formats.map((format) =>
      typeof format.parser === "function" ? this.loaded.get(format)! : format.parser,
    );
  }
}

function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}
