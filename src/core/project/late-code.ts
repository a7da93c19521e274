export { loadModels as loadLateCode } from "./known-models.ts";
