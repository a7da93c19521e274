export {
  bytesOf,
  chunksOf,
  type Exported,
  filePerTable,
  type Files,
  fileStem,
  gameValue,
  GENERATED_NOTICE,
  joinBytes,
  namer,
  readerOf,
  reportValue,
  STRING_ESCAPES,
} from "./exported.ts";
export {
  changedFiles,
  parcelOf,
  privateFiles,
  tableFilesOf,
  tunedFiles,
  ZIP_OPTIONS,
  zipOf,
} from "./zip.ts";
