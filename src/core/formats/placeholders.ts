import type { JsonPath } from "../table/index.ts";

/**
 * What stood in the place of a nested object or array before a save gave it its first value:
 * nothing, `null` or an empty one. The file no longer shows that when an undo takes the value out.
 */
export class EmptyPlaceholders {
  /** By file and path, and by file, path and row. Empty where nothing stood. */
  private readonly texts = new Map<string, string>();

  note(file: string, row: number, path: JsonPath, text: string): void {
    for (const key of keysOf(file, row, path)) this.texts.set(key, text);
  }

  /** If the row has moved since, the last record that was filled there speaks for it. */
  find(file: string, row: number, path: JsonPath): string | undefined {
    const [own, shared] = keysOf(file, row, path);
    return this.texts.get(own) ?? this.texts.get(shared);
  }
}

function keysOf(file: string, row: number, path: JsonPath): [string, string] {
  return [JSON.stringify([file, path, row]), JSON.stringify([file, path])];
}
