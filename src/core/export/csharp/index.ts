export { csharpExport } from "./csharp.ts";
export { type EnumHistory, NO_HISTORY, readHistory } from "./history.ts";
export { checkNamespace } from "./names.ts";
