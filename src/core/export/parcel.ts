import { type Files, zipOf } from "./output/index.ts";

/** What a browser downloads. */
export interface Parcel {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One file as it is, or several as a zip named by `stem`. */
export function parcelOf(files: Files, stem: string): Parcel {
  const [first] = files;
  return first && files.size === 1
    ? { name: first[0].replace(/.*\//, ""), bytes: first[1] }
    : { name: `${stem}.zip`, bytes: zipOf(files) };
}
