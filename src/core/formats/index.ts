export { stemOf } from "./asset.ts";
export * from "./cells/index.ts";
export * from "./delimited/index.ts";
export * from "./documents/index.ts";
export { encodeText } from "./encode.ts";
export { comparePaths, DEVICE_NAMES, foldPath, isGlob, normalisePath } from "./file-names.ts";
export type { Companions, Format, TableFile } from "./format.ts";
export { checkFileSize, checkTableSize, MAX_FILE_BYTES } from "./limits.ts";
export { lineAt, unmovedRows } from "./lines.ts";
export { EmptyPlaceholders } from "./placeholders.ts";
export {
  QUOTES,
  type Reading,
  readingOfPart,
  readingSchema,
  SEPARATORS,
  sharedReading,
} from "./reading.ts";
export { extensionOf, FormatRegistry } from "./registry.ts";
export { decodeLoosely, decodeText } from "./text.ts";
export * from "./tree/index.ts";
export { BINARY_FILE, isBinary, isLfsPointer, LFS_POINTER } from "./unreadable.ts";
export * from "./workbook/index.ts";
export { columnLocks, rowLocks } from "./locks.ts";
