// What a game needs: open a project, read its tables and run its models.
export { type Game, type RunGenerator, openFiles } from "./game.ts";
export { campaignModel } from "./models/campaign/campaign-model.ts";
export { cityModel } from "./models/city/city-model.ts";
export { floorModel } from "./models/floor/floor-model.ts";
export { BadInput } from "./models/inputs.ts";
export type { Model, Run } from "./models/model.ts";
export { playtestModel } from "./models/playtest/playtest-model.ts";
export { Failure, type Problem } from "./table/problem.ts";
export { ErrorValue, type Value } from "./table/value.ts";

// What a tool needs besides: edit a project, check it and save it.
export { openProject, resolveIn as resolve } from "./game.ts";
export { changesOf } from "./project/changes.ts";
export { describeProblem } from "./project/describe.ts";
export { cellEdit, configEdit } from "./project/edits.ts";
export type { Folder } from "./project/folder.ts";
export { MemoryFolder } from "./project/memory-folder.ts";
export { inputsFor } from "./project/model-rules.ts";
export { attempt } from "./project/state/outcome.ts";
export { problemsOf } from "./project/problems.ts";
export type { Project } from "./project/state/project.ts";
export { saveProject } from "./project/save.ts";
export { type Edit, invert } from "./table/edit.ts";
export type { Table } from "./table/table.ts";
export { valuesOf } from "./table/vector.ts";
