export * from "./command-protocol.ts";
export {
  type EnumMember,
  manifestBytes,
  type ManifestEntry,
  parseManifest,
  parseMembers,
  membersText,
  memberLinesIn,
  type MemberLines,
} from "./export-manifest.ts";
export {
  causeOf,
  CHANGED_ON_DISK,
  expectReadable,
  expectUnchanged,
  expectWritable,
  type FileInfo,
  type Folder,
  hashOf,
  isExportPath,
  isProjectPath,
  MANIFEST_FILE,
  type Refusal,
  unreadableEntry,
  type Write,
} from "./folder.ts";
export { expectMarked, GENERATED_MARK, hasMark, needsMark, NOT_GENERATED } from "./generated.ts";
export { ignoredByRules } from "./gitignore.ts";
export { MemoryFolder } from "./memory-folder.ts";
export { isLoaded, loadedFile, type ProjectFile, readFile } from "./project-file.ts";
export { readFolder } from "./read-folder.ts";
export { FolderScope, pathsToCopy, reachesInto, tableMatcher, writtenPath } from "./scope.ts";
export { globBeside } from "./search-files.ts";
export {
  type Fetched,
  listingSchema,
  NO_KEY,
  packFiles,
  packWrites,
  pathsSchema,
  refusalsSchema,
  SERVED_META,
  type ServerInfo,
  serverInfoSchema,
  unpackFiles,
  unpackWrites,
} from "./server-protocol.ts";
export { checkHeldSize, unzipTables } from "./unzip.ts";
export { notPutBack, writeAll, writeOne } from "./write-all.ts";
