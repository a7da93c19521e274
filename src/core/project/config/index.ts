export { ALL_VALUES, type ChartDeclaration, type ChartKind } from "./chart-schema.ts";
export {
  configChanges,
  editConfigText,
  EMPTY_CONFIG,
  jsonBlock,
  settingsOf,
} from "./config-text.ts";
export { independentBatches } from "./config-values.ts";
export {
  type Config,
  type Declared,
  isRecord,
  jsonAt,
  readConfig,
  validOrThrow,
} from "./config.ts";
export { EXPORT_FORMATS, type ExportDeclaration, type ExportFormat } from "./export-schema.ts";
export type { AxisDeclaration, SheetDeclaration, StudyDeclaration } from "./sheet-schema.ts";
export type { ColumnDeclaration, TableDeclaration } from "./table-schema.ts";
export type { TargetDeclaration } from "./target-schema.ts";
export { CONFIG_FILE, CONFIG_VERSION, listedSections, type Pin } from "./workbench-schema.ts";
