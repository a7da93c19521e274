export type { GamePlugin, RunExport, ShownRuns } from "./game-plugin.ts";
