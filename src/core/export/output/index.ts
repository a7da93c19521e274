export {
  bytesOf,
  chunksOf,
  DEVICE_NAMES,
  type Exported,
  filePerTable,
  type Files,
  fileStem,
  gameValue,
  GENERATED_NOTICE,
  joinBytes,
  namer,
  reportValue,
  STRING_ESCAPES,
} from "./exported.ts";
export { privateFiles } from "./private-files.ts";
export { changedFiles, tunedFiles, ZIP_OPTIONS, zipOf } from "./zip.ts";
