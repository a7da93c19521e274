import { type CellNote, foldName, groupBy, type JsonPath } from "../table/index.ts";
import { columnLocks } from "./locks.ts";

/** A file that an engine knows by an id, and whose fields are those of a script. */
export interface Asset {
  /** What other assets call it. */
  readonly name: string;
  /** The companions that it was read with. */
  readonly companions: ReadonlyMap<string, Uint8Array>;
  /** What renaming the file does beyond that, if anything. */
  readonly onRename?: string;
  /** What it means that this asset lacks a field that others in its table have. */
  noteOnMissing(path: JsonPath, elsewhere: FieldUse): CellNote | undefined;
  /** Its text and sidecar at another path. Given a seed, it is a copy, with an id made from that. */
  at(
    path: string,
    seed?: string,
  ): { readonly text: string; readonly sidecar?: Uint8Array | undefined };
}

/** How the other files of a table use a field. */
export interface FieldUse {
  readonly isReference: boolean;
  /** Whether a file of the same script has this field, or the field that it is part of. */
  readonly isInScript: boolean;
}

export function sidecarOf(path: string): string {
  return `${path}.meta`;
}

export const FIELDS_OF_SCRIPT = "Its columns are the fields of a script. Change them there.";

export const SCRIPT_LOCKS = columnLocks(FIELDS_OF_SCRIPT);

export const CLEARED: CellNote = {
  text: "Once this is saved, the game uses the default in the script.",
  isUnknown: true,
};

export function stemOf(path: string): string {
  return path.replace(/^.*\/|\.[^./]*$/g, "");
}

/** Names files by their stems, with as many directories before a stem as it takes to tell them apart. */
export function shortNames(paths: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  let left = paths.map((path) => ({ path, steps: path.replace(/\.[^./]*$/, "").split("/") }));
  for (let length = 1; left.length > 0; length++) {
    const nameOf = (steps: readonly string[]) => steps.slice(-length).join("/");
    const alike = groupBy(left, ({ steps }) => foldName(nameOf(steps)));
    left = [...alike.values()].flatMap((files) =>
      files.filter(({ path, steps }) => {
        names.set(path, nameOf(steps));
        return files.length > 1 && steps.length > length;
      }),
    );
  }
  return names;
}
