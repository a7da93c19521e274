export type { Tuned, TunedCell } from "./report.ts";
export { tune, type TuneProgress, type TuneRequest } from "./tune.ts";
export { missLines, obstacleLines, shareText, summaryText, verdictsText } from "./wording.ts";
