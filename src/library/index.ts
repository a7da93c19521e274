// What a game needs: open a project, read its tables and run its models.
export { type Game, type RunGenerator, openFiles } from "./game.ts";
export { campaignModel } from "../games/dungeon/campaign/campaign-model.ts";
export { cityModel } from "../games/city/model/city-model.ts";
export { floorModel } from "../games/dungeon/floor/floor-model.ts";
export { BadInput } from "../core/model/inputs.ts";
export type { Model, Run } from "../core/model/model.ts";
export { playtestModel } from "../games/dungeon/playtest/playtest-model.ts";
export { Failure, type Problem } from "../core/table/problem.ts";
export { ErrorValue, type Value } from "../core/table/value.ts";

// What a tool needs besides: edit a project, check it and save it.
export { openProject, resolveIn as resolve } from "./game.ts";
export { changesOf } from "../core/project/edits/changes.ts";
export { describeProblem } from "../core/project/problems/describe.ts";
export { cellEdit, configEdit } from "../core/project/edits/edits.ts";
export type { Folder } from "../core/project/folder/folder.ts";
export { MemoryFolder } from "../core/project/folder/memory-folder.ts";
export { inputsFor } from "../core/project/studies/model-rules.ts";
export { attempt } from "../core/project/state/outcome.ts";
export { problemsOf } from "../core/project/problems/problems.ts";
export type { Project } from "../core/project/state/project.ts";
export { saveProject } from "../core/project/sync/save.ts";
export { type Edit, invert } from "../core/table/edit.ts";
export type { Table } from "../core/table/table.ts";
export { valuesOf } from "../core/table/vector.ts";
